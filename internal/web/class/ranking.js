// The ranking of a round that has ended.

import { url } from "../lib/api.js";
import { fill, find, h, icon } from "../lib/dom.js";
import { lang, t } from "../lib/i18n.js";

const columns = ["place", "name", "outcome", "moves"];
const dates = new Intl.DateTimeFormat(lang, { day: "numeric", month: "long" });

/** @param {import("./room.js").Round} round */
export function roundTitle(round) {
  return `${t("class.round", { Number: round.number })} · ${t(`game.${round.game}`)}`;
}

/** @param {import("./room.js").Round} round */
export function roundDate(round) {
  return dates.format(round.started);
}

/**
 * Shows a round's ranking in the page's place for it, or none for 0.
 * @param {import("./room.js").Room} room
 * @param {number} number
 */
export async function showRanking(room, number) {
  const place = find("#ranking");
  place.dataset.round = String(number);
  const round = number && (await room.call("GET", `/rounds/${number}`));
  if (place.dataset.round !== String(number)) return;
  if (!round) return void fill(place);

  const csv = url(`/api/v1/classes/${room.state.id}/rounds/${number}/csv?lang=${lang}`);
  const save = h("a", { class: "button", href: csv, download: true }, icon("download"), t("class.csv"));
  const title = h("h2", { id: "ranking-title", tabindex: -1 }, roundTitle(round));
  const head = h(
    "tr",
    {},
    columns.map((column) =>
      h("th", { scope: "col" }, h("span", { class: column === "place" ? "wide-only" : null }, t(`class.${column}`))),
    ),
  );
  fill(
    place,
    h(
      "section",
      { class: "card stack", "aria-labelledby": title.id },
      h("div", { class: "row spread" }, title, room.state.role === "teacher" && save),
      h("table", {}, h("thead", {}, head), h("tbody", {}, round.ranking.map(row))),
      h("p", { class: "faint small" }, `${roundDate(round)}. `, round.maze && t("class.ranking.about")),
    ),
  );
}

/** @param {import("./room.js").Standing} standing */
function row({ place, name, outcome, moves, mine }) {
  const medal = place <= 3 && (outcome === "solved" || outcome === "won");
  return h(
    "tr",
    { "aria-current": mine ? "true" : null },
    h("td", {}, place, " ", medal && icon("award")),
    h("td", { translate: "no" }, name),
    h("td", {}, t(`class.outcome.${outcome}`)),
    h("td", {}, moves),
  );
}
