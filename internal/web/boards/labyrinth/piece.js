// A piece of a player's path, as layers of a sheet and in words.

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { dirs, next } from "../drawing.js";
import { figure } from "../icons.js";
import { isWater } from "../marks.js";
import { exitSign, kindFigure, pawn } from "../maze.js";
import { lines, onSide, place, shade, sheet, walls } from "../paper.js";
import { areaOf, edgesOf, endOf } from "./known.js";

/** @typedef {import("../drawing.js").Cell} Cell */
/** @typedef {import("../drawing.js").Dir} Dir */
/** @typedef {import("./known.js").Edge} Edge */
/** @typedef {import("./known.js").Piece} Piece */

/**
 * The ways through some sides, as dotted lines.
 * @param {Edge[]} edges
 */
export function passages(edges) {
  const open = edges.filter(({ edge }) => edge === "open");
  return svg("path", { class: "walked old", d: lines(open.map(({ cell, dir }) => [cell, next(cell, dir)])) });
}

/**
 * Where a player has walked.
 * @param {Piece} piece
 */
export function trodden({ cells, fresh, number }) {
  const plainStart = number === 1 && cells.some(({ col, row, mark }) => col === 0 && row === 0 && mark === "passed");
  return [
    shade(
      cells.filter(({ mark }) => mark !== "minotaur"),
      "trodden",
    ),
    passages(edgesOf(cells)),
    svg("path", { class: "walked", d: lines([fresh]) }),
    svg("g", {}, plainStart && place({ col: 0, row: 0 }, {}, figure("start", "translate(5 -6) scale(.6)"))),
    svg(
      "g",
      {},
      cells.map(
        (cell) => cell.dropped && place(cell, {}, figure("treasure", "translate(-12 -12) rotate(-25) scale(.45)")),
      ),
    ),
  ];
}

/**
 * Marks, walls and exits, as one layer of a sheet.
 * @param {(Cell & {mark: string, flow?: Dir})[]} cells
 * @param {Edge[]} edges
 * @param {...import("../../lib/dom.js").Child} beneath what lies over the water and under the marks
 */
export function found(cells, edges, ...beneath) {
  const marked = cells.filter(({ mark }) => mark && mark !== "passed");
  const water = marked.filter(({ mark }) => isWater(mark));
  const signs = marked.map((cell) => place(cell, {}, kindFigure(cell.mark, cell.flow)));
  return svg(
    "g",
    {},
    shade(water, "water"),
    ...beneath,
    svg("g", {}, signs),
    svg("g", {}, edges.filter(({ edge }) => edge === "exit").map(exitSign)),
    knownWalls(edges),
  );
}

/**
 * The walls among some sides. One that the host has called outer is a double line.
 * @param {Edge[]} edges
 */
export function knownWalls(edges) {
  const outer = edges.filter(({ edge }) => edge === "outer");
  return [
    walls(edges.filter(({ edge }) => edge === "wall")),
    svg("g", {}, outer.length > 0 && [walls(outer, "wall outer"), walls(outer, "hollow")]),
  ];
}

/**
 * A piece, as one layer of a sheet.
 * @param {Piece} piece
 */
export function pieceLayer(piece) {
  return found(piece.cells, edgesOf(piece.cells), trodden(piece));
}

/**
 * A small picture of a piece, with its number.
 * @param {Piece} piece
 * @param {number} [seat] who stands at its end
 */
export function scrap(piece, seat) {
  const label = `${titleOf(piece)}. ${pieceWords(piece).join("; ")}`;
  const standing = seat ? pawn(seat, endOf(piece), { scale: 0.8 }) : null;
  return h(
    "figure",
    { class: "scrap", "data-key": piece.number },
    sheet(areaOf(piece), { label, margin: 12 }, pieceLayer(piece), standing),
    h("figcaption", { "aria-hidden": true }, piece.number),
  );
}

/**
 * A pawn, which steps aside from a mark, and the noise of its last move.
 * @param {number} seat
 * @param {Cell} at
 * @param {{aside: boolean, carries?: boolean, last?: import("../board.js").Entry}} options
 */
export function walker(seat, at, { aside, carries, last }) {
  const [verb, dir] = last?.action.split(" ") ?? [];
  const noise =
    dir && (["wall", "outer-wall", "minotaur"].includes(last?.reply ?? "") ? "bump" : verb !== "go" && verb);
  const side = { cell: at, dir: /** @type {Dir} */ (dir) };
  const translate = aside ? `${seat % 2 ? -9 : 9}px ${(seat - 1) % 4 < 2 ? 9 : -9}px` : "0 0";
  return svg(
    "g",
    { "data-key": `walker ${seat}` },
    svg("g", { class: "aside", style: { translate } }, pawn(seat, at, { carries, scale: aside ? 0.75 : 1 })),
    noise &&
      svg("g", { "data-key": last?.seq }, onSide(side, svg("g", { class: "bursts" }, figure(noise, "scale(.8)")))),
  );
}

/**
 * A piece's name, such as "Piece 2, after a pit".
 * @param {Piece} piece
 */
export function titleOf({ number, cause }) {
  return t(`board.piece.${cause || "start"}`, { Number: number });
}

/**
 * A piece for screen readers: each cell by its way from the end of the path.
 * @param {Pick<Piece, "cells" | "fresh">} piece
 */
export function pieceWords(piece) {
  const end = piece.fresh[piece.fresh.length - 1];
  /** @type {(by: number, less: string, more: string) => string | false} */
  const offset = (by, less, more) => by !== 0 && `${Math.abs(by)} ${t(`dir.${by < 0 ? less : more}`)}`;
  return piece.cells.map((cell) => {
    const way = [offset(cell.col - end.col, "left", "right"), offset(cell.row - end.row, "up", "down")].filter(Boolean);
    const sides = dirs.map(
      (dir) => cell.sides[dir] && `${t(`board.side.${dir}`)} ${t(`board.way.${cell.sides[dir]}`)}`,
    );
    const mark = cell.mark && cell.mark !== "passed" && t(`board.mark.${cell.mark}`);
    const known = [mark, cell.dropped && t("board.piece.dropped"), ...sides].filter(Boolean);
    return `${way.join(", ") || t("board.piece.here")}: ${known.join(", ") || t("board.way.untried")}`;
  });
}
