// What the notebook's unit tests share.

import { readFileSync } from "node:fs";
import { pieceId } from "./atlas.js";

/** A notebook as a release stored it. */
export const storedBy = (release) =>
  JSON.parse(readFileSync(new URL(`../../../testdata/release-${release}/notebook.json`, import.meta.url), "utf8"));

export const released = storedBy("0.1");

export const cell = (col, row, mark = "passed", sides = {}) => ({ col, row, mark, sides });

/** A piece whose path goes through its cells in order. With none, it is blank. */
export function piece(seat, number, cells = [], current = false) {
  return { id: pieceId(seat, number), seat, number, cause: "", cells, fresh: cells, current };
}

/** The cartographer's chart, from its sheets and each seat's placings as [sheet, col, row]. */
export function chart(sheets, ...seats) {
  return { sheets, seats: seats.map((all) => ({ pieces: all.map(([sheet, col, row]) => ({ sheet, col, row })) })) };
}
