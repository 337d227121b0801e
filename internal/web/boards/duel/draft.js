// Drawing a maze for the opponent.

import { svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { cellName, Drawing } from "../drawing.js";
import { Editor, wallTool } from "../editor.js";
import { glyph } from "../icons.js";
import { marks } from "../marks.js";
import { maze } from "../maze.js";
import { lines, shade } from "../paper.js";

/**
 * The shortest way from the start to the treasure, if there is one, and the cells that are walled off.
 * @param {Drawing} drawing
 */
export function survey(drawing) {
  const ways = drawing.ways(drawing.find(marks.start)[0]);
  return {
    way: [...ways.values()].find((way) => drawing.mark(way[way.length - 1]) === marks.treasure),
    cutOff: drawing.cells().filter((cell) => !ways.has(cellName(cell))),
  };
}

/**
 * @param {number} cols
 * @param {number} rows
 */
export function emptyMaze(cols, rows) {
  const drawing = new Drawing(cols, rows);
  drawing.setMark({ col: 0, row: rows - 1 }, marks.start);
  drawing.setMark({ col: cols - 1, row: 0 }, marks.treasure);
  return drawing;
}

/**
 * A tool that moves a mark to any free cell.
 * @param {keyof typeof marks} name
 * @returns {import("../editor.js").Tool}
 */
function mover(name) {
  const mark = marks[name];
  return {
    name,
    label: t(`board.editor.${name}`),
    icon: () => glyph(name),
    onCell({ drawing }, cell) {
      if (drawing.mark(cell)) return;
      for (const old of drawing.find(mark)) drawing.setMark(old, "");
      drawing.setMark(cell, mark);
    },
  };
}

/** @param {Drawing} drawing */
export function surveyed(drawing) {
  const { way = [], cutOff } = survey(drawing);
  return [shade(cutOff, "cut-off"), svg("path", { class: "way", d: lines([way]) }), ...maze(drawing)];
}

/** @param {Drawing} drawing */
export function mazeEditor(drawing) {
  return new Editor(
    {
      label: t("board.duel.draft"),
      tools: [wallTool(), mover("start"), mover("treasure")],
      layers: (work) => surveyed(work.drawing),
    },
    { drawing, places: {} },
  );
}
