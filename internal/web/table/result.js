// The card that ends a game.

import { api, url } from "../lib/api.js";
import { fill, find, icon, set } from "../lib/dom.js";
import { face } from "../lib/faces.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { announce, ask } from "../lib/notify.js";
import { checkFairness, noteCommitment } from "./fairness.js";
import { isCancelled, say } from "./state.js";

/**
 * @typedef {object} Verdict
 * @property {string} headline
 * @property {string} [reason]
 * @property {boolean} [won] brings the medal
 */

/** @type {import("./page.js").Part} */
export default function result(table, page) {
  const card = find("#result");
  const rematch = find("#rematch");
  const follow = find("#follow", HTMLAnchorElement);
  const again = async () => {
    const { id } = await table.call("POST", "/rematch");
    const { mine, status } = await api("GET", `/tables/${id}`);
    const missed = mine.length === 0 && status !== "waiting";
    if (!missed || (await ask(t("table.rematch.missed"), t("table.rematch.watch")))) location.assign(url(`/t/${id}`));
  };
  rematch.addEventListener("click", guarded(again));
  find("#unfold").addEventListener("click", () => unfold(Boolean(find("#folded").hidden)));

  table.watch((state, before) => {
    noteCommitment(state);
    find("#cancelled").hidden = !isCancelled(state);
    card.hidden = state.status !== "over" || isCancelled(state);
    if (card.hidden) return;

    tell(state, verdictOf(state));
    find("#sealed").hidden = !state.sealed;
    find("#review").hidden = state.sealed;
    rematch.hidden = state.mine.length === 0 || state.sealed || state.grouped || state.practice;
    fill(rematch, icon("again"), t(rematchLabel(state)));
    follow.hidden = state.mine.length > 0 || !state.rematch;
    follow.href = url(`/t/${state.rematch}`);

    if (before && before.status !== "over") find("#verdict").focus();
    const offered = before && state.rematch && !before.rematch && !rematch.hidden && hasCompany(state);
    if (offered) announce(t("table.rematch.offered"));
    if (state.reveal && !before?.reveal) showFairness(table, page.die);
  });
}

/**
 * Makes a button or a link the one next step. What was the next step is folded away.
 * @param {HTMLElement} step
 */
export function lead(step) {
  const former = find("#next").querySelectorAll(".primary");
  for (const button of former) button.classList.remove("primary");
  find("#afterwards").prepend(...former);
  step.classList.add("primary");
  find("#next").prepend(step);
}

/**
 * Words the card. An add-on that knows better than the table calls it from its own watcher, which runs later.
 * @param {import("./state.js").State} state
 * @param {Verdict} verdict
 */
export function tell(state, { headline, reason = "", won = false }) {
  find("#result").classList.toggle("won", won);
  const winner = state.seats[Number(state.result) - 1];
  const portrait = set(find("#winner"), { hidden: won || !winner?.bot, "data-seat": state.result });
  fill(portrait, winner?.bot && face(winner.bot));
  say(find("#verdict"), state, headline);
  say(find("#reason"), state, reason);
}

/** @param {boolean} open */
function unfold(open) {
  find("#folded").hidden = !open;
  find("#unfold").setAttribute("aria-expanded", String(open));
}

/**
 * Whether anybody at another device could have asked for a rematch.
 * @param {import("./state.js").State} state
 */
function hasCompany({ host, seats, mine }) {
  return host !== "" || seats.some(({ bot, standIn }, i) => (!bot || standIn) && !mine.includes(i + 1));
}

/** @param {import("./state.js").State} state */
function rematchLabel(state) {
  if (!state.rematch) return "table.rematch";
  return hasCompany(state) ? "table.rematch.join" : "table.rematch.own";
}

/**
 * @param {import("./state.js").State} state
 * @returns {Verdict}
 */
function verdictOf({ result, resultText, mine, seats }) {
  if (result === "open") return { headline: t("table.unfinished") };
  const alone = seats.length === 1;
  if (mine.length !== 1 || (result === "draw" && !alone)) {
    return { headline: resultText, won: mine.includes(Number(result)) };
  }
  const won = result === String(mine[0]);
  const headline = won ? t(alone ? "table.succeeded" : "table.won") : t("table.lost");
  return { headline, reason: resultText, won };
}

/**
 * @param {import("./table.js").Table} table
 * @param {number} die
 */
async function showFairness(table, die) {
  const { state } = table;
  if (!state.reveal || !state.commitment) return;
  const verdict = await table.call("GET", "/record").then(
    (record) => checkFairness(state, record, die),
    () => "unchecked",
  );
  const details = find("#fairness");
  details.hidden = false;
  details.dataset.verdict = verdict;
  if (verdict === "broken") unfold(true);
  fill(
    find("summary", HTMLElement, details),
    icon(verdict === "fair" ? "check" : "close"),
    " ",
    t(`table.fairness.${verdict}`),
  );
  find("#secrets").textContent = `${state.reveal.seed}\n${state.reveal.header}`;
  find("#digest").textContent = state.commitment;
}
