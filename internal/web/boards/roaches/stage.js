// Who and what stands in the flat, in a picture and in words.

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { parseCell } from "../drawing.js";
import { facing, figure, glyph, inline } from "../icons.js";
import { centre, lines, place } from "../paper.js";
import { badge, roach, stack, tenant } from "./cast.js";

/**
 * @typedef {object} Run
 * @property {number} [seq]
 * @property {number} seat
 * @property {string} piece
 * @property {string} from
 * @property {string} to
 * @property {import("../drawing.js").Dir} dir
 * @property {string} action
 * @property {number} [faints]
 * @property {number} [crushes]
 * @property {boolean} [poisoned]
 * @property {boolean} [flees]
 * @property {boolean} [rages]
 * @property {boolean} [crushesHusband]
 * @property {boolean} [takenAway]
 * @property {boolean} [spray]
 * @property {string[]} [nests]
 */

/** @typedef {{piece: string, at: string, fleeing: boolean, raging: boolean}} Tenant */

/**
 * @typedef {object} Stage
 * @property {{drawing: string, kitchen: string[], seats: string[]}} flat
 * @property {Tenant[]} tenants
 * @property {Record<string, number>} stacks
 * @property {Record<string, number>} treated
 * @property {boolean} master
 * @property {number} count
 * @property {number} dinner
 * @property {number} swarm
 * @property {number} most
 * @property {number} sprays
 * @property {number} doses
 * @property {number} rage
 * @property {number[]} skips
 * @property {string} opener
 * @property {number} dice
 * @property {Run[]} last
 * @property {Run[]} fainted
 * @property {Run[]} choices
 * @property {boolean} [futile] whether there is nothing better to do than to pass
 */

/** @param {string} piece */
export function pieceName(piece) {
  const name = t(`piece.${piece}`);
  return name[0].toUpperCase() + name.slice(1);
}

/**
 * @param {Stage} stage
 * @param {Tenant} who
 */
export function moodOf(stage, who) {
  if (stage.fainted.some((run) => run.piece === who.piece)) return "fainted";
  return who.raging ? "raging" : who.fleeing ? "fleeing" : "calm";
}

/**
 * What a run would bring about, in a few words each.
 * @param {Run} run
 */
export function effects(run) {
  return [
    run.faints && t("board.roaches.will.faint", { Count: run.faints }),
    run.crushes && t("board.roaches.will.crush", { Count: run.crushes }),
    run.poisoned && t("board.roaches.will.die"),
    run.flees && t("board.roaches.will.flee"),
    run.crushesHusband && t("board.roaches.will.crush-husband"),
    run.rages && t("board.roaches.will.rage"),
    run.takenAway && t("board.roaches.will.leave"),
    run.nests && t("board.roaches.will.breed"),
  ].filter((words) => typeof words === "string");
}

/**
 * The treated cells, the tracks of the last runs, and the pieces.
 * @param {Stage} stage
 * @param {boolean} dined whether the tenants have won
 */
export function pieces(stage, dined) {
  const shared = (/** @type {string} */ at) => at in stage.stacks && stage.tenants.some((who) => who.at === at);
  const treated = Object.entries(stage.treated).map(([at, left]) =>
    place(
      parseCell(at),
      { "data-key": at },
      pops(figure("cloud")),
      stage.master && badge(left, "translate(-12 12) scale(.8)"),
    ),
  );
  const tracks = stage.last.map((run) =>
    svg("path", { class: "track", "data-seat": run.seat, d: lines([[run.from, run.to].map(parseCell)]) }),
  );
  const tenants = stage.tenants.map((who) =>
    place(
      parseCell(who.at),
      { class: "glides", "data-key": who.piece },
      svg("g", { transform: "scale(1.08)" }, tenant(who.piece, dined ? "happy" : moodOf(stage, who))),
    ),
  );
  const stacks = Object.entries(stage.stacks).map(([at, count]) => {
    const arrival = stage.last.find((run) => run.piece === "roach" && (run.to === at || run.nests?.[0] === at));
    const fainted = stage.fainted.some((run) => run.piece === "roach" && run.to === at);
    const squeezed = svg("g", { transform: shared(at) ? "translate(8 8) scale(.7)" : null }, stack(count, fainted));
    return place(
      parseCell(at),
      { "data-key": at },
      svg("g", { "data-key": arrival?.seq, class: arrival && count === 1 ? "arrives" : "" }, squeezed),
    );
  });
  return [treated, tracks, tenants, stacks, stage.last.map(happening)].map((layer) => svg("g", {}, layer));
}

/** @param {import("../../lib/dom.js").Child} child */
function pops(child) {
  return svg("g", { class: "pops" }, child);
}

/**
 * What plays once when a run is made: a roach scurries, a blow lands, poison rises.
 * @param {Run} run
 */
function happening(run) {
  const [from, to] = [centre(parseCell(run.from)), centre(parseCell(run.to))];
  const style = { "--from": `${from.x - to.x}px ${from.y - to.y}px` };
  const blow = run.crushes || run.crushesHusband;
  return place(
    parseCell(run.to),
    { "data-key": run.seq },
    run.piece === "roach" && svg("g", { class: "scurries", style }, roach(facing(run.dir))),
    blow && svg("g", { class: "bursts" }, figure("bump", "scale(1.8)")),
    (run.poisoned || run.takenAway) && svg("g", { class: "bursts" }, figure("cloud", "scale(1.5)")),
  );
}

/**
 * How near each side is to winning, and what is left of the remedy.
 * @param {Stage} stage
 */
export function gauges({ count, dinner, swarm, most, sprays, doses }) {
  const top = swarm || most;
  const notches = Array.from({ length: top }, (_, i) =>
    h("i", { class: `${i < count ? "full" : ""} ${i < dinner ? "" : "over"} ${i === dinner ? "limit" : ""}` }),
  );
  const goals = [t("board.roaches.dinner", { Count: dinner }), swarm > 0 && t("board.roaches.swarm", { Count: swarm })];
  /** @type {(picture: Node, label: string, value: number) => HTMLElement} */
  const counter = (picture, label, value) =>
    h("b", { title: label }, picture, h("span", { class: "visually-hidden" }, `${label}: `), value);
  return h(
    "div",
    { class: "gauges" },
    counter(inline(roach("rotate(25)")), t("board.roaches.count"), count),
    h(
      "div",
      {},
      h("div", { class: "notches" }, notches),
      h(
        "small",
        {},
        goals.map((goal) => goal && h("span", {}, goal)),
      ),
    ),
    counter(glyph("spray"), t("board.roaches.sprays"), sprays),
    doses > 0 && counter(inline(tenant("mother-in-law", "raging")), t("board.roaches.doses"), doses),
  );
}

/**
 * What lasts for some turns: faints, flight and rage.
 * @param {Stage} stage
 */
export function troubles(stage) {
  const owed = stage.skips.map((Count, i) => Count > 0 && t(`board.roaches.skips.${i + 1}`, { Count }));
  const fleeing = stage.tenants.map((who) => who.fleeing && t("board.roaches.flees", { Piece: pieceName(who.piece) }));
  return [...owed, ...fleeing, stage.rage > 0 && t("board.roaches.rages", { Count: stage.rage })].filter(Boolean);
}

/**
 * The position for screen readers.
 * @param {Stage} stage
 */
export function positionWords({ tenants, stacks, treated, flat }) {
  const roaches = Object.entries(stacks).map(([at, count]) => `${at} (${count})`);
  const sentences = [
    ...tenants.map((who) => `${pieceName(who.piece)}: ${who.at}`),
    `${t("board.roaches.count")}: ${roaches.join(", ")}`,
    Object.keys(treated).length > 0 && t("board.roaches.treated", { Cells: Object.keys(treated).join(", ") }),
    t("board.roaches.kitchen", { From: flat.kitchen[0], To: flat.kitchen[1], Seats: flat.seats.join(", ") }),
  ];
  return h(
    "ul",
    { class: "visually-hidden" },
    sentences.map((words) => words && h("li", {}, words)),
  );
}
