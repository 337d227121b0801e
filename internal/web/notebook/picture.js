// A map, as layers of a sheet.

import { sameCell } from "../boards/drawing.js";
import { found, knownWalls, passages, trodden, walker } from "../boards/labyrinth/piece.js";
import { box, centre, place, shade, unit, walls } from "../boards/paper.js";
import { svg } from "../lib/dom.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("./survey.js").Survey} Survey */

/** So many letters of a note fit in its cell. */
const noteLetters = 6;

/**
 * @param {Cell} by
 * @param {import("../lib/dom.js").Attributes} attributes
 * @param {...import("../lib/dom.js").Child} layers
 */
function moved(by, attributes, ...layers) {
  return svg("g", { ...attributes, transform: `translate(${by.col * unit} ${by.row * unit})` }, ...layers);
}

/**
 * What was heard, deduced and drawn.
 * @param {Survey} survey
 */
export function land(survey) {
  const edges = [...survey.edges.values()];
  const own = edges.filter(({ hand }) => hand);
  const paths = survey.members.map(({ piece, at }) => {
    const blank = piece.seat > 0 && piece.cells.length === 0;
    const layers = blank
      ? svg("path", { class: "first", d: box({ col: 0, row: 0, cols: 1, rows: 1 }, 4) })
      : trodden({ ...piece, fresh: piece.current ? piece.fresh : [] });
    return moved(at, { "data-seat": piece.seat, "data-key": piece.id }, layers);
  });
  const notes = survey.strokes.filter(({ kind }) => kind === "note");
  return svg(
    "g",
    {},
    svg("g", {}, survey.frame && svg("path", { class: "frame", d: box(survey.frame) })),
    found(
      [...survey.cells.values()],
      edges.filter(({ hand, edge }) => !hand || edge === "exit"),
      svg("g", {}, paths),
      svg("g", { class: "hand" }, passages(own)),
    ),
    svg("g", { class: "hand" }, knownWalls(own)),
    notes.map(({ cell, value }) => {
      const letters = [...value];
      const short = letters.length > noteLetters ? `${letters.slice(0, noteLetters - 1).join("")}…` : value;
      return svg("text", { class: "jotting", x: centre(cell).x, y: centre(cell).y - 12 }, short);
    }),
  );
}

/**
 * The players who stand on a map.
 * @param {Survey} survey
 * @param {import("./source.js").Scene} scene
 * @param {number} [noisy] the seat whose last move is shown
 */
export function walkers(survey, scene, noisy) {
  const places = scene.players.map((_, i) => survey.placeOf(i + 1));
  const pawns = places.map((at, i) => {
    if (!at || scene.stage.explorers[i].lives === 0) return null;
    const crowded = places.filter((other) => other && sameCell(other, at)).length > 1;
    const aside = crowded || !["", "passed"].includes(survey.at(at).mark);
    const last = i + 1 === noisy ? scene.log.findLast((entry) => entry.seat === noisy) : undefined;
    return walker(i + 1, at, { aside, carries: scene.stage.explorers[i].carrying, last });
  });
  return svg("g", {}, pawns);
}

/**
 * The cells of the maze on which a player may stand.
 * @param {Survey} survey
 * @param {import("./atlas.js").Chart | undefined} chart
 * @param {number} seat
 */
export function possible({ frame }, chart, seat) {
  const { maybe = [], now } = chart?.seats[seat - 1] ?? {};
  const cells = frame && now?.sheet !== 0 ? maybe : [];
  const doubts = cells.map((cell) => place(cell, {}, svg("text", {}, "?")));
  return moved(frame ?? { col: 0, row: 0 }, { class: "maybe", "data-seat": seat }, shade(cells, "shading"), doubts);
}

/**
 * Where pieces disagree.
 * @param {Survey} survey
 */
export function clashes({ clashingCells, clashingEdges }) {
  const cross = (/** @type {Cell} */ cell) => place(cell, {}, svg("path", { d: "M-15-15L15 15M15-15L-15 15" }));
  return svg(
    "g",
    { class: "clashes" },
    walls([...clashingEdges.values()], "side"),
    [...clashingCells.values()].map(cross),
  );
}
