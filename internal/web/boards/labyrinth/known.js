// What is known of a maze that nobody sees: the pieces of the players' paths, cell by cell.

import { dirs } from "../drawing.js";

/** @typedef {import("../drawing.js").Cell} Cell */
/** @typedef {import("../drawing.js").Dir} Dir */
/** @typedef {import("../drawing.js").Side & {edge: string}} Edge "open", "wall", "outer" or "exit" */
/** @typedef {Cell & {mark: string, flow?: Dir, sides: Partial<Record<Dir, string>>, changed?: Dir[],
 *   dropped?: boolean}} KnownCell */
/** @typedef {{number: number, cause: string, cells: KnownCell[], fresh: Cell[]}} Piece */

/**
 * A player's latest pieces, the current one last. An unaided viewer gets none.
 * @param {import("./stage.js").Explorer} explorer
 */
export function piecesOf(explorer) {
  return explorer.sketches;
}

/** @param {string | undefined} edge */
export function isWall(edge) {
  return edge === "wall" || edge === "outer";
}

/**
 * Where the path ends.
 * @param {Piece} piece
 */
export function endOf({ fresh, cells }) {
  const { col, row } = fresh[fresh.length - 1];
  return /** @type {KnownCell} */ (cells.find((cell) => cell.col === col && cell.row === row));
}

/**
 * The paper that a piece needs.
 * @param {Piece} piece
 * @param {number} [border] blank cells on every side
 * @param {{cols: number, rows: number}} [least]
 */
export function areaOf({ cells }, border = 0, least = { cols: 1, rows: 1 }) {
  /** @type {(places: number[], least: number) => number[]} */
  const span = (places, least) => {
    const [from, to] = [Math.min(...places) - border, Math.max(...places) + border];
    const spare = Math.max(0, least - (to - from + 1));
    // The start stays as near to the middle as it can, so that the paper does not shift at every step.
    const first = Math.max(from - spare, Math.min(from, -Math.floor(least / 2)));
    return [first, to - from + 1 + spare];
  };
  const [col, cols] = span(
    cells.map((cell) => cell.col),
    least.cols,
  );
  const [row, rows] = span(
    cells.map((cell) => cell.row),
    least.rows,
  );
  return { col, row, cols, rows };
}

/**
 * The known sides of some cells.
 * @param {KnownCell[]} cells
 * @returns {Edge[]}
 */
export function edgesOf(cells) {
  return cells.flatMap((cell) => dirs.map((dir) => ({ cell, dir, edge: cell.sides[dir] ?? "" }))).filter((e) => e.edge);
}
