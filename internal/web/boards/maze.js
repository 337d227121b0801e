// A maze on paper: its marks, its walkers, and the same in words.

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { cellName, dirs } from "./drawing.js";
import { facing, figure } from "./icons.js";
import { flowOf, isWater, kindOf } from "./marks.js";
import { onSide, place, shade, walls } from "./paper.js";

/** @typedef {import("./drawing.js").Cell} Cell */
/** @typedef {import("./drawing.js").Drawing} Drawing */

/**
 * A kind of cell, as a figure.
 * @param {string} kind
 * @param {import("./drawing.js").Dir} [flow] the river's way, if that is known
 */
export function kindFigure(kind, flow) {
  return flow ? figure("flow", facing(flow)) : figure(kind, "scale(.88)");
}

/** @param {string} mark */
function markFigure(mark) {
  if (kindOf(mark) !== "pit") return kindFigure(kindOf(mark), flowOf(mark));
  return svg("g", {}, figure("pit"), svg("text", { class: "pit-number", y: 2 }, mark));
}

/** @param {string} mark */
function markWords(mark) {
  const [kind, flow] = [kindOf(mark), flowOf(mark)];
  if (flow) return t("board.mark.flow", { Dir: t(`dir.${flow}`) });
  return kind === "pit" ? `${t("board.mark.pit")} ${mark}` : t(`board.mark.${kind}`);
}

/**
 * A maze's marks and exits, without its walls.
 * @param {Drawing} drawing
 * @param {...import("../lib/dom.js").Child} beneath what lies over the water and under the marks
 */
export function markLayer(drawing, ...beneath) {
  const marked = drawing.cells().filter((cell) => drawing.mark(cell));
  const water = marked.filter((cell) => isWater(kindOf(drawing.mark(cell))));
  return svg(
    "g",
    {},
    shade(water, "water"),
    ...beneath,
    marked.map((cell) => place(cell, {}, markFigure(drawing.mark(cell)))),
    drawing.gaps().map(exitSign),
  );
}

/** @param {import("./drawing.js").Side} side */
export function exitSign(side) {
  return onSide(side, svg("g", { class: "exit-sign" }, figure("arrow", `${facing(side.dir)} scale(.7)`)), 0.56);
}

/**
 * A whole maze, as layers of a sheet.
 * @param {Drawing} drawing
 */
export function maze(drawing) {
  return [markLayer(drawing), walls(drawing.walls())];
}

/** @type {Map<number, string>} by seat, the addresses of pictures that a page has given to pawns */
export const pawnPictures = new Map();

/**
 * A player's pawn, which bears the seat's number or its picture.
 * @param {number} seat
 * @param {Cell} cell
 * @param {{key?: string, carries?: boolean, scale?: number}} [options] a new key makes the pawn jump, not glide
 */
export function pawn(seat, cell, { key = "", carries = false, scale = 1 } = {}) {
  const href = pawnPictures.get(seat);
  return place(
    cell,
    { class: "pawn glides", "data-seat": seat, "data-key": `pawn ${seat} ${key}` },
    svg(
      "g",
      { transform: `scale(${scale})` },
      href
        ? svg("use", { class: "crayons", href, x: -15, y: -15, width: 30, height: 30 })
        : [svg("circle", { r: 11 }), svg("text", {}, seat)],
      carries && figure("treasure", "translate(10 -10) scale(.5)"),
    ),
  );
}

/**
 * A cell with its mark and its walls, in words.
 * @param {Drawing} drawing
 * @param {Cell} cell
 * @param {(mark: string) => string} [wordsFor]
 */
export function cellWords(drawing, cell, wordsFor = markWords) {
  const walled = dirs.filter((dir) => drawing.hasWall(cell, dir)).map((dir) => t(`board.side.${dir}`));
  const mark = drawing.mark(cell);
  const around = walled.length > 0 && t("board.walls", { Sides: walled.join(", ") });
  return [cellName(cell), mark && wordsFor(mark), around].filter(Boolean).join(", ");
}

/**
 * A drawing for screen readers, a row to an item.
 * @param {Drawing} drawing
 * @param {(mark: string) => string} [wordsFor]
 */
export function drawingWords(drawing, wordsFor) {
  const cells = drawing.cells().map((cell) => cellWords(drawing, cell, wordsFor));
  const row = (/** @type {number} */ i) => cells.slice(i * drawing.cols, (i + 1) * drawing.cols).join("; ");
  return h(
    "ul",
    { class: "visually-hidden" },
    Array.from({ length: drawing.rows }, (_, i) => h("li", {}, row(i))),
  );
}
