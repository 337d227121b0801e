// Squared paper in SVG, and the pencil lines on it.

import { svg } from "../lib/dom.js";
import { columnName, steps } from "./drawing.js";

/** @typedef {import("./drawing.js").Cell} Cell */
/** @typedef {import("./drawing.js").Side} Side */
/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("../lib/dom.js").Attributes} Attributes */
/** @typedef {{col: number, row: number, cols: number, rows: number}} Area */

/** The side of a cell, in the units of every picture. */
export const unit = 40;

/** @param {Cell} cell */
export function centre({ col, row }) {
  return { x: (col + 0.5) * unit, y: (row + 0.5) * unit };
}

/**
 * A picture of an area of the paper.
 * @param {Area} area
 * @param {{label: string, rulers?: boolean, margin?: number, attributes?: Attributes}} options `rulers` names the
 *   columns and rows
 * @param {...Child} layers
 */
export function sheet(area, { label, rulers = false, margin = 4, attributes = {} }, ...layers) {
  const lead = margin + (rulers ? 14 : 0);
  const box = [area.col * unit - lead, area.row * unit - lead, area.cols * unit, area.rows * unit];
  box[2] += lead + margin;
  box[3] += lead + margin;
  const style = { "--cols": area.cols, "--rows": area.rows, "--aspect": (box[2] / box[3]).toFixed(3) };
  return svg(
    "svg",
    { class: "sheet", viewBox: box.join(" "), role: "img", "aria-label": label, style, ...attributes },
    squares(area),
    ...layers,
    rulers && rulersOf(area, margin),
  );
}

/**
 * Hides what the layers draw outside an area.
 * @param {Area} area
 * @param {Child} layers
 */
export function cropped({ col, row, cols, rows }, layers) {
  const frame = { x: col * unit - 2, y: row * unit - 2, width: cols * unit + 4, height: rows * unit + 4 };
  return svg("svg", { ...frame, viewBox: Object.values(frame).join(" ") }, layers);
}

/**
 * The least area that holds some cells.
 * @param {Cell[]} cells
 * @returns {Area}
 */
export function around(cells) {
  const [cols, rows] = [cells.map(({ col }) => col), cells.map(({ row }) => row)];
  const [col, row] = [Math.min(...cols), Math.min(...rows)];
  return { col, row, cols: Math.max(...cols) - col + 1, rows: Math.max(...rows) - row + 1 };
}

/** @param {{cols: number, rows: number}} size */
export function whole({ cols, rows }) {
  return { col: 0, row: 0, cols, rows };
}

/**
 * The outline of an area, as path data.
 * @param {Area} area
 * @param {number} [inset]
 */
export function box({ col, row, cols, rows }, inset = 0) {
  const [width, height] = [cols * unit - 2 * inset, rows * unit - 2 * inset];
  return `M${col * unit + inset} ${row * unit + inset}h${width}v${height}h${-width}z`;
}

/**
 * Cells under one crayon.
 * @param {Cell[]} cells
 * @param {string} crayon a class
 */
export function shade(cells, crayon) {
  return svg("path", { class: crayon, d: cells.map((cell) => box({ ...cell, cols: 1, rows: 1 })).join("") });
}

/** @param {Area} area */
function squares(area) {
  let d = box(area);
  for (let i = 1; i < area.cols; i++) d += `M${(area.col + i) * unit} ${area.row * unit}v${area.rows * unit}`;
  for (let i = 1; i < area.rows; i++) d += `M${area.col * unit} ${(area.row + i) * unit}h${area.cols * unit}`;
  return svg("path", { class: "squares", d });
}

/**
 * The names of an area's columns and rows.
 * @param {Area} area
 * @param {number} margin
 */
export function rulersOf({ col, row, cols, rows }, margin) {
  const [left, top] = [col * unit - margin - 7, row * unit - margin - 7];
  return svg(
    "g",
    { class: "rulers" },
    Array.from({ length: cols }, (_, i) => svg("text", { x: (col + i + 0.5) * unit, y: top }, columnName(col + i))),
    Array.from({ length: rows }, (_, i) => svg("text", { x: left, y: (row + i + 0.5) * unit }, row + i + 1)),
  );
}

/**
 * A hand's tremor, from -1 to 1. It is the same on the same spot, so that a redrawn line holds still.
 * @param {number} x
 * @param {number} y
 */
function tremor(x, y) {
  return Math.round(Math.sin(x * 12.9898 + y * 78.233) * 10) / 10;
}

/**
 * @param {Side[]} sides
 * @param {string} [pencil] a class
 */
export function walls(sides, pencil = "wall") {
  const strokes = sides.map((side) => {
    const { x, y } = centre(next(side, 0.5));
    const [dx, dy] = steps[side.dir].col === 0 ? [unit / 2, 0] : [0, unit / 2];
    return `M${x - dx} ${y - dy}Q${x + 1.8 * tremor(x, y)} ${y + 1.8 * tremor(y, x)} ${x + dx} ${y + dy}`;
  });
  return svg("path", { class: pencil, d: strokes.join("") });
}

/**
 * The spot so many cells from a cell's middle, through one of its sides.
 * @param {Side} side
 * @param {number} cells
 */
function next({ cell, dir }, cells) {
  return { col: cell.col + cells * steps[dir].col, row: cell.row + cells * steps[dir].row };
}

/**
 * Puts a figure in the middle of a side, or so many cells out through it.
 * @param {Side} side
 * @param {Child} figure
 * @param {number} [cells]
 */
export function onSide(side, figure, cells = 0.5) {
  return place(next(side, cells), {}, figure);
}

/**
 * Lines from cell to cell, as path data.
 * @param {Cell[][]} paths
 * @param {number} [bend] how far each line bows out, for its length
 */
export function lines(paths, bend = 0) {
  const line = (/** @type {Cell} */ from, /** @type {Cell} */ to) => {
    const [a, b] = [centre(from), centre(to)];
    const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
    return `M${a.x} ${a.y}Q${x + bend * (b.y - a.y) + 3 * tremor(x, y)} ${y - bend * (b.x - a.x) + 3 * tremor(y, x)} ${b.x} ${b.y}`;
  };
  return paths.flatMap((path) => path.slice(1).map((cell, i) => line(path[i], cell))).join("");
}

/**
 * Puts figures in the middle of a cell. With a `data-key` and the class "glides" they move there smoothly.
 * @param {Cell} cell
 * @param {Attributes} attributes
 * @param {...Child} figures
 */
export function place(cell, attributes, ...figures) {
  const { x, y } = centre(cell);
  return svg("g", { ...attributes, style: { translate: `${x}px ${y}px` } }, ...figures);
}

/**
 * Where a pointer is on a sheet, in cells and their fractions. The middle of a1 is 0.5, 0.5.
 * @param {Element} picture
 * @param {MouseEvent} event
 * @returns {Cell}
 */
export function pointed(picture, event) {
  const matrix = picture instanceof SVGSVGElement ? picture.getScreenCTM()?.inverse() : undefined;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
  return { col: x / unit, row: y / unit };
}
