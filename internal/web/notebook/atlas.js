// Which pieces lie together, and where. The cartographer joins pieces on one sheet, and the player joins sheets into
// maps. Without a cartographer each piece has a sheet of its own.

import { minus, plus } from "../boards/drawing.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("../boards/labyrinth/known.js").KnownCell} KnownCell */
/** @typedef {import("./store.js").Entries} Entries */
/** @typedef {import("../boards/labyrinth/known.js").Piece & {id: string, seat: number, current: boolean}} NamedPiece */
/** @typedef {Cell & {sheet: number}} Placing */
/** @typedef {{pieces: Placing[], now: Placing, maybe: Cell[]}} ChartSeat */
/** @typedef {{seq: number, exact: boolean, sheets: KnownCell[][], seats: ChartSeat[]}} Chart */
/** @typedef {{key: string, kind: string, cell: Cell, value: string}} Stroke an entry that is drawn on a piece */
/** @typedef {{piece: NamedPiece, at: Cell, strokes: Stroke[]}} Member */
/** @typedef {{members: Member[], certain: KnownCell[]}} Sheet */
/** @typedef {{sheet: Sheet, at: Cell}[]} Layout a map: sheets, each with the place of its zero cell */

/** The piece that stands for the whole maze on the cartographer's chart. */
export const boardId = "board";

/** @type {(seat: number, number: number) => string} */
export const pieceId = (seat, number) => `${seat}.${number}`;

export const zero = { col: 0, row: 0 };

/** @type {(cell: Cell) => string} */
export const cellKey = ({ col, row }) => `${col},${row}`;

/** @param {string} text */
function readCell(text) {
  const [, col, row] = /^(-?\d{1,3}),(-?\d{1,3})$/.exec(text) ?? [];
  return col ? { col: Number(col), row: Number(row) } : undefined;
}

/** @type {(layout: Layout, by: Cell) => Layout} */
export const shifted = (layout, by) => layout.map(({ sheet, at }) => ({ sheet, at: plus(at, by) }));

/** @type {(layout: Layout) => Member[]} */
export const membersOf = (layout) =>
  layout.flatMap(({ sheet, at }) => sheet.members.map((member) => ({ ...member, at: plus(member.at, at) })));

/**
 * The entry that joins the first sheets of two layouts as they lie.
 * @param {Layout} a
 * @param {Layout} b
 * @returns {Entries}
 */
export function joining(a, b) {
  const [first, second] = [membersOf(a)[0], membersOf(b)[0]].sort((x, y) => (x.piece.id < y.piece.id ? -1 : 1));
  return { [`join ${first.piece.id} ${second.piece.id}`]: cellKey(minus(second.at, first.at)) };
}

/**
 * Pieces with a player come first, then those with anything on them, then the blank ones; of the ended, the latest.
 * @param {Member} a
 * @param {Member} b
 */
function trayOrder(a, b) {
  const rank = (/** @type {Member} */ { piece, strokes }) =>
    piece.current ? 0 : piece.cells.length + strokes.length > 0 ? 1 : 2;
  return rank(a) - rank(b) || (a.piece.current ? 0 : b.piece.number - a.piece.number);
}

export class Atlas {
  /** @type {Map<string, Member & {sheet: Sheet, joins: {key: string, to: string, by: Cell}[]}>} */
  #members = new Map();

  /**
   * Entries that it cannot read, or whose piece is not there, are passed over.
   * @param {NamedPiece[]} pieces
   * @param {Entries} entries
   * @param {Chart} [chart]
   */
  constructor(pieces, entries, chart) {
    /** @type {Sheet[]} */
    const sheets = chart?.sheets.map((certain) => ({ members: [], certain })) ?? [];
    /** @type {(piece: NamedPiece, placing: Placing | undefined) => void} */
    const add = (piece, placing) => {
      const sheet = placing ? sheets[placing.sheet] : { members: [], certain: [] };
      const member = { piece, at: placing ?? zero, strokes: [], joins: [], sheet };
      sheet.members.push(member);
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
    /** @type {Map<Sheet, Cell>} */
    const places = new Map();
    /** @type {(id: string, at: Cell) => void} */
    const lay = (id, at) => {
      const member = this.#members.get(id);
      if (member && !places.has(member.sheet)) places.set(member.sheet, minus(at, member.at));
    };
    lay(id, zero);
    for (const [sheet, corner] of places) {
      for (const { piece, at } of sheet.members) {
        for (const { to, by } of this.#members.get(piece.id)?.joins ?? []) lay(to, plus(plus(corner, at), by));
      }
    }
    return [...places].map(([sheet, at]) => ({ sheet, at }));
  }

  /**
   * Every other map, in the order of the tray.
   * @param {Layout} shown
   */
  besides(shown) {
    const seen = new Set(shown.map(({ sheet }) => sheet));
    return [...this.#members.values()].sort(trayOrder).flatMap(({ piece, sheet }) => {
      if (seen.has(sheet)) return [];
      const layout = this.mapOf(piece.id);
      for (const laid of layout) seen.add(laid.sheet);
      return [{ piece, layout }];
    });
  }

  /**
   * The change that takes a sheet off a map, and leaves the rest as they lie.
   * @param {Layout} layout
   * @param {Sheet} sheet
   * @returns {Entries}
   */
  parting(layout, sheet) {
    const joins = membersOf(layout).flatMap(({ piece }) => this.#members.get(piece.id)?.joins ?? []);
    const [first, ...rest] = layout.filter((laid) => laid.sheet !== sheet);
    const cut = Object.fromEntries(joins.map(({ key }) => [key, ""]));
    return Object.assign(cut, ...rest.map((laid) => joining([first], [laid])));
  }
}
