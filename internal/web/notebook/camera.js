// Which part of the endless paper is in sight. It holds still for as long as all that matters stays in it.

import { unit } from "../boards/paper.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("../boards/paper.js").Area} Area */

/** The side of a cell on the screen, in pixels. */
const sizes = { least: 12, legible: 20, usual: 42, most: 90 };
/** On a large paper the cells grow, until only so many are in sight each way. */
const fewest = 6;
/** Blank paper around a map, in cells: enough to tap beside it. */
const border = 0.7;

export class Camera {
  width = 320;
  height = 192;
  #size = sizes.usual;
  /** @type {Cell | undefined} */
  #middle;
  /** Whether the player has chosen the scale, and whether the place. */
  #zoomed = false;
  #panned = false;

  /** @returns {Area} in cells and their fractions */
  get area() {
    const [cols, rows] = [this.width / this.#size, this.height / this.#size];
    const { col = 0, row = 0 } = this.#middle ?? {};
    return { col: col - cols / 2, row: row - rows / 2, cols, rows };
  }

  /** The whole cells in sight. */
  get squares() {
    const { col, row, cols, rows } = this.area;
    return { col: Math.floor(col), row: Math.floor(row), cols: Math.ceil(cols) + 1, rows: Math.ceil(rows) + 1 };
  }

  get viewBox() {
    const { col, row, cols, rows } = this.area;
    return [col, row, cols, rows].map((length) => (length * unit).toFixed(1)).join(" ");
  }

  /** Lets the next {@link frame} choose afresh. */
  reset() {
    this.#middle = undefined;
    this.#zoomed = this.#panned = false;
  }

  /** Lets the next {@link frame} go back to its focus. */
  release() {
    this.#panned = false;
  }

  /**
   * Shows an area, or if that would be too small to read, as much as fits around a cell.
   * @param {Area} area
   * @param {Cell} focus
   */
  frame(area, focus) {
    if (this.#panned || this.#shows(area)) return;
    const fit = Math.min(this.width / (area.cols + 2 * border), this.height / (area.rows + 2 * border)) - 0.01;
    const ample = Math.max(sizes.usual, Math.min(sizes.most, this.width / fewest, this.height / fewest));
    if (!this.#zoomed) this.#size = Math.max(sizes.legible, Math.min(ample, fit));
    if (this.#size <= fit) this.#middle = { col: area.col + area.cols / 2, row: area.row + area.rows / 2 };
    else if (!this.#shows({ ...focus, cols: 1, rows: 1 }))
      this.#middle = { col: focus.col + 0.5, row: focus.row + 0.5 };
  }

  /** @param {Area} area */
  #shows({ col, row, cols, rows }) {
    const seen = this.area;
    const gaps = [col - seen.col, row - seen.row, seen.col + seen.cols - col - cols, seen.row + seen.rows - row - rows];
    return this.#middle !== undefined && gaps.every((gap) => gap >= border);
  }

  /** @param {number} times */
  zoom(times) {
    this.#size = Math.max(sizes.least, Math.min(sizes.most, this.#size * times));
    this.#zoomed = true;
  }

  /** @param {Cell} by */
  pan(by) {
    const { col = 0, row = 0 } = this.#middle ?? {};
    this.#middle = { col: col + by.col, row: row + by.row };
    this.#panned = true;
  }
}
