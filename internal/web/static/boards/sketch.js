// One fragment of a player's path through a maze that nobody sees.

import { svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dirs, next } from "./drawing.js";
import { figure } from "./icons.js";
import { exitSign } from "./maze.js";
import { lines, place, shade, walls } from "./paper.js";

/** @typedef {import("./drawing.js").Cell} Cell */
/** @typedef {Cell & {mark: string, sides: Partial<Record<import("./drawing.js").Dir, string>>}} SketchCell */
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
 * A sketch, as one layer of a sheet.
 * @param {Sketch} sketch
 */
export function sketched({ cells, fresh, cause }) {
  const sides = (/** @type {string} */ edge) =>
    cells.flatMap((cell) => dirs.filter((dir) => cell.sides[dir] === edge).map((dir) => ({ cell, dir })));
  const passages = sides("open").map(({ cell, dir }) => [cell, next(cell, dir)]);
  const marked = cells.filter(({ mark }) => mark !== "passed");
  const plainStart = !cause && !marked.some(({ col, row }) => col === 0 && row === 0);
  return svg(
    "g",
    {},
    shade(cells, "trodden"),
    shade(
      marked.filter(({ mark }) => mark === "river" || mark === "mouth"),
      "water",
    ),
    svg("path", { class: "trail old", d: lines(passages) }),
    svg("path", { class: "trail", d: lines([fresh]) }),
    svg(
      "g",
      {},
      marked.map((cell) => place(cell, {}, figure(cell.mark, "scale(.88)"))),
    ),
    svg("g", {}, plainStart && place({ col: 0, row: 0 }, {}, figure("start", "translate(5 -6) scale(.6)"))),
    svg("g", {}, sides("exit").map(exitSign)),
    walls(sides("wall")),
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
 * @param {Sketch} sketch
 */
export function sketchWords(sketch) {
  const end = endOf(sketch);
  /** @type {(by: number, less: string, more: string) => string | false} */
  const offset = (by, less, more) => by !== 0 && `${Math.abs(by)} ${t(`dir.${by < 0 ? less : more}`)}`;
  return sketch.cells.map((cell) => {
    const way = [offset(cell.col - end.col, "left", "right"), offset(cell.row - end.row, "up", "down")].filter(Boolean);
    const sides = dirs.map(
      (dir) => cell.sides[dir] && `${t(`board.side.${dir}`)} ${t(`board.way.${cell.sides[dir]}`)}`,
    );
    const known = [cell.mark !== "passed" && t(`board.mark.${cell.mark}`), ...sides].filter(Boolean);
    return `${way.join(", ") || t("board.sketch.here")}: ${known.join(", ") || t("board.way.untried")}`;
  });
}
