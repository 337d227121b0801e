// One fragment of a player's path through a maze that nobody sees.

import { svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dirs, next } from "./drawing.js";
import { facing, figure } from "./icons.js";
import { exitSign, pawn } from "./maze.js";
import { lines, onSide, place, shade, walls } from "./paper.js";

/** @typedef {import("./drawing.js").Cell} Cell */
/** @typedef {import("./drawing.js").Dir} Dir */
/** @typedef {import("./drawing.js").Side & {edge: string}} Edge "open", "wall" or "exit" */
/** @typedef {Cell & {mark: string, flow?: Dir, sides: Partial<Record<Dir, string>>, changed?: Dir[]}} SketchCell */
/** @typedef {{number: number, cause: string, cells: SketchCell[], fresh: Cell[]}} Sketch */

/**
 * Where the path ends.
 * @param {Sketch} sketch
 */
export function endOf({ fresh, cells }) {
  const { col, row } = fresh[fresh.length - 1];
  return /** @type {SketchCell} */ (cells.find((cell) => cell.col === col && cell.row === row));
}

/**
 * The paper that a sketch needs.
 * @param {Sketch} sketch
 * @param {number} [border] blank cells on every side
 * @param {{cols: number, rows: number}} [least]
 */
export function areaOf({ cells }, border = 0, least = { cols: 1, rows: 1 }) {
  /** @type {(places: number[], least: number) => number[]} */
  const span = (places, least) => {
    const [from, to] = [Math.min(...places) - border, Math.max(...places) + border];
    const spare = Math.max(0, least - (to - from + 1));
    // The start stays as near to the middle as it can, so that the paper does not shift at every step.
    const first = Math.max(from - spare, Math.min(from, -Math.floor(least / 2)));
    return [first, to - from + 1 + spare];
  };
  const [col, cols] = span(
    cells.map((cell) => cell.col),
    least.cols,
  );
  const [row, rows] = span(
    cells.map((cell) => cell.row),
    least.rows,
  );
  return { col, row, cols, rows };
}

/**
 * The known sides of some cells.
 * @param {SketchCell[]} cells
 * @returns {Edge[]}
 */
export function edgesOf(cells) {
  return cells.flatMap((cell) => dirs.map((dir) => ({ cell, dir, edge: cell.sides[dir] ?? "" }))).filter((e) => e.edge);
}

/**
 * The ways through some sides, as dotted lines.
 * @param {Edge[]} edges
 */
export function passages(edges) {
  const open = edges.filter(({ edge }) => edge === "open");
  return svg("path", { class: "trail old", d: lines(open.map(({ cell, dir }) => [cell, next(cell, dir)])) });
}

/**
 * Where a player has walked.
 * @param {Sketch} sketch
 */
export function trodden({ cells, fresh, number }) {
  const plainStart = number === 1 && cells.some(({ col, row, mark }) => col === 0 && row === 0 && mark === "passed");
  return [
    shade(cells, "trodden"),
    passages(edgesOf(cells)),
    svg("path", { class: "trail", d: lines([fresh]) }),
    svg("g", {}, plainStart && place({ col: 0, row: 0 }, {}, figure("start", "translate(5 -6) scale(.6)"))),
  ];
}

/**
 * Marks, walls and exits, as one layer of a sheet.
 * @param {(Cell & {mark: string, flow?: Dir})[]} cells
 * @param {Edge[]} edges
 * @param {...import("../lib/dom.js").Child} beneath what lies over the water and under the marks
 */
export function found(cells, edges, ...beneath) {
  const marked = cells.filter(({ mark }) => mark && mark !== "passed");
  const water = marked.filter(({ mark }) => mark === "river" || mark === "mouth");
  const signs = marked.map((cell) =>
    place(cell, {}, cell.flow ? figure("flow", facing(cell.flow)) : figure(cell.mark, "scale(.88)")),
  );
  return svg(
    "g",
    {},
    shade(water, "water"),
    ...beneath,
    svg("g", {}, signs),
    svg("g", {}, edges.filter(({ edge }) => edge === "exit").map(exitSign)),
    walls(edges.filter(({ edge }) => edge === "wall")),
  );
}

/**
 * A sketch, as one layer of a sheet.
 * @param {Sketch} sketch
 */
export function sketched(sketch) {
  return found(sketch.cells, edgesOf(sketch.cells), trodden(sketch));
}

/**
 * A pawn, which steps aside from a mark, and the noise of its last move.
 * @param {number} seat
 * @param {Cell} at
 * @param {{aside: boolean, carries?: boolean, last?: import("./board.js").Entry}} options
 */
export function walker(seat, at, { aside, carries, last }) {
  const [verb, dir] = last?.action.split(" ") ?? [];
  const noise = dir && (last?.reply === "wall" ? "bump" : verb !== "go" && verb);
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
 * A sketch's name, such as "Piece 2, after a pit".
 * @param {Sketch} sketch
 */
export function titleOf({ number, cause }) {
  return t(`board.sketch.${cause || "start"}`, { Number: number });
}

/**
 * A sketch for screen readers: each cell by its way from the end of the path.
 * @param {Pick<Sketch, "cells" | "fresh">} sketch
 */
export function sketchWords(sketch) {
  const end = sketch.fresh[sketch.fresh.length - 1];
  /** @type {(by: number, less: string, more: string) => string | false} */
  const offset = (by, less, more) => by !== 0 && `${Math.abs(by)} ${t(`dir.${by < 0 ? less : more}`)}`;
  return sketch.cells.map((cell) => {
    const way = [offset(cell.col - end.col, "left", "right"), offset(cell.row - end.row, "up", "down")].filter(Boolean);
    const sides = dirs.map(
      (dir) => cell.sides[dir] && `${t(`board.side.${dir}`)} ${t(`board.way.${cell.sides[dir]}`)}`,
    );
    const known = [cell.mark && cell.mark !== "passed" && t(`board.mark.${cell.mark}`), ...sides].filter(Boolean);
    return `${way.join(", ") || t("board.sketch.here")}: ${known.join(", ") || t("board.way.untried")}`;
  });
}
