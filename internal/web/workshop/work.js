// A design as the server writes it, in header keys, and as the editor holds it.

import { cellName, Drawing, parseCell } from "../boards/drawing.js";
import { box } from "../boards/paper.js";
import { svg } from "../lib/dom.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("../boards/editor.js").Work} Work */
/** @typedef {Record<string, string>} Fields */
/** @typedef {{level: "fault" | "warning" | "note", code: string, text: string, cells: string[]}} Finding */
/** @typedef {{legal: boolean, findings: Finding[], stools: string[], file: string}} Report */

/**
 * What differs between the editors.
 * @typedef {object} Kind
 * @property {string} drawingKey
 * @property {string[]} placeKeys
 * @property {number} [margin]
 * @property {import("../boards/editor.js").Tool[]} tools
 * @property {(work: Work, stools?: Cell[]) => import("../lib/dom.js").Child} layers
 * @property {(work: Work, cell: Cell) => string} words
 * @property {import("../boards/editor.js").Craft["setWall"]} [setWall]
 * @property {(work: Work) => Fields} [counts] of the things drawn, by the keys of a view; for a game with house rules
 * @property {(work: Work, before: Drawing) => void} refit brings the places back onto a paper of a new size
 */

/**
 * @param {Kind} kind
 * @param {Fields} fields
 * @returns {Work}
 */
export function workOf(kind, fields) {
  const cells = (/** @type {string} */ key) => Array.from(fields[key]?.match(/[a-z]+\d+/g) ?? [], parseCell);
  return {
    drawing: Drawing.parse(fields[kind.drawingKey]),
    places: Object.fromEntries(kind.placeKeys.map((key) => [key, cells(key)])),
  };
}

/**
 * @param {Kind} kind
 * @param {Work} work
 * @returns {Fields}
 */
export function fieldsOf(kind, { drawing, places }) {
  const lists = kind.placeKeys.map((key) => [key, places[key].map(cellName).join(" ")]);
  return { ...Object.fromEntries(lists), [kind.drawingKey]: drawing.toString() };
}

/**
 * Moves a drawing to a paper of another size, by its top left corner. The outer wall is closed.
 * @param {Drawing} old
 * @param {number} cols
 * @param {number} rows
 */
export function resized(old, cols, rows) {
  const drawing = new Drawing(cols, rows);
  for (const side of old.walls()) {
    if (!old.isOuter(side) && drawing.contains(side.cell)) drawing.setWall(side, true);
  }
  for (const cell of drawing.cells()) drawing.setMark(cell, old.mark(cell));
  return drawing;
}

/**
 * Rings the cells that the faults and warnings name.
 * @param {Finding[]} findings
 */
export function rings(findings) {
  return findings
    .filter(({ level }) => level !== "note")
    .flatMap(({ level, cells }) =>
      cells.map((name) =>
        svg("path", {
          class: `ring ${level}`,
          "data-cell": name,
          d: box({ ...parseCell(name), cols: 1, rows: 1 }, -3),
        }),
      ),
    );
}
