// Roaches: the tenants' chance to win through the game. Each turn is two strokes: what the roll did, and what the
// move gave away.

import { h, set, svg, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @typedef {{move: number, seat: number, before: number, rolled: number, after: number, luck: number, loss: number}} Turn */

const plot = { left: 34, top: 8, width: 318, height: 140 };
const percent = (/** @type {number} */ chance) => Math.round(100 * chance);
const side = (/** @type {number} */ seat) => t(`side.roaches.${seat}`);

/**
 * @param {Turn[]} turns
 * @param {number} total moves in the game
 * @param {(seq: number) => unknown} go
 */
export function graph(turns, total, go) {
  const x = (/** @type {number} */ move) => (plot.left + (plot.width * move) / total).toFixed(1);
  const y = (/** @type {number} */ chance) => (plot.top + plot.height * (1 - chance)).toFixed(1);
  const rolls = turns.map(({ move, before, rolled }) => `M${x(move - 1)} ${y(before)}L${x(move)} ${y(rolled)}`);
  const slips = turns.filter(({ rolled, after }) => percent(Math.abs(after - rolled)) > 0);
  const moves = slips.map(({ move, rolled, after }) => `M${x(move)} ${y(rolled)}V${y(after)}`);
  const rule = (/** @type {number} */ chance) => [
    svg("path", { class: "rule", d: `M${x(0)} ${y(chance)}H${x(total)}` }),
    svg("text", { x: plot.left - 4, y: y(chance), class: "scale" }, `${percent(chance)}%`),
  ];
  const needle = svg("path", { class: "needle" });
  const now = h("p", { class: "now" });
  const onclick = (/** @type {MouseEvent} */ event) => {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());
    go(Math.round(((point.x - plot.left) / plot.width) * total));
  };
  const picture = svg(
    "svg",
    { viewBox: "0 0 360 156", role: "img", "aria-label": t("review.page.graph"), onclick },
    [0, 0.5, 1].map(rule),
    needle,
    svg("path", { class: "luck", d: rolls.join("") }),
    svg("path", { class: "loss", d: moves.join("") }),
  );
  const element = h("section", { class: "graph" }, h("h2", {}, t("review.page.graph")), picture, now, totals(turns));

  const mark = (/** @type {number} */ seq) => {
    const chance = turns.findLast(({ move }) => move <= seq)?.after ?? turns[0].before;
    set(needle, { d: `M${x(seq)} ${y(1)}V${y(0)}` });
    now.textContent = t("review.page.chance", { Move: seq, Percent: percent(chance) });
  };
  return { element, mark };
}

/** @param {Turn[]} turns */
function totals(turns) {
  const sum = (/** @type {number} */ seat, /** @type {(turn: Turn) => number} */ of) => {
    const points = percent(turns.reduce((sum, turn) => sum + (turn.seat === seat ? of(turn) : 0), 0));
    return h("td", {}, points > 0 ? `+${points}` : String(points).replace("-", "−"));
  };
  const heading = (/** @type {string} */ kind) =>
    h("th", { scope: "col" }, h("i", { class: kind }), t(`review.page.${kind}`));
  const row = (/** @type {number} */ seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, token(seat), " ", side(seat)),
      sum(seat, ({ luck }) => luck),
      sum(seat, ({ loss }) => -loss),
    );
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("review.page.points")), heading("luck"), heading("loss"))),
    h("tbody", {}, [1, 2].map(row)),
  );
}
