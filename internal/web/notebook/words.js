// The notebook in words.

import { pieceWords, titleOf } from "../boards/labyrinth/piece.js";
import { t } from "../lib/i18n.js";
import { boardId, cellKey, zero } from "./atlas.js";
import { inCell } from "./pencil.js";

/** @typedef {import("./desk.js").Desk} Desk */

/**
 * A piece's name, such as "Ann · piece 2, after a pit".
 * @param {Desk} desk
 * @param {import("./atlas.js").NamedPiece} piece
 */
export function pieceName({ board }, piece) {
  if (piece.id === boardId) return t("notebook.board");
  const title = piece.cause || piece.number === 1 ? titleOf(piece) : t("notebook.piece", { Number: piece.number });
  return `${board.name(piece.seat)} · ${title}`;
}

/**
 * A map's name: that of its one piece, or how many it has.
 * @param {Desk} desk
 * @param {import("./survey.js").Survey} survey
 */
export function mapName(desk, { members, frame }) {
  if (frame) return t("notebook.board");
  return members.length === 1 ? pieceName(desk, members[0].piece) : t("notebook.map", { Count: members.length });
}

/**
 * A cell of the map on the paper, by its way from the followed player.
 * @param {Desk} desk
 * @param {import("../boards/drawing.js").Cell} cell
 */
export function cellWords({ view: { map }, seat }, cell) {
  const notes = inCell(map, cell, "note").map(({ value }) => value);
  return [...pieceWords({ cells: [map.at(cell)], fresh: [map.placeOf(seat) ?? zero] }), ...notes].join("; ");
}

/**
 * Every cell of the map on the paper that has anything.
 * @param {Desk} desk
 */
export function mapWords(desk) {
  const { cells, strokes } = desk.view.map;
  const all = [...cells.values(), ...strokes.map(({ cell }) => cell)];
  return [...new Map(all.map((cell) => [cellKey(cell), cell])).values()].map((cell) => cellWords(desk, cell));
}

/** @param {Desk} desk */
function sharedCells({ view: { map, held } }) {
  return [...(held?.cells.keys() ?? [])].filter((key) => map.cells.has(key)).length;
}

/**
 * Whether the held map lies on the one on the paper, and agrees with it.
 * @param {Desk} desk
 */
export function fits(desk) {
  return sharedCells(desk) > 0 && desk.view.both.clashes === 0 && !desk.view.both.oversize;
}

/**
 * How well what is on the paper agrees, or "" if there is nothing to say.
 * @param {Desk} desk
 */
export function verdict(desk) {
  const {
    view: { held, both },
    board,
  } = desk;
  if (both.clashes > 0) return t("notebook.clash", { Count: both.clashes });
  const shared = sharedCells(desk);
  if (shared === 0 && held && both.oversize) return t("notebook.carry");
  if (both.oversize) return t("notebook.oversize", { Size: `${board.stage.cols}×${board.stage.rows}` });
  if (shared > 0) return t("notebook.fits", { Count: shared });
  return held ? t("notebook.carry") : "";
}
