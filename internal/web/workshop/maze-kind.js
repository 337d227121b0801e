// The tools and the picture of a Labyrinth maze.

import { dirs, next, sameCell } from "../boards/drawing.js";
import { wallTool } from "../boards/editor.js";
import { glyph } from "../boards/icons.js";
import { arrowOf, flowOf, marks } from "../boards/marks.js";
import { cellWords, maze, pawn } from "../boards/maze.js";
import { icon, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("../boards/drawing.js").Drawing} Drawing */
/** @typedef {import("../boards/editor.js").Work} Work */
/** @typedef {NonNullable<import("../boards/editor.js").Tool["onCell"]>} OnCell */

const pitMarks = [...marks.pit];
const mostStarts = 8;
const mostExits = 4;
const mostFalseTreasures = 4;

/**
 * Changes a cell's mark. The pits that remain close ranks, so that their numbers have no gap.
 * @param {Drawing} drawing
 * @param {Cell} cell
 * @param {string} mark
 */
function replace(drawing, cell, mark) {
  const wasPit = pitMarks.includes(drawing.mark(cell));
  drawing.setMark(cell, mark);
  if (!wasPit) return;
  const pits = pitMarks.flatMap((pit) => drawing.find(pit)).slice(0, pitMarks.length);
  for (const [i, pit] of pits.entries()) drawing.setMark(pit, pitMarks[i]);
}

/** @type {(mark: string) => OnCell} */
const toggles =
  (mark) =>
  ({ drawing }, cell, from) => {
    if (!from) replace(drawing, cell, drawing.mark(cell) === mark ? "" : mark);
  };

/** @type {OnCell} */
function falseTreasure(work, cell, from) {
  const mark = marks["false-treasure"];
  const room = work.drawing.mark(cell) === mark || work.drawing.find(mark).length < mostFalseTreasures;
  if (room) toggles(mark)(work, cell, from);
  else if (!from) toast(t("mazes.many-false-treasures", { Count: mostFalseTreasures }));
}

/**
 * There is one at most, so a tap elsewhere moves him.
 * @type {OnCell}
 */
function minotaur(work, cell, from) {
  if (from) return;
  for (const old of work.drawing.find(marks.minotaur)) if (!sameCell(old, cell)) work.drawing.setMark(old, "");
  toggles(marks.minotaur)(work, cell);
}

/** @type {OnCell} */
function treasure({ drawing }, cell, from) {
  if (from && drawing.mark(cell)) return;
  for (const old of drawing.find(marks.treasure)) drawing.setMark(old, "");
  replace(drawing, cell, marks.treasure);
}

/** @type {OnCell} */
function pit({ drawing }, cell, from) {
  if (from) return;
  const unused = pitMarks.find((mark) => drawing.find(mark).length === 0);
  if (pitMarks.includes(drawing.mark(cell))) replace(drawing, cell, "");
  else if (unused) drawing.setMark(cell, unused);
  else toast(t("mazes.many-pits", { Count: pitMarks.length }));
}

/**
 * Beside the mouth the river flows on, on itself it ends there, and anywhere else a new one begins.
 * @type {OnCell}
 */
function river({ drawing }, cell, from) {
  const flow = (/** @type {Cell} */ at) => flowOf(drawing.mark(at));
  const [end] = drawing.find(marks.mouth);
  const onward = end && dirs.find((dir) => sameCell(next(end, dir), cell));
  if (end && sameCell(end, cell)) return;
  if (flow(cell)) {
    for (let at = cell, dir = flow(at); dir; at = next(at, dir), dir = flow(at)) drawing.setMark(at, "");
  } else if (onward) {
    drawing.setWall({ cell: end, dir: onward }, false);
    drawing.setMark(end, arrowOf(onward));
  } else if (from) {
    return;
  } else {
    for (const old of drawing.cells().filter(flow)) drawing.setMark(old, "");
  }
  for (const old of drawing.find(marks.mouth)) drawing.setMark(old, "");
  replace(drawing, cell, marks.mouth);
}

/** @type {NonNullable<import("./work.js").Kind["setWall"]>} */
function setWall({ drawing }, side, walled) {
  const opens = !walled && drawing.isOuter(side) && drawing.hasWall(side.cell, side.dir);
  if (opens && drawing.gaps().length >= mostExits) toast(t("mazes.many-exits", { Count: mostExits }));
  else drawing.setWall(side, walled);
}

/**
 * A tap opens an exit, and the next closes it. A corner has two outer sides, and takes them in turn.
 * @type {OnCell}
 */
function exit(work, cell, from) {
  if (from) return;
  const outer = dirs.filter((dir) => work.drawing.isOuter({ cell, dir }));
  const open = outer.findIndex((dir) => !work.drawing.hasWall(cell, dir));
  if (open >= 0) setWall(work, { cell, dir: outer[open] }, true);
  if (open + 1 < outer.length) setWall(work, { cell, dir: outer[open + 1] }, false);
  if (outer.length === 0) toast(t("mazes.hint.exit"));
}

/** The seat, from 0, whose start the pointer holds. */
let held = -1;
/** Whether that start is on the paper. A tap on a start lifts it off. */
let carrying = false;

/**
 * A tap adds a start or takes one away. A drag carries it, also to another's cell.
 * @type {OnCell}
 */
function start({ places: { starts } }, cell, from) {
  if (from) {
    if (held >= 0) starts.splice(held, Number(carrying), cell);
    carrying = true;
    return;
  }
  held = starts.findLastIndex((at) => sameCell(at, cell));
  carrying = held < 0;
  if (held >= 0) starts.splice(held, 1);
  else if (starts.length < mostStarts) held = starts.push(cell) - 1;
  else toast(t("mazes.many-starts", { Count: mostStarts }));
}

/** @type {OnCell} */
function erase({ drawing, places }, cell) {
  replace(drawing, cell, "");
  places.starts = places.starts.filter((at) => !sameCell(at, cell));
}

/** @param {Work} work */
function pawns({ drawing, places: { starts } }) {
  return starts.map((cell, i) => {
    const crowd = starts.filter((at) => sameCell(at, cell));
    const crowded = crowd.length > 1 || drawing.mark(cell) !== "";
    const angle = Math.PI * (1.25 + (2 * crowd.indexOf(cell)) / crowd.length);
    const transform = crowded ? `translate(${10 * Math.cos(angle)} ${10 * Math.sin(angle)})` : null;
    return svg("g", { transform }, pawn(i + 1, cell, { scale: crowded ? 0.7 : 1 }));
  });
}

/** @type {(name: string, onCell: OnCell) => import("../boards/editor.js").Tool} */
const tool = (name, onCell) => ({ name, label: t(`mazes.tool.${name}`), icon: () => glyph(name), onCell });

/** @type {import("./work.js").Kind} */
export const mazeKind = {
  drawingKey: "maze",
  placeKeys: ["starts"],
  margin: 14,
  tools: [
    wallTool(),
    tool("exit", exit),
    tool("treasure", treasure),
    tool("start", start),
    tool("pit", pit),
    tool("river", river),
    tool("arsenal", toggles(marks.arsenal)),
    tool("robbers", toggles(marks.robbers)),
    tool("hospital", toggles(marks.hospital)),
    tool("false-treasure", falseTreasure),
    tool("swamp", toggles(marks.swamp)),
    tool("minotaur", minotaur),
    { name: "erase", label: t("workshop.erase"), icon: () => icon("close"), onCell: erase },
  ],
  setWall,
  layers: (work) => [...maze(work.drawing), ...pawns(work)],
  words({ drawing, places }, cell) {
    const seats = places.starts.flatMap((at, i) => (sameCell(at, cell) ? `${t("board.mark.start")} ${i + 1}` : []));
    const out = drawing.gaps().some((gap) => sameCell(gap.cell, cell)) ? [t("mazes.tool.exit")] : [];
    return [cellWords(drawing, cell), ...seats, ...out].join(", ");
  },
  counts({ drawing }) {
    const count = (/** @type {string} */ all) => String([...all].flatMap((mark) => drawing.find(mark)).length);
    const kinds = Object.entries(marks).map(([kind, all]) => [kind === "river" ? kind : `${kind}s`, count(all)]);
    return { ...Object.fromEntries(kinds), exits: String(Math.max(1, drawing.gaps().length)) };
  },
  refit({ drawing, places }, before) {
    places.starts = places.starts.filter((cell) => drawing.contains(cell));
    // An exit moves with its side of the paper.
    for (const { cell, dir } of before.gaps()) {
      const col = dir === "right" ? drawing.cols - 1 : cell.col;
      const row = dir === "down" ? drawing.rows - 1 : cell.row;
      if (drawing.contains({ col, row })) drawing.setWall({ cell: { col, row }, dir }, false);
    }
  },
};
