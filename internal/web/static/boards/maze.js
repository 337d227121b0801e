// A maze on paper: its marks, its walkers, and the same in words.

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { cellName, dirs } from "./drawing.js";
import { facing, figure } from "./icons.js";
import { onSide, place, shade, walls } from "./paper.js";

/** @typedef {import("./drawing.js").Cell} Cell */
/** @typedef {import("./drawing.js").Drawing} Drawing */

const arrows = "^>v<";

/** @type {Record<string, string>} */
const markNames = { K: "treasure", A: "arsenal", R: "robbers", S: "start", "~": "mouth" };

/**
 * A mark of a maze's drawing, as a figure.
 * @param {string} mark
 */
export function markFigure(mark) {
  if (mark in markNames) return figure(markNames[mark], "scale(.88)");
  if (arrows.includes(mark)) return figure("flow", facing(dirs[arrows.indexOf(mark)]));
  return svg("g", {}, figure("pit"), svg("text", { class: "pit-number", y: 2 }, mark));
}

/**
 * A mark of a maze's drawing, in words.
 * @param {string} mark
 */
export function markWords(mark) {
  if (mark in markNames) return t(`board.mark.${markNames[mark]}`);
  if (arrows.includes(mark)) return t("board.mark.flow", { Dir: t(`dir.${dirs[arrows.indexOf(mark)]}`) });
  return `${t("board.mark.pit")} ${mark}`;
}

/**
 * A maze's marks and exits, without its walls.
 * @param {Drawing} drawing
 * @param {...import("../lib/dom.js").Child} beneath what lies over the water and under the marks
 */
export function marks(drawing, ...beneath) {
  const marked = drawing.cells().filter((cell) => drawing.mark(cell));
  const water = marked.filter((cell) => `${arrows}~`.includes(drawing.mark(cell)));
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
  return [marks(drawing), walls(drawing.walls())];
}

/**
 * A player's pawn, which bears the seat's number.
 * @param {number} seat
 * @param {Cell} cell
 * @param {{key?: string, carries?: boolean, scale?: number}} [options] a new key makes the pawn jump, not glide
 */
export function pawn(seat, cell, { key = "", carries = false, scale = 1 } = {}) {
  return place(
    cell,
    { class: "pawn glides", "data-seat": seat, "data-key": `pawn ${seat} ${key}` },
    svg(
      "g",
      { transform: `scale(${scale})` },
      svg("circle", { r: 11 }),
      svg("text", {}, seat),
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
