// A tournament's standings or a class's totals, and each player's card.

import { url } from "../lib/api.js";
import { fill, find, h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { lang } from "../lib/i18n.js";
import { points, t } from "./words.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./room.js").Line} Line */
/** @typedef {import("./room.js").Standings} Standings */

/**
 * @param {Standings} standings
 * @param {{shown?: Line[], room?: Room}} [more] With a room, a name opens the player's card.
 */
export function standingsTable({ measures, lines }, { shown = lines, room } = {}) {
  const place = h("span", { class: "visually-hidden" }, t("class.place"));
  const titles = [place, t("class.name"), ...measures.map(titleOf)];
  const row = (/** @type {Line} */ line) => {
    const deciding = tieBreaks(line, lines);
    const name = h("span", { translate: "no" }, line.name);
    const onclick = room && guarded(() => showCard(room, line.player));
    return h(
      "tr",
      { "aria-current": line.mine ? "true" : null },
      h("td", {}, line.place),
      h(
        "td",
        {},
        onclick ? h("button", { class: "name", "data-key": line.player, onclick }, name) : name,
        line.corrected && ["\u00a0", correctedMark()],
        line.left && [" ", h("span", { class: "tag" }, t("standings.left"))],
      ),
      line.values.map((value, i) => h("td", {}, deciding.includes(i) ? h("mark", {}, points(value)) : points(value))),
    );
  };
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  return h("table", { class: "standings" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, shown.map(row)));
}

function correctedMark() {
  const title = t("standings.corrected.tag");
  return h("span", { class: "marked", role: "img", "aria-label": title, title }, "*");
}

/**
 * A tie-break's title has a short form, for a narrow table.
 * @param {string} measure
 * @param {number} index
 */
function titleOf(measure, index) {
  const title = t(`standings.${measure}`);
  if (index === 0) return title;
  return [h("span", { class: "whole" }, title), h("abbr", { title }, t(`standings.${measure}.short`))];
}

/**
 * The tie-breaks that part a line from its neighbours, by their index among the measures.
 * @param {Line} line
 * @param {Line[]} lines
 */
function tieBreaks(line, lines) {
  const at = lines.indexOf(line);
  return [lines[at - 1], lines[at + 1]]
    .map((other) => (other ? line.values.findIndex((value, i) => value !== other.values[i]) : -1))
    .filter((i) => i > 0);
}

/** Says what each tie-break is. @param {Standings} standings */
export function explainTieBreaks({ measures }) {
  const items = measures
    .slice(1)
    .map((by) => h("li", {}, h("b", {}, t(`standings.${by}`)), ": ", t(`standings.${by}.about`)));
  return items.length > 0 ? [h("p", {}, t("standings.ties")), h("ol", {}, items)] : [];
}

/** @param {Room} room */
export function csvLink(room) {
  const href = url(`/api/v1/classes/${room.state.id}/standings/csv?lang=${lang}`);
  return h("a", { class: "button", href, download: true, "data-key": "csv" }, icon("download"), t("class.csv"));
}

/**
 * @param {Room} room
 * @param {string} player
 */
async function showCard(room, player) {
  /** @type {Standings} */
  const { measures, lines } = await room.call("GET", "/standings");
  const line = lines.find((line) => line.player === player);
  if (!line?.card) return;
  const columns = ["round", "against", "points", "opponents"].filter(
    (column) =>
      (column !== "against" || (room.state.tournament?.size ?? 1) > 1) &&
      (column !== "opponents" || measures.includes("beaten")),
  );
  const rows = line.card.map((entry, i) => {
    const against = entry.bye ? t("standings.bye") : h("span", { translate: "no" }, entry.against?.join(", ") ?? "—");
    const mark = entry.corrected && correctedMark();
    const scored = h("span", {}, mark, " ", entry.points === null ? "—" : points(entry.points));
    /** @type {Record<string, import("../lib/dom.js").Leaf>} */
    const cells = { round: i + 1, against, points: scored, opponents: points(entry.opponents) };
    return h("tr", {}, ...columns.map((column) => h("td", {}, cells[column])));
  });
  const head = columns.map((column) => h("th", { scope: "col" }, titleOf(column, Number(column === "opponents"))));
  const dialog = h(
    "dialog",
    { "aria-label": line.name },
    h(
      "form",
      { method: "dialog", class: "stack" },
      h("h2", { translate: "no" }, line.name),
      h("table", { class: "standings" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
      columns.includes("opponents") && h("p", { class: "faint small" }, t("standings.unplayed")),
      h("p", {}, h("button", {}, t("standings.close"))),
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** Offers a class its totals once it has played two rounds. They are read when they are opened. @param {Room} room */
export function totals(room) {
  const fold = find("#totals", HTMLDetailsElement);
  const show = guarded(async () => {
    if (!fold.open) return;
    const standings = await room.call("GET", "/standings");
    fill(
      find("div", HTMLElement, fold),
      standingsTable(standings, { room }),
      h("div", { class: "faint small" }, h("p", {}, t("standings.race")), explainTieBreaks(standings)),
      room.state.role === "teacher" && h("p", {}, csvLink(room)),
    );
  });
  fold.addEventListener("toggle", show);
  room.watch(({ round }, before) => {
    fold.hidden = !round || round.number < (round.ended ? 2 : 3);
    if (round?.ended !== before?.round?.ended) show(new Event("toggle"));
  });
}
