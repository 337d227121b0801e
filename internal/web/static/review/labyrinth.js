// A step of Labyrinth: the maze as it is, and all that was certain from the replies.

import { cellName, Drawing } from "../boards/drawing.js";
import { drawingWords } from "../boards/maze.js";
import { sheet, whole } from "../boards/paper.js";
import { revealed } from "../boards/reveal.js";
import { sketchWords } from "../boards/sketch.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Atlas, boardId, zero } from "../notebook/atlas.js";
import { land, possible, walkers } from "../notebook/picture.js";
import { Survey } from "../notebook/survey.js";
import { pair } from "./pair.js";

/** The most maps that are shown beside the whole maze. */
const mostIslands = 8;

/** @type {import("./page.js").Pictures} */
export default function pictures(step, seat) {
  /** @type {{scene: import("../notebook/source.js").Scene, chart?: import("../notebook/atlas.js").Chart}} */
  const { scene, chart } = step;
  const { explorers, truth, carrier } = scene.stage;
  if (!truth || !chart) return null;
  const pieces = explorers.flatMap(({ sketches }, i) =>
    sketches.map((sketch) => ({
      ...sketch,
      id: `${i + 1}.${sketch.number}`,
      seat: i + 1,
      current: sketch === sketches.at(-1),
    })),
  );
  const atlas = new Atlas(pieces, {}, chart);
  const board = atlas.mapOf(boardId);

  /** @type {(layout: import("../notebook/atlas.js").Layout) => Element[]} */
  const picture = (layout) => {
    const survey = new Survey(layout, scene.stage);
    const label = t(survey.frame ? "review.page.known" : "review.page.island");
    const options = { label, rulers: Boolean(survey.frame), margin: 12 };
    const cells = [...survey.cells.values()].map((cell) => survey.at(cell));
    const words = sketchWords({ cells, fresh: [survey.placeOf(seat) ?? cells[0] ?? zero] });
    return [
      sheet(
        survey.frame ? whole(scene.stage) : survey.area,
        options,
        possible(survey, chart, seat),
        land(survey),
        walkers(survey, scene),
      ),
      h("p", { class: "visually-hidden" }, words.join("; ")),
    ];
  };
  const islands = atlas.besides(board).slice(0, mostIslands);
  const out = explorers.flatMap(({ lives }, i) => (lives ? [] : [i + 1]));
  const { maybe } = chart.seats[seat - 1];
  const places = { Name: scene.players[seat - 1], Count: maybe.length, Cell: cellName(maybe[0] ?? zero) };
  const whereabouts = truth.trails.map((trail, i) => `${scene.players[i]}: ${trail.at(-1)?.to}`).join("; ");
  return [
    pair(
      seat,
      [
        revealed(truth, { until: Infinity, carrier, only: 0, out }),
        h("p", { class: "visually-hidden" }, whereabouts),
        drawingWords(Drawing.parse(truth.maze)),
      ],
      [
        picture(board),
        maybe.length > 0 &&
          h("p", { class: "places" }, t(maybe.length === 1 ? "review.page.place" : "review.page.places", places)),
      ],
    ),
    islands.length > 0 &&
      h(
        "figure",
        { class: "islands" },
        h("figcaption", {}, t("review.page.islands")),
        islands.map(({ layout }) => picture(layout)),
      ),
  ];
}
