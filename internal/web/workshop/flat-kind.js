// The tools and the picture of a flat for Roaches.

import { cellName, sameCell } from "../boards/drawing.js";
import { wallTool } from "../boards/editor.js";
import { art, figure, inline, oval } from "../boards/icons.js";
import { cellWords } from "../boards/maze.js";
import { box, place } from "../boards/paper.js";
import { portrait, stack, tenant } from "../boards/roaches/cast.js";
import { flat, flatMarkWords } from "../boards/roaches/flat.js";
import { icon, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("../boards/editor.js").Work} Work */
/** @typedef {NonNullable<import("../boards/editor.js").Tool["onCell"]>} OnCell */

const tenants = ["husband", "wife", "mother-in-law"];
const mostRoaches = 30;
const mostOnCell = 5;

/** @type {(cells: Cell[], cell: Cell) => number} */
const countOn = (cells, cell) => cells.filter((at) => sameCell(at, cell)).length;
/** @type {(cells: Cell[], cell: Cell) => Cell[]} */
const without = (cells, cell) => cells.filter((at) => !sameCell(at, cell));

/**
 * The kitchen's top left and bottom right cells, whichever corners were given.
 * @param {Cell[]} given
 */
function corners([a = { col: 0, row: 0 }, b = a]) {
  return [Math.min, Math.max].map((pick) => ({ col: pick(a.col, b.col), row: pick(a.row, b.row) }));
}

/**
 * A tap puts a mark or takes it away, and a drag does the same to every cell.
 * @type {(mark: string) => OnCell}
 */
const paints =
  (mark) =>
  ({ drawing }, cell, from) => {
    const wanted = from ? drawing.mark(from) === mark : drawing.mark(cell) !== mark;
    if (wanted || drawing.mark(cell) === mark) drawing.setMark(cell, wanted ? mark : "");
  };

/**
 * One corner and then the opposite one, by two taps or by a drag.
 * @type {OnCell}
 */
function kitchen({ places }, cell, from) {
  const [first, second] = places.kitchen;
  const begun = from || (second && sameCell(first, second));
  places.kitchen = [begun ? first : cell, cell];
}

/** @type {OnCell} */
function roach({ places }, cell, from) {
  if (from) return;
  if (countOn(places.roaches, cell) >= mostOnCell) places.roaches = without(places.roaches, cell);
  else if (places.roaches.length < mostRoaches) places.roaches.push(cell);
  else toast(t("flats.many-roaches", { Count: mostRoaches }));
}

/** @type {OnCell} */
function erase({ drawing, places }, cell) {
  const pieces = countOn([...places.roaches, ...places.treated], cell);
  if (pieces === 0) drawing.setMark(cell, "");
  places.roaches = without(places.roaches, cell);
  places.treated = without(places.treated, cell);
}

/**
 * @param {string} name
 * @param {import("../boards/icons.js").Strokes} strokes
 * @param {OnCell} onCell
 * @returns {import("../boards/editor.js").Tool}
 */
function tool(name, strokes, onCell) {
  return { name, label: t(`flats.tool.${name}`), icon: () => inline(art(strokes)), onCell };
}

/** @type {(name: string, onCell: OnCell) => import("../boards/editor.js").Tool} */
const pieceTool = (name, onCell) => ({
  name,
  label: t(`flats.tool.${name}`),
  icon: () => inline(portrait(name)),
  onCell,
});

/** @type {import("./work.js").Kind} */
export const flatKind = {
  drawingKey: "flat",
  placeKeys: ["kitchen", ...tenants, "roaches", "treated"],
  tools: [
    wallTool(),
    tool("furniture", [["green", "M-12-12h24v14h-24zM-17-3h6v7h22v-7h6v16h-34z"]], paints("#")),
    tool(
      "table",
      [
        ["red", "M-16-16h32v32h-32z"],
        ["white", oval(0, 0, 10) + oval(0, 0, 6)],
      ],
      paints("O"),
    ),
    tool(
      "kitchen",
      [
        ["white", "M-16-16h32v32h-32z"],
        ["steel", "M-16-16h16v32h16v-16h-32z"],
      ],
      kitchen,
    ),
    ...tenants.map((name) =>
      pieceTool(name, ({ places }, cell) => {
        places[name] = [cell];
      }),
    ),
    pieceTool("roach", roach),
    { name: "erase", label: t("workshop.erase"), icon: () => icon("close"), onCell: erase },
  ],
  layers({ drawing, places }, stools = []) {
    const [from, to] = corners(places.kitchen);
    const area = { ...from, cols: to.col - from.col + 1, rows: to.row - from.row + 1 };
    const nests = new Map(places.roaches.map((cell) => [cellName(cell), cell]));
    return [
      flat(drawing, [from, to], stools),
      svg("path", { class: "kitchen-edge", d: box(area, 4) }),
      ...places.treated.map((cell) => place(cell, {}, figure("cloud"))),
      ...tenants.flatMap((name) => places[name].map((cell) => place(cell, {}, tenant(name)))),
      ...Array.from(nests.values(), (cell) => place(cell, {}, stack(countOn(places.roaches, cell)))),
    ];
  },
  words({ drawing, places }, cell) {
    const [from, to] = corners(places.kitchen);
    const roaches = countOn(places.roaches, cell);
    return [
      cellWords(drawing, cell, flatMarkWords),
      from.col <= cell.col &&
        cell.col <= to.col &&
        from.row <= cell.row &&
        cell.row <= to.row &&
        t("flats.tool.kitchen"),
      ...tenants.map((name) => countOn(places[name], cell) > 0 && t(`piece.${name}`)),
      roaches > 0 && `${t("flats.tool.roach")}: ${roaches}`,
    ]
      .filter(Boolean)
      .join(", ");
  },
  refit({ drawing, places }) {
    /** @type {(cell: Cell) => Cell} */
    const inside = ({ col, row }) => ({ col: Math.min(col, drawing.cols - 1), row: Math.min(row, drawing.rows - 1) });
    for (const key of ["kitchen", ...tenants]) places[key] = places[key].map(inside);
    for (const key of ["roaches", "treated"]) places[key] = places[key].filter((cell) => drawing.contains(cell));
  },
};
