// Labyrinth's stage, as labyrinthkit/stage.go sends it, and what follows from it for every screen that shows one.

/**
 * @typedef {object} Explorer
 * @property {number} lives
 * @property {number} bullets
 * @property {number} sacks
 * @property {number} grenades
 * @property {boolean} down
 * @property {boolean} inArsenal
 * @property {boolean} [inHospital]
 * @property {boolean} [carrying] a treasure, true or false
 * @property {boolean} [wounded]
 * @property {boolean} [stuck] a swamp is yet to cost a turn
 * @property {boolean} [skipped] a swamp has just cost one
 * @property {"pit" | "river"} [rides] what a pass may carry the player on by
 * @property {number} pieces how many the path has in all
 * @property {import("./known.js").Piece[]} sketches release 0.1's name for the latest pieces, which only `piecesOf` reads
 */

/**
 * A kind of cell that the maze has.
 * @typedef {object} Thing
 * @property {string} kind
 * @property {string} [key] of its count in a view, if the players are told one
 * @property {number} count
 * @property {number} [gone] how many have left the game
 */

/**
 * @typedef {object} Stage
 * @property {number} cols
 * @property {number} rows
 * @property {Thing[]} things
 * @property {Record<string, number | undefined>} house the house rules in force, by key; a switch that is on is 1
 * @property {boolean} [carefree] lives are not worth showing
 * @property {Explorer[]} explorers
 * @property {number} extra
 * @property {import("./reveal.js").Truth | null} truth
 */

/** Each weapon's verb, and the supply that it spends. */
export const weapons = /** @type {const} */ ({ shoot: "bullets", build: "sacks", blow: "grenades" });

/**
 * Whether anybody can ever do that under a game's rules.
 * @param {Stage} stage
 * @param {string} verb
 */
export function inPlay({ house }, verb) {
  return !Object.entries(weapons).some(([weapon, supply]) => weapon === verb && house[supply] === 0);
}

/**
 * What the players are told a count of.
 * @param {Stage} stage
 * @returns {Thing[]}
 */
export function counted({ things, house }) {
  const exits = house.exits ? [{ kind: "exit", key: "exits", count: house.exits }] : [];
  return [...things.filter(({ key }) => key), ...exits];
}

/**
 * What a kind of cell is drawn as by now.
 * @param {{things?: Thing[]}} stage
 * @param {string} kind
 */
export function kindNow({ things = [] }, kind) {
  return kind === "minotaur" && things.some((thing) => thing.kind === kind && thing.gone) ? "slain" : kind;
}

/**
 * What keeps a player from using a weapon that is in play, if anything does.
 * @param {Explorer} explorer
 */
export function hindrance({ inArsenal, inHospital, wounded }) {
  return (inArsenal && "in-arsenal") || (inHospital && "in-hospital") || (wounded && "wounded");
}
