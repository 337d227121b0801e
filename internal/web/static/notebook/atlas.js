// Which pieces lie together, and where. The cartographer joins pieces into blocks, and the player joins blocks into
// maps. Without a cartographer each piece is a block of its own.

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("../boards/sketch.js").SketchCell} SketchCell */
/** @typedef {import("./store.js").Entries} Entries */
/** @typedef {import("../boards/sketch.js").Sketch & {id: string, seat: number, current: boolean}} Piece */
/** @typedef {Cell & {sheet: number}} Placing */
/** @typedef {{pieces: Placing[], now: Placing, maybe: Cell[]}} ChartSeat */
/** @typedef {{seq: number, exact: boolean, sheets: SketchCell[][], seats: ChartSeat[]}} Chart */
/** @typedef {{key: string, kind: string, cell: Cell, value: string}} Stroke an entry that is drawn on a piece */
/** @typedef {{piece: Piece, at: Cell, strokes: Stroke[]}} Member */
/** @typedef {{members: Member[], certain: SketchCell[]}} Block */
/** @typedef {{block: Block, at: Cell}[]} Layout a map: blocks, each with the place of its zero cell */

/** The piece that stands for the whole maze on the cartographer's chart. */
export const boardId = "board";

export const zero = { col: 0, row: 0 };

/** @type {(a: Cell, b: Cell) => Cell} */
export const plus = (a, b) => ({ col: a.col + b.col, row: a.row + b.row });

/** @type {(a: Cell, b: Cell) => Cell} */
export const minus = (a, b) => ({ col: a.col - b.col, row: a.row - b.row });

/** @type {(cell: Cell) => string} */
export const cellKey = ({ col, row }) => `${col},${row}`;

/** @param {string} text */
function readCell(text) {
  const [, col, row] = /^(-?\d{1,3}),(-?\d{1,3})$/.exec(text) ?? [];
  return col ? { col: Number(col), row: Number(row) } : undefined;
}

/** @type {(layout: Layout, by: Cell) => Layout} */
export const shifted = (layout, by) => layout.map(({ block, at }) => ({ block, at: plus(at, by) }));

/** @type {(layout: Layout) => Member[]} */
export const membersOf = (layout) =>
  layout.flatMap(({ block, at }) => block.members.map((member) => ({ ...member, at: plus(member.at, at) })));

/**
 * The entry that joins the first blocks of two layouts as they lie.
 * @param {Layout} a
 * @param {Layout} b
 * @returns {Entries}
 */
export function joining(a, b) {
  const [first, second] = [membersOf(a)[0], membersOf(b)[0]].sort((x, y) => (x.piece.id < y.piece.id ? -1 : 1));
  return { [`join ${first.piece.id} ${second.piece.id}`]: cellKey(minus(second.at, first.at)) };
}

export class Atlas {
  /** @type {Map<string, Member & {block: Block, joins: {key: string, to: string, by: Cell}[]}>} */
  #members = new Map();

  /**
   * Entries that it cannot read, or whose piece is not there, are passed over.
   * @param {Piece[]} pieces
   * @param {Entries} entries
   * @param {Chart} [chart]
   */
  constructor(pieces, entries, chart) {
    /** @type {Block[]} */
    const sheets = chart?.sheets.map((certain) => ({ members: [], certain })) ?? [];
    /** @type {(piece: Piece, placing: Placing | undefined) => void} */
    const add = (piece, placing) => {
      const block = placing ? sheets[placing.sheet] : { members: [], certain: [] };
      const member = { piece, at: placing ?? zero, strokes: [], joins: [], block };
      block.members.push(member);
      this.#members.set(piece.id, member);
    };
    const board = { id: boardId, seat: 0, number: 0, cause: "", cells: [], fresh: [], current: true };
    if (chart) add(board, { ...zero, sheet: 0 });
    for (const piece of pieces) add(piece, chart?.seats[piece.seat - 1].pieces[piece.number - 1]);
    for (const key of Object.keys(entries).sort()) this.#read(key, String(entries[key]));
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #read(key, value) {
    const [kind, id, where] = key.split(" ");
    const [member, other] = [this.#members.get(id), this.#members.get(where)];
    const cell = readCell(kind === "join" ? value : where);
    if (!member || !cell) return;
    if (kind !== "join") member.strokes.push({ key, kind, cell, value });
    else if (other) {
      member.joins.push({ key, to: where, by: cell });
      other.joins.push({ key, to: id, by: minus(zero, cell) });
    }
  }

  /** @param {string} id */
  has(id) {
    return this.#members.has(id);
  }

  /**
   * The map that a piece is on, counted from the piece's zero cell. Of joins that disagree, the nearest holds.
   * @param {string} id
   * @returns {Layout}
   */
  mapOf(id) {
    /** @type {Map<Block, Cell>} */
    const places = new Map();
    /** @type {(id: string, at: Cell) => void} */
    const lay = (id, at) => {
      const member = this.#members.get(id);
      if (member && !places.has(member.block)) places.set(member.block, minus(at, member.at));
    };
    lay(id, zero);
    for (const [block, corner] of places) {
      for (const { piece, at } of block.members) {
        for (const { to, by } of this.#members.get(piece.id)?.joins ?? []) lay(to, plus(plus(corner, at), by));
      }
    }
    return [...places].map(([block, at]) => ({ block, at }));
  }

  /**
   * The other maps that have anything on them or a player: those with a player first, then the latest.
   * @param {Layout} shown
   */
  besides(shown) {
    const seen = new Set(shown.map(({ block }) => block));
    const worth = [...this.#members.values()].filter(
      ({ piece, strokes }) => piece.current || piece.cells.length > 0 || strokes.length > 0,
    );
    worth.sort(
      ({ piece: a }, { piece: b }) => Number(b.current) - Number(a.current) || (a.current ? 0 : b.number - a.number),
    );
    return worth.flatMap(({ piece, block }) => {
      if (seen.has(block)) return [];
      const layout = this.mapOf(piece.id);
      for (const laid of layout) seen.add(laid.block);
      return [{ piece, layout }];
    });
  }

  /**
   * The change that takes a block off a map, and leaves the rest as they lie.
   * @param {Layout} layout
   * @param {Block} block
   * @returns {Entries}
   */
  parting(layout, block) {
    const joins = membersOf(layout).flatMap(({ piece }) => this.#members.get(piece.id)?.joins ?? []);
    const [first, ...rest] = layout.filter((laid) => laid.block !== block);
    const cut = Object.fromEntries(joins.map(({ key }) => [key, ""]));
    return Object.assign(cut, ...rest.map((laid) => joining([first], [laid])));
  }
}
