// A flat seen from above: floors, furniture, the table and the walls.

import { svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { cellName, next } from "../drawing.js";
import { art, oval } from "../icons.js";
import { box, place, shade, unit, walls, whole } from "../paper.js";

/** @typedef {import("../drawing.js").Cell} Cell */
/** @typedef {import("../drawing.js").Drawing} Drawing */
/** @typedef {import("../icons.js").Strokes} Strokes */

/** @param {string} mark */
export function flatMarkWords(mark) {
  return t(mark === "O" ? "board.roaches.table" : "board.roaches.furniture");
}

/**
 * A rectangle with round corners, as path data.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} [r]
 */
function slab(x, y, width, height, r = 4) {
  const [w, h] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}z`;
}

// Furniture is drawn with its back up, around its middle. `half` is half of its length.

/** @type {(half: number) => Strokes} */
const sofa = (half) => [
  ["furniture-light", slab(8 - half, -6, half - 8, 21) + slab(0, -6, half - 8, 21)],
  ["furniture", slab(-half, -8, 8, 25) + slab(half - 8, -8, 8, 25)],
];

/** @type {((half: number) => Strokes)[]} */
const longPieces = [
  (half) => [
    ["linen", slab(half - 18, -12, 14, 24)],
    ["furniture-light", slab(-half, -17, 2 * half - 23, 34)],
    ["detail", `M${half - 31}-17v34M${8 - half}-7l5 5m0-5l-5 5M${22 - half} 3l5 5m0-5l-5 5`],
  ],
  sofa,
  (half) => [
    ["furniture-light", slab(4 - half, -13, 2 * half - 8, 22, 2)],
    [
      "detail",
      `${Array.from({ length: half / 3 - 2 }, (_, i) => `M${10 - half + 6 * i} 9l${i % 4 === 2 ? 3 : 0}-${14 + (i % 3) * 3}`).join("")}`,
    ],
  ],
  (half) => [
    ["linen", slab(4 - half, -13, 2 * half - 8, 26, 12)],
    ["detail", `M${2 - half} 0h9${oval(17 - half, 0, 2)}M0-3q3-3 6 0t6 0M4 5q3-3 6 0t6 0`],
  ],
];

/** @type {((half: number) => Strokes)[]} */
const shortPieces = [
  () => [
    ["furniture-light", slab(-10, -6, 20, 21)],
    ["furniture", slab(-17, -8, 7, 25, 3) + slab(10, -8, 7, 25, 3)],
  ],
  () => [
    ["linen", oval(0, 0, 8)],
    ["furniture-light", "M0 0Q-9-8 0-15Q9-8 0 0Q8-9 15 0Q8 9 0 0Q9 8 0 15Q-9 8 0 0Q-8 9-15 0Q-8-9 0 0z"],
  ],
];

/** @type {Strokes[]} */
const kitchenUnits = [
  [
    ["furniture-light", slab(-13, -13, 26, 26, 2)],
    ["detail", "M0-13v26M-4-2v5M4-2v5"],
  ],
  [
    ["linen", slab(-12, -8, 24, 20, 6)],
    ["detail", `M0-14v9M-6-12h12${oval(0, 3, 2)}`],
  ],
  [
    [
      "furniture-light",
      [-7, 7].flatMap((x) => [oval(x, -7, 5), oval(x, 7, 5), oval(x, -7, 1.5), oval(x, 7, 1.5)]).join(""),
    ],
  ],
  [
    ["linen", slab(-11, -14, 22, 28, 3)],
    ["detail", "M-11-4h22M-6-11v4M-6 0v7"],
  ],
];

/**
 * Splits the cells with a mark into straight pieces that no wall cuts.
 * @param {Drawing} drawing
 * @param {(cell: Cell) => boolean} wanted
 */
function pieces(drawing, wanted) {
  const free = new Set(drawing.cells().filter(wanted).map(cellName));
  /** @type {(cell: Cell, dir: "right" | "down") => Cell[]} */
  const row = (cell, dir) => {
    const joined = !drawing.hasWall(cell, dir) && free.has(cellName(next(cell, dir)));
    return [cell, ...(joined ? row(next(cell, dir), dir) : [])];
  };
  return drawing.cells().flatMap((cell) => {
    if (!free.has(cellName(cell))) return [];
    const across = row(cell, "right");
    const cells = across.length > 1 ? across : row(cell, "down");
    for (const taken of cells) free.delete(cellName(taken));
    return [cells];
  });
}

/**
 * One piece of furniture, with its back to a wall where there is one.
 * @param {Drawing} drawing
 * @param {Cell[]} cells
 * @param {(half: number) => Strokes} details
 */
function piece(drawing, cells, details) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const upright = first.row !== last.row || (cells.length === 1 && drawing.hasWall(first, "right"));
  const turn = upright ? (drawing.hasWall(first, "left") ? 270 : 90) : drawing.hasWall(first, "down") ? 180 : 0;
  const half = (cells.length * unit) / 2 - 3;
  const middle = { col: (first.col + last.col) / 2, row: (first.row + last.row) / 2 };
  return place(middle, {}, art([["furniture", slab(-half, -17, 2 * half, 34)], ...details(half)], `rotate(${turn})`));
}

/**
 * @param {Drawing} drawing
 * @param {(cell: Cell) => boolean} inKitchen
 */
function furniture(drawing, inKitchen) {
  const rooms = pieces(drawing, (cell) => drawing.mark(cell) === "#" && !inKitchen(cell));
  /** @type {(kinds: ((half: number) => Strokes)[]) => (cells: Cell[], i: number) => SVGElement} */
  const inTurn = (kinds) => (cells, i) => piece(drawing, cells, kinds[i % kinds.length]);
  const unitAt = (/** @type {Cell} */ cell, /** @type {number} */ i) =>
    place(cell, {}, art([["furniture", slab(-18, -18, 36, 36, 3)], ...kitchenUnits[i % kitchenUnits.length]]));
  return [
    ...drawing.find("#").filter(inKitchen).map(unitAt),
    ...rooms.filter((cells) => cells.length > 1).map(inTurn(longPieces)),
    ...rooms.filter((cells) => cells.length === 1).map(inTurn(shortPieces)),
  ];
}

/** @param {Drawing} drawing */
function table(drawing) {
  const cells = drawing.find("O");
  const edges = drawing
    .sides()
    .filter(({ cell, dir }) => (drawing.mark(cell) === "O") !== (drawing.mark(next(cell, dir)) === "O"));
  /** @type {Strokes} */
  const cover = [
    ["gingham", "M-20-15h40v10h-40zM-20 5h40v10h-40z"],
    ["gingham", "M-15-20h10v40h-10zM5-20h10v40h-10z"],
    ["plate", oval(0, 0, 10) + oval(0, 0, 6)],
  ];
  return [shade(cells, "cloth"), ...cells.map((cell) => place(cell, {}, art(cover))), walls(edges, "hem")];
}

/**
 * The empty flat, as layers of a sheet.
 * @param {Drawing} drawing
 * @param {Cell[]} kitchen its top left and bottom right cells
 * @param {Cell[]} seats
 */
export function flat(drawing, [from, to], seats) {
  /** @type {(cell: Cell) => boolean} */
  const inKitchen = ({ col, row }) => from.col <= col && col <= to.col && from.row <= row && row <= to.row;
  const tiles = drawing.cells().filter(inKitchen);
  const planks = drawing
    .cells()
    .filter((cell) => !inKitchen(cell))
    .map(({ col, row }) => {
      const [x, y] = [col * unit, row * unit];
      return (col + row) % 2 ? `M${x + 13} ${y}v${unit}m14 0v${-unit}` : `M${x} ${y + 13}h${unit}m0 14h${-unit}`;
    });
  return svg(
    "g",
    { class: "flat" },
    svg("path", { class: "parquet", d: box(whole(drawing)) }),
    svg("path", { class: "planks", d: planks.join("") }),
    shade(drawing.cells(), "joints"),
    shade(tiles, "tile"),
    shade(
      tiles.filter(({ col, row }) => (col + row) % 2),
      "tile other",
    ),
    seats.map((cell) => place(cell, {}, art([["stool", oval(0, 0, 11) + oval(0, 0, 7)]]))),
    table(drawing),
    furniture(drawing, inKitchen),
    walls(drawing.walls(), "wall thick"),
  );
}
