// How long and how fair a game will be, by what bots made of it.

import { fill, find, h, token } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { has, t } from "../lib/i18n.js";

/**
 * @typedef {{games: number, wins: number[], unfinished: number, favourite: number,
 *   moves: {p10: number, median: number, p90: number}}} Estimate
 */

const secondsAMove = 10;
/** With fewer games a seat, no favourite means only that there was no time to find one. */
const enoughGames = 10;

/** @param {import("./bench.js").Bench} bench */
export function forecast(bench) {
  const place = find("#forecast");
  const subject = () => JSON.stringify([bench.fields, bench.players]);
  let shown = "";
  bench.addEventListener("change", () => shown === subject() || fill(place));

  const estimate = async () => {
    const asked = subject();
    shown = asked;
    fill(place, h("p", { class: "note" }, t("workshop.estimate.wait")));
    try {
      const answer = await bench.call("estimate", { seats: bench.players });
      fill(place, asked === subject() && card(bench.game, answer));
      place.scrollIntoView({ block: "nearest" });
    } catch (error) {
      fill(place);
      throw error;
    }
  };
  find("#estimate").addEventListener("click", guarded(estimate));
}

/**
 * @param {string} game
 * @param {Estimate} estimate
 */
function card(game, { games, wins, unfinished, favourite, moves }) {
  const who = (/** @type {number} */ seat) =>
    has(`side.${game}.${seat}`) ? t(`side.${game}.${seat}`) : t("new.seat", { Seat: seat });
  const bar = (/** @type {number} */ won, /** @type {number} */ i) => {
    const share = `${Math.round((100 * won) / games)}%`;
    const length = h("span", { class: "bar", style: { "--share": share } });
    return h("li", { "data-seat": i + 1 }, token(i + 1), h("span", {}, who(i + 1)), length, h("b", {}, share));
  };
  const verdict = favourite
    ? t("workshop.estimate.favourite", { Name: who(favourite) })
    : t(games < enoughGames * wins.length ? "workshop.estimate.unsure" : "workshop.estimate.even");
  const length = {
    Count: Math.round(moves.median),
    From: Math.round(moves.p10),
    To: Math.round(moves.p90),
    Minutes: Math.max(1, Math.round((moves.median * secondsAMove) / 60)),
    Seconds: secondsAMove,
  };
  return h(
    "div",
    { class: "card stack" },
    h("p", {}, h("b", {}, t("workshop.estimate.moves", length)), " ", t("workshop.estimate.time", length)),
    wins.length > 1 && [h("p", {}, h("b", {}, verdict)), h("ul", { class: "plain wins small" }, wins.map(bar))],
    unfinished > 0 && h("p", {}, t("workshop.estimate.unfinished", { Count: unfinished })),
    h("p", { class: "small faint" }, t("workshop.estimate.games", { Count: games })),
  );
}
