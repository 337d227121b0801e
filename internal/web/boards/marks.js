// The marks of a maze. labyrinth.Kinds is the referee's table of them, and a test in internal/games holds this to it.

import { dirs } from "./drawing.js";

/** @typedef {import("./drawing.js").Dir} Dir */

/**
 * The characters that a drawing has for each kind of cell. A kind's name is also the reply that tells of it, its icon
 * and its message "board.mark.NAME". Only Duel marks a start, and no reply tells of it.
 */
export const marks = {
  pit: "123456789",
  river: "^>v<", // in the order of `dirs`
  mouth: "~",
  arsenal: "A",
  robbers: "R",
  treasure: "K",
  hospital: "H",
  swamp: "B",
  minotaur: "M",
  "false-treasure": "F",
  start: "S",
};

/** The kinds of cell that Labyrinth has. */
export const mazeKinds = Object.keys(marks).filter((kind) => kind !== "start");

const kinds = new Map(Object.entries(marks).flatMap(([kind, all]) => Array.from(all, (mark) => [mark, kind])));

/**
 * The kind of a cell with that mark, or "" for a plain one.
 * @param {string} mark
 */
export function kindOf(mark) {
  return kinds.get(mark) ?? "";
}

/** @param {string} kind */
export function isWater(kind) {
  return kind === "river" || kind === "mouth";
}

/**
 * Where a mark points, if it is one of the river's arrows.
 * @param {string} mark
 */
export function flowOf(mark) {
  return dirs.find((dir) => arrowOf(dir) === mark);
}

/** @param {Dir} dir */
export function arrowOf(dir) {
  return marks.river[dirs.indexOf(dir)];
}
