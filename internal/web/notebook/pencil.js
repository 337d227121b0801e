// The notebook's tools. Each turns a place on a map into a change of the entries.

import { minus, next, plus, sameCell, sideKey } from "../boards/drawing.js";
import { art, glyph, inline, oval } from "../boards/icons.js";
import { mazeKinds } from "../boards/marks.js";
import { t } from "../lib/i18n.js";
import { cellKey, zero } from "./atlas.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("../boards/drawing.js").Dir} Dir */
/** @typedef {import("../boards/drawing.js").Side} Side */
/** @typedef {import("./store.js").Entries} Entries */
/** @typedef {import("./survey.js").Survey} Survey */

/** The tools that draw on a side. The others draw in a cell. */
export const sideTools = ["wall", "open", "exit", "outer"];

/**
 * The signs that a game has a use for.
 * @param {import("../boards/labyrinth/stage.js").Stage} stage
 */
export function signsOf({ things, house }) {
  const present = mazeKinds.filter((kind) => things.some((thing) => thing.kind === kind));
  return [...present, "exit", ...(house.outer ? ["outer"] : [])];
}

/** @type {Record<string, import("../boards/icons.js").Strokes>} */
const icons = {
  walk: [["bold", "M0-15V15M-15 0H15M-4-11l4-5 4 5M-4 11l4 5 4-5M-11-4l-5 4 5 4M11-4l5 4-5 4"]],
  open: [["bold", "M-14 11h.1M-7 11h.1M0 11h.1M0 4h.1M0-3h.1M0-10h.1M7-10h.1M14-10h.1"]],
  pawn: [["violet", `M-11 16Q-3 8-3-3h6Q3 8 11 16z${oval(0, -8, 7)}`]],
  note: [["bold", "M-12 15L0-15L12 15M-7 5H7"]],
  rub: [
    ["red", "M-8-2L5-15L17-3L4 10z"],
    ["white", "M-8-2L4 10l-5 5h-8l-8-8z"],
  ],
  pencil: [
    ["gold", "M-12 6L8-14l7 7L-5 13z"],
    ["tan", "M-12 6l7 7-11 4z"],
    ["red", "M8-14l3-3 7 7-3 3z"],
  ],
};

/** @param {string} tool */
export function toolIcon(tool) {
  return tool in icons ? inline(art(icons[tool])) : glyph(tool);
}

/** @param {string} tool */
export function toolName(tool) {
  return t(mazeKinds.includes(tool) ? `board.mark.${tool}` : `notebook.tool.${tool}`);
}

/** @type {(point: Cell) => Cell} */
export const cellAt = ({ col, row }) => ({ col: Math.floor(col), row: Math.floor(row) });

/**
 * The side nearest to a point, how far away that is, and how far the point is from the side's middle.
 * @param {Cell} point
 * @returns {Side & {gap: number, along: number}}
 */
export function sideAt(point) {
  const cell = cellAt(point);
  const [x, y] = [point.col - cell.col - 0.5, point.row - cell.row - 0.5];
  if (Math.abs(x) > Math.abs(y))
    return { cell, dir: x < 0 ? "left" : "right", gap: 0.5 - Math.abs(x), along: Math.abs(y) };
  return { cell, dir: y < 0 ? "up" : "down", gap: 0.5 - Math.abs(y), along: Math.abs(x) };
}

/** @type {Record<string, Dir>} */
const opposites = { up: "down", down: "up", left: "right", right: "left" };

/**
 * What the player has drawn on a side.
 * @param {Survey} survey
 * @param {Side} side
 */
export function onEdge({ strokes }, side) {
  const there = (/** @type {Cell} */ cell, /** @type {Dir} */ dir) => sideKey({ cell, dir }) === sideKey(side);
  return strokes.filter(({ kind, cell }) => kind in opposites && there(cell, /** @type {Dir} */ (kind)));
}

/**
 * What the player has drawn in a cell.
 * @param {Survey} survey
 * @param {Cell} at
 * @param {string} [only] a kind of entry
 */
export function inCell({ strokes }, at, only) {
  return strokes.filter(({ kind, cell }) => sameCell(cell, at) && (only ? kind === only : !(kind in opposites)));
}

/** @type {(strokes: {key: string}[]) => Entries} */
export const rubbing = (strokes) => Object.fromEntries(strokes.map(({ key }) => [key, ""]));

/**
 * Writes on the piece that is nearest, so that the drawing goes with it if the map is taken apart.
 * @param {Survey} survey
 * @param {string} kind
 * @param {Cell} cell
 * @param {string} value
 * @returns {Entries}
 */
function writing({ members }, kind, cell, value) {
  const distances = members.map(({ piece, at, strokes }) => {
    const spots = [zero, ...piece.cells, ...strokes.map((stroke) => stroke.cell)];
    return Math.min(...spots.map((spot) => minus(plus(spot, at), cell)).map((by) => Math.hypot(by.col, by.row)));
  });
  const { piece, at } = members[distances.indexOf(Math.min(...distances))];
  return value ? { [`${kind} ${piece.id} ${cellKey(minus(cell, at))}`]: value } : {};
}

/**
 * @param {Survey} survey
 * @param {Side} side
 * @param {string} edge "" to rub it out
 */
export function drawingEdge(survey, side, edge) {
  const beyond = next(side.cell, side.dir);
  // An exit leads out of the known cell, from whichever side it was tapped.
  const inward = !survey.at(side.cell).mark && survey.at(beyond).mark;
  const { cell, dir } = inward ? { cell: beyond, dir: opposites[side.dir] } : side;
  return { ...rubbing(onEdge(survey, side)), ...writing(survey, dir, cell, edge) };
}

/**
 * @param {Survey} survey
 * @param {Cell} cell
 * @param {"mark" | "note" | "pawn"} kind
 * @param {string} value "" to rub it out
 */
export function drawingCell(survey, cell, kind, value) {
  return { ...rubbing(inCell(survey, cell, kind)), ...writing(survey, kind, cell, value) };
}

/**
 * Moves a player's counter to a cell from wherever in the notebook it was.
 * @param {Survey} survey
 * @param {Entries} entries
 * @param {Cell} cell
 * @param {number} seat
 */
export function movingPawn(survey, entries, cell, seat) {
  const old = Object.keys(entries).filter((key) => key.startsWith("pawn ") && entries[key] === String(seat));
  return { ...rubbing(old.map((key) => ({ key }))), ...drawingCell(survey, cell, "pawn", String(seat)) };
}
