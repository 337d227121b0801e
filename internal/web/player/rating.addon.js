// Says whether the game is rated, when that changes, and what the game did to the player's rating.

import { url } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";
import { myLastMove, say } from "../table/state.js";

/** @typedef {import("../table/state.js").State} State */

/** These tables are plainly not for a rating, so they say it only among their settings. */
const obvious = ["practice", "one-device", "no-rival"];

/** @type {import("../table/page.js").Part} */
export default function rating(table) {
  const inLobby = h("p", { id: "rated", class: "small", role: "status" });
  const inSettings = h("p", { class: "small" });
  const inResult = h("p", { id: "rating", hidden: true });
  find("#lobby .facts").after(inLobby);
  find("#about .facts").after(inSettings);
  find("#reason").after(inResult);

  /** @type {HTMLElement | undefined} */
  let slip;
  table.watch((state, before) => {
    const words = standing(state);
    if (inSettings.textContent !== words) for (const line of [inLobby, inSettings]) say(line, state, words);
    if (obvious.includes(state.unrated)) return;

    // On a phone the slip lies over the players and the result, so it gives way to the game.
    if (state.status === "over" || (before && myLastMove(state) !== myLastMove(before))) slip?.remove();
    if (isNews(state, before)) slip = toast(words);
    if (state.status === "over" && before?.status !== "over" && state.seat > 0) showChange(table, inResult);
  });
}

/**
 * @param {State} state
 * @param {State} [before]
 */
function isNews(state, before) {
  if (state.status === "over" || (state.status === "waiting" && state.toDraw.length === 0)) return false;
  if (before) return state.unrated !== before.unrated || stakes(state) !== stakes(before);
  // A game against the computer has no lobby in which to say it. A slip that is already up matters more.
  return state.seat > 0 && !myLastMove(state) && find("#toasts").childElementCount === 0;
}

/** @param {State} state */
function standing(state) {
  if (state.rated) return t(state.hints && state.status !== "over" ? "rating.rated.hints" : "rating.rated");
  return [t(`rating.unrated.${state.unrated}`), stakes(state)].filter(Boolean).join(" ");
}

/** @param {State} state */
function stakes({ seats, mine }) {
  const words = seats.flatMap(({ stake, name }, i) =>
    stake ? [t(`rating.${stake}.${mine.includes(i + 1) ? "mine" : "theirs"}`, { Name: name })] : [],
  );
  return words.join(" ");
}

/**
 * @param {import("../table/table.js").Table} table
 * @param {HTMLElement} line
 */
async function showChange(table, line) {
  // The game is complete without this, so a failure to ask is not worth a word.
  const answer = await table.call("GET", "/rating").catch(() => null);
  if (!answer) return;
  const { state } = table;
  if (!state.rated) find("#afterwards").after(say(h("p", { class: "small" }), state, standing(state)));
  line.hidden = false;
  if (!answer.counted) return fill(line, t("rating.unchanged"));
  const { points, provisional, change } = answer;
  const link = h("a", { href: url("/player") }, t("rating.now", { Points: `${points}${provisional ? "?" : ""}` }));
  fill(line, link, " ", h("b", { class: change < 0 ? "fell" : "rose" }, change < 0 ? `−${-change}` : `+${change}`));
}
