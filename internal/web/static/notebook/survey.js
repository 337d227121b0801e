// All that lies on one map, cell by cell, and where its pieces disagree.

import { dirs, next, sideKey } from "../boards/drawing.js";
import { edgesOf } from "../boards/sketch.js";
import { boardId, cellKey, membersOf, plus, zero } from "./atlas.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("../boards/drawing.js").Dir} Dir */
/** @typedef {import("../boards/paper.js").Area} Area */
/** @typedef {import("../boards/sketch.js").Edge} Edge */
/** @typedef {import("../boards/sketch.js").SketchCell} SketchCell */
/** @typedef {{by: unknown, hand?: boolean, loose?: boolean}} Claim claims by one witness never clash */

export const marks = ["pit", "river", "mouth", "arsenal", "robbers", "treasure"];
const edges = ["wall", "open", "exit"];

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

/** @type {(area: Area) => Cell[]} */
export const corners = ({ col, row, cols, rows }) => [
  { col, row },
  { col: col + cols - 1, row: row + rows - 1 },
];

export class Survey {
  /** @type {Map<string, Cell & Claim & {mark: string, flow?: Dir}>} */
  cells = new Map();
  /** @type {Map<string, Edge & Claim>} */
  edges = new Map();
  /** @type {import("./atlas.js").Stroke[]} what the player drew, by its place on this map */
  strokes = [];
  /** @type {Map<string, Cell>} */
  clashingCells = new Map();
  /** @type {Map<string, Edge>} */
  clashingEdges = new Map();
  /** @type {Area | undefined} the whole maze, if the cartographer's board is on this map */
  frame;

  /**
   * @param {import("./atlas.js").Layout} layout
   * @param {{cols: number, rows: number}} size of the maze
   */
  constructor(layout, { cols, rows }) {
    this.members = membersOf(layout);
    for (const laid of layout) {
      for (const { piece, at } of membersOf([laid])) this.#hear(piece.cells, at, laid.block);
      this.#hear(laid.block.certain, laid.at, laid.block);
    }
    for (const { piece, at, strokes } of this.members) {
      if (piece.id === boardId) this.frame = { col: at.col, row: at.row, cols, rows };
      for (const stroke of strokes) this.#read({ ...stroke, cell: plus(stroke.cell, at) }, piece);
    }
    for (const [key, edge] of this.edges) {
      const between = [edge.cell, next(edge.cell, edge.dir)].every((cell) => this.cells.has(cellKey(cell)));
      if (edge.edge === "exit" && between) this.clashingEdges.set(key, edge);
    }
    const ground = [
      ...this.members.map(({ at }) => at),
      ...this.cells.values(),
      ...(this.frame ? corners(this.frame) : []),
    ];
    const span = around(ground);
    /** Whether the map is larger than the maze. */
    this.oversize = span.cols > cols || span.rows > rows;
    this.area = around([...corners(span), ...this.strokes.map(({ cell }) => cell)]);
  }

  get clashes() {
    return this.clashingCells.size + this.clashingEdges.size;
  }

  /**
   * The cell that a player stands on, if that is on this map. Where no path is drawn, it is where they were put.
   * @param {number} seat
   */
  placeOf(seat) {
    const member = this.members.find(({ piece }) => piece.current && piece.seat === seat);
    const end = member?.piece.fresh.at(-1);
    if (member && end) return plus(end, member.at);
    return this.strokes.find(({ kind, value }) => kind === "pawn" && value === String(seat))?.cell;
  }

  /**
   * All that is known of a cell.
   * @param {Cell} cell
   * @returns {SketchCell}
   */
  at(cell) {
    const sides = dirs.map((dir) => [dir, this.edges.get(sideKey({ cell, dir }))?.edge]);
    return { ...cell, mark: this.cells.get(cellKey(cell))?.mark ?? "", sides: Object.fromEntries(sides) };
  }

  /**
   * @param {SketchCell[]} cells
   * @param {Cell} at
   * @param {unknown} by
   */
  #hear(cells, at, by) {
    for (const heard of cells) {
      const cell = plus(heard, at);
      // The river may leave a player on its mouth without saying so.
      const loose = heard.mark === "river" && cellKey(heard) === cellKey(zero);
      if (heard.mark) this.#claimCell({ ...cell, mark: heard.mark, flow: heard.flow, by, loose });
      for (const { dir, edge } of edgesOf([heard])) {
        this.#claimEdge({ cell, dir, edge, by, loose: heard.changed?.includes(dir) });
      }
    }
  }

  /**
   * @param {import("./atlas.js").Stroke} stroke
   * @param {unknown} by
   */
  #read(stroke, by) {
    const { kind, cell, value } = stroke;
    const dir = dirs.find((dir) => dir === kind);
    this.strokes.push(stroke);
    if (dir && edges.includes(value)) this.#claimEdge({ cell, dir, edge: value, by, hand: true });
    if (kind === "mark" && marks.includes(value)) this.#claimCell({ ...cell, mark: value, by, hand: true });
  }

  /** @param {Cell & Claim & {mark: string, flow?: Dir}} claim */
  #claimCell(claim) {
    const key = cellKey(claim);
    const old = this.cells.get(key) ?? claim;
    const both = [old.mark, claim.mark].sort().join(" ");
    // The treasure's cell sounds plain while somebody carries it.
    const fits = both === "passed treasure" || (both === "mouth river" && (old.loose || claim.loose));
    if (old.mark !== claim.mark && old.by !== claim.by && !fits) this.clashingCells.set(key, claim);
    const vaguer = claim.mark === "passed" || claim.loose || (claim.mark === old.mark && !claim.flow);
    this.cells.set(key, vaguer ? old : claim);
  }

  /** @param {Edge & Claim} claim a loose one is a side that was built or blown */
  #claimEdge(claim) {
    const key = sideKey(claim);
    const old = this.edges.get(key) ?? claim;
    const loose = old.loose || claim.loose;
    if (loose) this.clashingEdges.delete(key);
    else if (old.edge !== claim.edge && old.by !== claim.by) this.clashingEdges.set(key, claim);
    const stays = old.loose && !claim.loose && old.by !== claim.by;
    this.edges.set(key, stays ? old : { ...claim, loose });
  }
}
