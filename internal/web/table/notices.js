// Tells a player what was done to them or for them, and what is about to end their game.

import { h, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isCancelled, myLastMove } from "./state.js";

/** @typedef {import("./state.js").State} State */

/** @type {import("./page.js").Part} */
export default function notices(table, page) {
  let sat = false;
  const unseated = (/** @type {State} */ state) => {
    sat ||= state.seat > 0;
    return state.seat === 0 && sat && !isCancelled(state) ? t("table.unseated") : "";
  };
  page.notices.append(slip(table, unseated), slip(table, doneForMe, "bad"), limitSlip(table));
}

/** @param {import("./table.js").Table} table */
export function limitSlip(table) {
  return set(
    slip(table, (state) => state.limitText),
    { id: "limit" },
  );
}

/**
 * @param {import("./table.js").Table} table
 * @param {(state: State) => string} words empty when there is nothing to say
 * @param {string} [tone]
 */
function slip(table, words, tone = "") {
  const note = h("p", { class: `note ${tone}`, role: "status" });
  table.watch((state, before) => {
    const text = words(state);
    // Were the slip to go in the middle of a turn, the arrows would move under the player's finger.
    if (text === "" && before && turnGoesOn(state, before)) return;
    // A screen reader would read the same words again.
    if (note.textContent !== text) note.textContent = text;
  });
  return note;
}

/** @type {(state: State, before: State) => boolean} */
const turnGoesOn = (state, before) =>
  state.seats.length > 1 && state.seq === before.seq + 1 && state.turn === before.turn && state.turn === state.seat;

/**
 * It stays until the player's next move, so that one who was away finds it.
 * @param {State} state
 */
function doneForMe(state) {
  if (state.status === "over" || state.mine.length !== 1) return "";
  const { undrawn, lastChance, standIn } = state.seats[state.seat - 1];
  const last = myLastMove(state);
  if (!last) return undrawn ? t("table.undrawn") : "";
  if (state.out.includes(state.seat)) return last.cause === "timeout" ? t("table.timeout.out") : "";
  if (lastChance && !standIn) return t("table.timeout.last");
  return last.cause === "timeout" || last.cause === "skipped" ? t(`table.${last.cause}`) : "";
}
