// All that lies on one map, cell by cell, and where its pieces disagree.

import { dirs, next, plus, sameCell, sideKey } from "../boards/drawing.js";
import { edgesOf, isWall } from "../boards/labyrinth/known.js";
import { kindNow } from "../boards/labyrinth/stage.js";
import { mazeKinds } from "../boards/marks.js";
import { around } from "../boards/paper.js";
import { boardId, cellKey, membersOf, zero } from "./atlas.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("../boards/drawing.js").Dir} Dir */
/** @typedef {import("../boards/paper.js").Area} Area */
/** @typedef {import("../boards/labyrinth/known.js").Edge} Edge */
/** @typedef {import("../boards/labyrinth/known.js").KnownCell} KnownCell */
/** @typedef {{by: unknown, hand?: boolean, loose?: boolean, rough?: boolean}} Claim claims by one witness never clash */

const edges = ["wall", "open", "exit", "outer"];
/** The cells that may sound plain or like each other, the one that tells least first. */
const lookalikes = ["passed", "slain", "treasure", "false-treasure"];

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
  #stage;
  /** @type {Set<string>} the cells where a treasure fell */
  #drops = new Set();

  /**
   * @param {import("./atlas.js").Layout} layout
   * @param {{cols: number, rows: number, things?: import("../boards/labyrinth/stage.js").Thing[]}} stage
   */
  constructor(layout, stage) {
    const { cols, rows } = stage;
    this.#stage = stage;
    this.members = membersOf(layout);
    for (const laid of layout) {
      for (const { piece, at } of membersOf([laid])) this.#hear(piece.cells, at, laid.sheet);
      this.#hear(laid.sheet.certain, laid.at, laid.sheet, true);
    }
    for (const { piece, at, strokes } of this.members) {
      if (piece.id === boardId) this.frame = { col: at.col, row: at.row, cols, rows };
      for (const stroke of strokes) this.#read({ ...stroke, cell: plus(stroke.cell, at) }, piece);
    }
    for (const [key, edge] of this.edges) {
      const between = [edge.cell, next(edge.cell, edge.dir)].every((cell) => this.cells.has(cellKey(cell)));
      if (["exit", "outer"].includes(edge.edge) && between) this.clashingEdges.set(key, edge);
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
   * @returns {KnownCell}
   */
  at(cell) {
    const sides = dirs.map((dir) => [dir, this.edges.get(sideKey({ cell, dir }))?.edge]);
    const key = cellKey(cell);
    return {
      ...cell,
      mark: this.cells.get(key)?.mark ?? "",
      sides: Object.fromEntries(sides),
      dropped: this.#drops.has(key),
    };
  }

  /**
   * @param {KnownCell[]} cells
   * @param {Cell} at
   * @param {unknown} by
   * @param {boolean} [rough]
   */
  #hear(cells, at, by, rough) {
    for (const heard of cells) {
      const cell = plus(heard, at);
      if (heard.dropped) this.#drops.add(cellKey(cell));
      // The river may leave a player on its mouth without saying so.
      const loose = heard.mark === "river" && sameCell(heard, zero);
      if (heard.mark) this.#claimCell({ ...cell, mark: kindNow(this.#stage, heard.mark), flow: heard.flow, by, loose });
      for (const { dir, edge } of edgesOf([heard])) {
        this.#claimEdge({ cell, dir, edge, by, rough, loose: heard.changed?.includes(dir) });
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
    if (dir && edges.includes(value)) this.#claimEdge({ cell, dir, edge: value, by, hand: true, rough: true });
    if (kind === "mark" && mazeKinds.includes(value))
      this.#claimCell({ ...cell, mark: kindNow(this.#stage, value), by, hand: true });
  }

  /** @param {Cell & Claim & {mark: string, flow?: Dir}} claim */
  #claimCell(claim) {
    const key = cellKey(claim);
    const old = this.cells.get(key) ?? claim;
    const both = [old.mark, claim.mark].sort().join(" ");
    const [was, is] = [lookalikes.indexOf(old.mark), lookalikes.indexOf(claim.mark)];
    const alike = was >= 0 && is >= 0;
    const fits = alike || (both === "mouth river" && (old.loose || claim.loose));
    if (old.mark !== claim.mark && old.by !== claim.by && !fits) this.clashingCells.set(key, claim);
    const vaguer =
      claim.mark === "passed" || claim.loose || (alike && is < was) || (claim.mark === old.mark && !claim.flow);
    this.cells.set(key, vaguer ? old : claim);
  }

  /** @param {Edge & Claim} claim a loose one is a side that was built or blown */
  #claimEdge(claim) {
    const key = sideKey(claim);
    const old = this.edges.get(key) ?? claim;
    const loose = old.loose || claim.loose;
    // Only the host says "wall" of an inner one alone. A hand and the cartographer are rougher.
    const roughly =
      [old, claim].every(({ edge }) => isWall(edge)) &&
      [old, claim].some(({ edge, rough }) => rough && edge === "wall");
    if (loose) this.clashingEdges.delete(key);
    else if (old.edge !== claim.edge && !roughly && old.by !== claim.by) this.clashingEdges.set(key, claim);
    const stays = (old.loose && !claim.loose && old.by !== claim.by) || (roughly && old.edge === "outer");
    this.edges.set(key, stays ? old : { ...claim, loose });
  }
}
