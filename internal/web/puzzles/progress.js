// How far this browser has come in each grade.

import { keep, recall } from "../lib/prefs.js";

/** @returns {Record<number, number | undefined>} */
const all = () => recall("puzzles", {});

/**
 * The number of the puzzle to do next.
 * @param {number} grade
 */
export function reached(grade) {
  return all()[grade] ?? 1;
}

/**
 * Moves on from a puzzle, if it was the next one. A number from a printed sheet leaves the place as it is.
 * @param {number} grade
 * @param {number} number
 */
export function finish(grade, number) {
  if (number === reached(grade)) keep("puzzles", { ...all(), [grade]: number + 1 });
}
