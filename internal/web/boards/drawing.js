// Cells, walls and marks, and the text drawings that hold them.

/** @typedef {{col: number, row: number}} Cell */
/** @typedef {"up" | "right" | "down" | "left"} Dir */
/** @typedef {{cell: Cell, dir: Dir}} Side */

/** @type {Dir[]} */
export const dirs = ["up", "right", "down", "left"];

/** @type {Record<Dir, Cell>} */
export const steps = {
  up: { col: 0, row: -1 },
  right: { col: 1, row: 0 },
  down: { col: 0, row: 1 },
  left: { col: -1, row: 0 },
};

const letters = "abcdefghijklmnopqrstuvwxyz";

/** @type {(a: Cell, b: Cell) => Cell} */
export const plus = (a, b) => ({ col: a.col + b.col, row: a.row + b.row });

/** @type {(a: Cell, b: Cell) => Cell} */
export const minus = (a, b) => ({ col: a.col - b.col, row: a.row - b.row });

/**
 * The direction of an arrow key, if it is one.
 * @param {KeyboardEvent} event
 */
export function arrowKey(event) {
  return dirs.find((dir) => event.key.toLowerCase() === `arrow${dir}`);
}

/** @param {string} name such as "b3" or "ab17" */
export function parseCell(name) {
  const digits = name.search(/\d/);
  const col = [...name.slice(0, digits)].reduce((sum, letter) => sum * 26 + letters.indexOf(letter) + 1, 0);
  return { col: col - 1, row: Number(name.slice(digits)) - 1 };
}

/** @param {number} col */
export function columnName(col) {
  return (letters[Math.floor(col / 26) - 1] ?? "") + letters[col % 26];
}

/** @param {Cell} cell */
export function cellName(cell) {
  return columnName(cell.col) + (cell.row + 1);
}

/**
 * @param {Cell} cell
 * @param {Dir} dir
 */
export function next(cell, dir) {
  return { col: cell.col + steps[dir].col, row: cell.row + steps[dir].row };
}

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export function sameCell(a, b) {
  return a.col === b.col && a.row === b.row;
}

/**
 * Names a side alike from the cells on both sides of it.
 * @param {Side} side
 */
export function sideKey({ cell, dir }) {
  return `${2 * cell.col + steps[dir].col},${2 * cell.row + steps[dir].row}`;
}

/** Walls and marks on a grid. It judges nothing. */
export class Drawing {
  /** @type {Map<string, Side>} */
  #walls = new Map();
  /** @type {Map<string, string>} */
  #marks = new Map();

  /**
   * Makes an empty room: the outer wall and nothing else.
   * @param {number} cols
   * @param {number} rows
   */
  constructor(cols, rows) {
    this.cols = cols;
    this.rows = rows;
    for (const side of this.sides()) this.setWall(side, this.isOuter(side));
  }

  /**
   * Reads the clean form, as the server writes it.
   * @param {string} text
   */
  static parse(text) {
    const lines = text.trimEnd().split("\n");
    const drawing = new Drawing((lines[0].length - 1) / 4, (lines.length - 1) / 2);
    /** @type {(cell: Cell, step?: Cell) => string} */
    const at = (cell, step = { col: 0, row: 0 }) =>
      lines[2 * cell.row + 1 + step.row][4 * cell.col + 2 + 2 * step.col]?.trim() ?? "";
    for (const side of drawing.sides()) drawing.setWall(side, at(side.cell, steps[side.dir]) !== "");
    for (const cell of drawing.cells()) drawing.setMark(cell, at(cell));
    return drawing;
  }

  /** Writes the clean form. */
  toString() {
    const cols = Array.from({ length: this.cols }, (_, col) => col);
    /** @type {(row: number) => string} */
    const posts = (row) => `${cols.map((col) => (this.hasWall({ col, row }, "up") ? "+---" : "+   ")).join("")}+\n`;
    /** @type {(cell: Cell) => string} */
    const square = (cell) => `${this.hasWall(cell, "left") ? "|" : " "} ${this.mark(cell) || " "} `;
    let text = posts(0);
    for (let row = 0; row < this.rows; row++) {
      const line = [...cols, this.cols].map((col) => square({ col, row })).join("");
      text += `${line.trimEnd()}\n${posts(row + 1)}`;
    }
    return text;
  }

  /** Every cell, row by row. */
  cells() {
    return Array.from({ length: this.cols * this.rows }, (_, i) => ({
      col: i % this.cols,
      row: Math.floor(i / this.cols),
    }));
  }

  /** Every side, once. */
  sides() {
    const all = this.cells().flatMap((cell) => dirs.map((dir) => ({ cell, dir })));
    return all.filter((side) => side.dir === "right" || side.dir === "down" || this.isOuter(side));
  }

  /** @param {Cell} cell */
  contains({ col, row }) {
    return col >= 0 && row >= 0 && col < this.cols && row < this.rows;
  }

  /** @param {Side} side */
  isOuter({ cell, dir }) {
    return this.contains(cell) !== this.contains(next(cell, dir));
  }

  walls() {
    return [...this.#walls.values()];
  }

  /** The open sides of the outer wall. */
  gaps() {
    return this.sides().filter((side) => this.isOuter(side) && !this.hasWall(side.cell, side.dir));
  }

  /**
   * @param {Cell} cell
   * @param {Dir} dir
   */
  hasWall(cell, dir) {
    return this.#walls.has(sideKey({ cell, dir }));
  }

  /**
   * @param {Side} side
   * @param {boolean} walled
   */
  setWall(side, walled) {
    if (walled) this.#walls.set(sideKey(side), side);
    else this.#walls.delete(sideKey(side));
  }

  /**
   * A cell's mark, or "".
   * @param {Cell} cell
   */
  mark(cell) {
    return this.#marks.get(`${cell.col},${cell.row}`) ?? "";
  }

  /**
   * @param {Cell} cell
   * @param {string} mark
   */
  setMark(cell, mark) {
    this.#marks.set(`${cell.col},${cell.row}`, mark);
  }

  /** @param {string} mark */
  find(mark) {
    return this.cells().filter((cell) => this.mark(cell) === mark);
  }

  /**
   * The shortest way to each cell that the walls leave within reach, by the cell's name, the nearest first.
   * @param {Cell} from
   */
  ways(from) {
    const ways = new Map([[cellName(from), [from]]]);
    for (const way of ways.values()) {
      const end = way[way.length - 1];
      for (const dir of dirs) {
        const cell = next(end, dir);
        const fresh = this.contains(cell) && !ways.has(cellName(cell));
        if (fresh && !this.hasWall(end, dir)) ways.set(cellName(cell), [...way, cell]);
      }
    }
    return ways;
  }
}
