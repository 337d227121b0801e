// Which house rules go together, and which of them are in force.

/**
 * A house rule, as site.HouseChoices gives it. One whose `max` is 0 is yes or no. A maze's drawing settles those that are `drawn`.
 * @typedef {{key: string, usual: string, min: number, max: number, drawn: boolean}} Rule
 */
/** @typedef {Record<string, string>} Settings the keys of a header or a form; an empty value counts as left out */

/** The rule that needs one or more of each of these, or the referee refuses the game. */
const neededBy = new Map([
  ["hospitals", "wounds"],
  ["bullets", "minotaurs"],
]);

/** These do nothing unless the maze has one of those things. */
const actsOn = new Map([
  ["current", ["river"]],
  ["ride", ["river", "pits"]],
]);

const some = (/** @type {string | undefined} */ value) => value === "yes" || Number(value) > 0;

/**
 * Whether another rule keeps this one from being 0.
 * @param {string} key
 * @param {Settings} settings
 */
export function isNeeded(key, settings) {
  return some(settings[neededBy.get(key) ?? ""]);
}

/**
 * Whether the maze has nothing for a rule to act on.
 * @param {string} key
 * @param {Settings} maze with its counts of pits and of the river's cells
 */
export function isIdle(key, maze) {
  return actsOn.get(key)?.every((thing) => !some(maze[thing])) ?? false;
}

/**
 * Each rule's value, raised to 1 where another rule needs it.
 * @param {Rule[]} rules
 * @param {Settings} settings
 * @returns {Settings}
 */
export function mended(rules, settings) {
  return Object.fromEntries(
    rules.map(({ key, usual }) => {
      const value = settings[key] || usual;
      return [key, isNeeded(key, settings) && !some(value) ? "1" : value];
    }),
  );
}

/**
 * The rules that make a game differ from the traditional one.
 * @param {Rule[]} rules
 * @param {Settings} settings with the maze's counts, as a view has them
 */
export function inForce(rules, settings) {
  return rules.filter(({ key, usual }) => (settings[key] || usual) !== usual && !isIdle(key, settings));
}
