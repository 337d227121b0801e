// The cartographer's chart, for a page that shows it without a notebook.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { Atlas, pieceId, zero } from "../../notebook/atlas.js";
import { land, possible, walkers } from "../../notebook/picture.js";
import { Survey } from "../../notebook/survey.js";
import { sheet, whole } from "../paper.js";
import { piecesOf } from "./known.js";
import { pieceWords } from "./piece.js";

/** @typedef {import("../../notebook/source.js").Scene} Scene */
/** @typedef {import("../../notebook/atlas.js").Chart} Chart */

/**
 * A scene's pieces, joined as the chart joins them.
 * @param {Scene} scene
 * @param {Chart} chart
 */
export function atlasOf(scene, chart) {
  const pieces = scene.stage.explorers.flatMap((explorer, i) =>
    piecesOf(explorer).map((piece, _, own) => ({
      ...piece,
      id: pieceId(i + 1, piece.number),
      seat: i + 1,
      current: piece === own.at(-1),
    })),
  );
  return new Atlas(pieces, {}, chart);
}

/**
 * One map as a sheet, and then in words. It needs the messages "review.page.".
 * @param {import("../../notebook/atlas.js").Layout} layout
 * @param {Scene} scene
 * @param {Chart} chart
 * @param {number} seat whose possible places are shown
 * @param {number} [least] cells to a side of the sheet
 */
export function mapPicture(layout, scene, chart, seat, least = 1) {
  const survey = new Survey(layout, scene.stage);
  const label = t(survey.frame ? "review.page.known" : "review.page.sheet");
  const options = { label, rulers: Boolean(survey.frame), margin: 12 };
  const cells = [...survey.cells.values()].map((cell) => survey.at(cell));
  const words = pieceWords({ cells, fresh: [survey.placeOf(seat) ?? cells[0] ?? zero] });
  return [
    sheet(
      survey.frame ? whole(scene.stage) : widened(survey.area, least),
      options,
      possible(survey, chart, seat),
      land(survey),
      walkers(survey, scene),
    ),
    h("p", { class: "visually-hidden" }, words.join("; ")),
  ];
}

/**
 * @param {import("../paper.js").Area} area
 * @param {number} least
 */
function widened({ col, row, cols, rows }, least) {
  const [wide, high] = [Math.max(cols, least), Math.max(rows, least)];
  return { col: col - Math.floor((wide - cols) / 2), row: row - Math.floor((high - rows) / 2), cols: wide, rows: high };
}
