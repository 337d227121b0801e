// The true maze with everybody's trails, up to any move.

import { svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { cellName, Drawing, parseCell } from "../drawing.js";
import { figure } from "../icons.js";
import { kindOf } from "../marks.js";
import { kindFigure, markLayer, pawn } from "../maze.js";
import { lines, onSide, place, sheet, walls, whole } from "../paper.js";
import { kindNow } from "./stage.js";

/** @typedef {{move: number, from: string, to: string, jump?: string}} Stride */
/** @typedef {{first: string, maze: string, trails: Stride[][]}} Truth */

/**
 * The moves at which anything is drawn, in order.
 * @param {Truth} truth
 */
export function moments({ trails }) {
  return [...new Set(trails.flat().map((stride) => stride.move))].sort((a, b) => a - b);
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {Truth} truth
 * @param {{until?: number, only?: number}} [options] `until` is the last move to draw, if not the latest;
 *   `only` is the one seat whose trail stands out
 */
export function revealed(stage, truth, { until = Infinity, only = 0 } = {}) {
  const latest = until === Infinity;
  const [first, now] = [Drawing.parse(truth.first), Drawing.parse(truth.maze)];
  const trails = truth.trails.map((trail) => trail.filter((stride) => stride.move <= until));
  const ends = trails.map((trail) => trail[trail.length - 1].to);
  const built = now.walls().filter(({ cell, dir }) => !first.hasWall(cell, dir));
  const blown = first.walls().filter(({ cell, dir }) => !now.hasWall(cell, dir));
  const slain = now.cells().filter((cell) => latest && kindNow(stage, kindOf(now.mark(cell))) === "slain");
  const marked = new Set(
    now
      .cells()
      .filter((cell) => now.mark(cell))
      .map(cellName),
  );
  for (const cell of slain) now.setMark(cell, "");

  /** @type {(seat: number, reach: number, ...children: import("../../lib/dom.js").Child[]) => SVGElement} */
  const lane = (seat, reach, ...children) => {
    // Each seat keeps to its own part of a cell, so that trails and pawns do not hide each other.
    const angle = Math.PI * (1.25 + (2 * (seat - 1)) / trails.length);
    const away = trails.length > 1 ? reach : 0;
    const transform = `translate(${(away * Math.cos(angle)).toFixed(1)} ${(away * Math.sin(angle)).toFixed(1)})`;
    return svg("g", { "data-seat": seat, class: only && only !== seat ? "faded" : "", transform }, ...children);
  };
  const trailOf = (/** @type {Stride[]} */ trail, /** @type {number} */ i) => {
    const strides = new Map(
      trail.slice(1).map((stride) => [[stride.from, stride.to].sort() + (stride.jump ?? ""), stride]),
    );
    const line = (/** @type {[string, Stride]} */ [key, { from, to, jump }]) => {
      const d = lines([[from, to].map(parseCell)], jump ? 0.22 : 0);
      return svg("path", { "data-key": key, class: jump ? "leap" : "walked draws", pathLength: jump ? null : 1, d });
    };
    const start = place(parseCell(trail[0].to), { class: "origin" }, svg("circle", { r: 6 }), svg("text", {}, i + 1));
    return lane(i + 1, 7, svg("g", {}, [...strides].map(line)), start);
  };
  const pawnOf = (/** @type {string} */ at, /** @type {number} */ i) => {
    const crowded = ends.filter((end) => end === at).length > 1 || marked.has(at);
    const { carrying, lives } = stage.explorers[i];
    const standing = pawn(i + 1, parseCell(at), { carries: latest && carrying, scale: crowded ? 0.72 : 0.9 });
    standing.classList.toggle("out", latest && lives === 0);
    return lane(i + 1, crowded ? 10 : 3, standing);
  };
  return sheet(
    whole(now),
    { label: t("board.labyrinth.truth"), rulers: true, margin: 18, attributes: { "data-key": "truth" } },
    markLayer(now, svg("g", {}, trails.map(trailOf))),
    svg(
      "g",
      {},
      slain.map((cell) => place(cell, {}, kindFigure("slain"))),
    ),
    walls(blown, "wall blown"),
    walls(now.walls()),
    svg(
      "g",
      {},
      built.map((side) => onSide(side, figure("build", "scale(.4)"))),
    ),
    svg(
      "g",
      {},
      blown.map((side) => onSide(side, figure("bump", "scale(.45)"))),
    ),
    svg("g", {}, ends.map(pawnOf)),
  );
}
