// A step of Labyrinth: the maze as it is, and all that was certain from the replies.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { withNames } from "../../lib/names.js";
import { boardId, zero } from "../../notebook/atlas.js";
import { pair } from "../../review/pair.js";
import { cellName, Drawing } from "../drawing.js";
import { drawingWords } from "../maze.js";
import { atlasOf, mapPicture } from "./chart.js";
import { revealed } from "./reveal.js";

/** The most sheets that are shown beside the whole maze. */
const mostSheets = 8;

/** @type {import("../../review/page.js").Pictures} */
export default function pictures(step, seat) {
  /** @type {{scene: import("../../notebook/source.js").Scene, chart?: import("../../notebook/atlas.js").Chart}} */
  const { scene, chart } = step;
  const { truth } = scene.stage;
  if (!truth || !chart) return null;
  const atlas = atlasOf(scene, chart);
  const board = atlas.mapOf(boardId);
  const picture = (/** @type {import("../../notebook/atlas.js").Layout} */ layout) =>
    mapPicture(layout, scene, chart, seat);
  const sheets = atlas.besides(board).slice(0, mostSheets);
  const { maybe } = chart.seats[seat - 1];
  const places = { Name: scene.players[seat - 1], Count: maybe.length, Cell: cellName(maybe[0] ?? zero) };
  const placesText = t(maybe.length === 1 ? "review.page.place" : "review.page.places", places);
  const whereabouts = truth.trails.map((trail, i) => `${scene.players[i]}: ${trail.at(-1)?.to}`).join("; ");
  return [
    pair(
      seat,
      [
        revealed(scene.stage, truth),
        h("p", { class: "visually-hidden" }, withNames(whereabouts, scene.players)),
        drawingWords(Drawing.parse(truth.maze)),
      ],
      [picture(board), maybe.length > 0 && h("p", { class: "places" }, withNames(placesText, scene.players))],
    ),
    sheets.length > 0 &&
      h(
        "figure",
        { class: "sheets" },
        h("figcaption", {}, t("review.page.sheets")),
        sheets.map(({ layout }) => picture(layout)),
      ),
  ];
}
