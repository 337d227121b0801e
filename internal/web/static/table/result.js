// The card that ends a game.

import { url } from "../lib/api.js";
import { fill, find, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { checkFairness, noteCommitment } from "./fairness.js";

/** @type {import("./page.js").Part} */
export default function result(table, page) {
  const card = find("#result");
  const rematch = find("#rematch");
  const again = async () => location.assign(url(`/t/${(await table.call("POST", "/rematch")).id}`));
  rematch.addEventListener("click", guarded(again));

  table.watch((state, before) => {
    noteCommitment(state);
    card.hidden = state.status !== "over";
    if (card.hidden) return;

    const won = state.mine.length === 1 && state.result === String(state.seat);
    card.classList.toggle("won", won);
    find("#verdict").textContent = won ? t("table.won") : headline(state);
    find("#reason").textContent = won ? state.resultText : "";
    find("#sealed").hidden = !state.sealed;
    find("#review").hidden = state.sealed;
    rematch.hidden = state.mine.length === 0 || state.sealed || state.grouped || state.ending === "uploaded";
    fill(rematch, icon("again"), t(state.rematch ? "table.rematch.join" : "table.rematch"));

    if (before && before.status !== "over") find("#verdict").focus();
    if (before && state.rematch && !before.rematch) announce(t("table.rematch.offered"));
    if (state.reveal && !before?.reveal) showFairness(table, page.die);
  });
}

/** @param {import("./state.js").State} state */
function headline(state) {
  if (state.result === "open") return t("table.unfinished");
  return state.resultText;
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
  fill(
    find("summary", HTMLElement, details),
    icon(verdict === "fair" ? "check" : "close"),
    " ",
    t(`table.fairness.${verdict}`),
  );
  find("#secrets").textContent = `${state.reveal.seed}\n${state.reveal.header}`;
  find("#digest").textContent = state.commitment;
}
