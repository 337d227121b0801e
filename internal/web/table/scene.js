// Keeps a scene up to date from the changes that the server sends. docs/bots/api.md describes them.

/** @typedef {(string | number)[]} Path */
/** @typedef {[Path] | [Path, unknown] | [Path, number, number, unknown[] | string]} Change */

/** How many of each seat's moves a scene retells, as in present/scene. */
const logEach = 60;

/**
 * Returns a value with the changes made. It leaves the old one as it was, and shares with it all that is the same.
 * @param {any} value
 * @param {Change[]} changes
 */
export function changed(value, changes) {
  return changes.reduce((before, [path, ...what]) => changedAt(before, path, what), value);
}

/**
 * @param {any} value
 * @param {Path} path
 * @param {any[]} what
 * @returns {any}
 */
function changedAt(value, path, what) {
  if (path.length === 0) {
    if (what.length === 1) return what[0];
    const [at, cut, added] = what;
    return value.slice(0, at).concat(added, value.slice(at + cut));
  }
  const [step, ...rest] = path;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (rest.length === 0 && what.length === 0) delete copy[step];
  else copy[step] = changedAt(value[step], rest, what);
  return copy;
}

/**
 * A scene's log: each seat's latest moves, the oldest first.
 * @param {import("./state.js").Move[]} moves all of the game's
 * @returns {import("../boards/board.js").Entry[]}
 */
export function logOf(moves) {
  /** @type {number[]} */
  const told = [];
  const log = [];
  for (let seq = moves.length; seq > 0; seq--) {
    const { seat, action, reply, text = "", cue } = moves[seq - 1];
    told[seat] = (told[seat] ?? 0) + 1;
    if (told[seat] <= logEach) log.push({ seq, seat, action, reply, text, ...(cue && { cue }) });
  }
  return log.reverse();
}
