// Pieces of the paths on one paper: by themselves, joined, or laid in the maze.

import { next, plus } from "../boards/drawing.js";
import { figure } from "../boards/icons.js";
import { endOf } from "../boards/labyrinth/known.js";
import { pieceLayer, pieceWords, titleOf } from "../boards/labyrinth/piece.js";
import { pawn } from "../boards/maze.js";
import { around, box, lines, onSide, place, rulersOf, sheet, unit, whole } from "../boards/paper.js";
import { svg } from "../lib/dom.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("../boards/labyrinth/known.js").Piece} Piece */
/** @typedef {Cell & {dir?: import("../boards/drawing.js").Dir}} Wrong */
/** @typedef {{inMaze: boolean, pieces: (Cell & {seat: number, number: number})[], joints?: Cell[], wrong?: Wrong}} Figure */
/** @typedef {{cols: number, rows: number, seat: number, players: string[], pieces: Piece[][]}} Paths */

/**
 * @param {Figure} drawn
 * @param {Paths} paths
 * @param {string} [label] the default tells each piece cell by cell
 */
export function picture({ inMaze, pieces, joints = [], wrong }, paths, label) {
  const laid = pieces.map(({ seat, number, ...origin }) => ({
    seat,
    origin,
    piece: paths.pieces[seat - 1][number - 1],
  }));
  const cells = laid.flatMap(({ origin, piece }) => piece.cells.map((cell) => plus(origin, cell)));
  const corners = [
    { col: 0, row: 0 },
    { col: paths.cols - 1, row: paths.rows - 1 },
  ];
  const area = around(inMaze ? [...cells, ...corners] : cells);
  const asked = laid.find(({ piece }) => piece === paths.pieces[paths.seat - 1].at(-1));
  label ??= laid.map(({ piece }) => `${titleOf(piece)}. ${pieceWords(piece).join("; ")}`).join(". ");
  return sheet(
    area,
    { label, margin: inMaze ? 18 : 6 },
    inMaze && frame(paths, area),
    joints.map((cell) => svg("path", { class: "joint", d: box({ ...cell, cols: 1, rows: 1 }, 2) })),
    laid.map(({ seat, origin, piece }) =>
      svg(
        "g",
        { "data-seat": seat, transform: `translate(${origin.col * unit} ${origin.row * unit})` },
        pieceLayer(piece),
      ),
    ),
    asked && pawn(paths.seat, plus(asked.origin, endOf(asked.piece)), { scale: 0.8 }),
    wrong && blunder(wrong),
  );
}

/**
 * The maze's outline and the names of its columns and rows, with whatever paper lies beyond it shaded.
 * @param {Paths} size
 * @param {import("../boards/paper.js").Area} area
 */
function frame(size, area) {
  return [
    svg("path", { class: "beyond", d: box(area) + box(whole(size)) }),
    svg("path", { class: "outline", d: box(whole(size)) }),
    rulersOf(whole(size), 4),
  ];
}

/** @param {Wrong} wrong */
function blunder({ dir, ...cell }) {
  if (!dir) return place(cell, { class: "wrong" }, svg("circle", { r: 19 }));
  const side = { cell, dir };
  return svg(
    "g",
    { class: "wrong" },
    svg("path", { d: lines([[cell, next(cell, dir)]]) }),
    onSide(side, [svg("circle", { class: "badge", r: 10 }), figure("no", "scale(.45)")]),
  );
}
