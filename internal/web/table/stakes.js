// Warns a player before they do what would cost them a rated game. internal/table/spoil.go has the rule.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ask } from "../lib/notify.js";

/** @typedef {import("./state.js").State} State */

/**
 * Whether the viewer would lose the game for their rating by keeping it from being played out.
 * @param {State} state
 */
function mayForfeit({ rated, seats, seat, seq, opening }) {
  return seat > 0 && seq >= opening && (rated || seats.some(({ stake }) => stake));
}

/**
 * A line for the dialog that asks whether to act for another player, or nothing.
 * @param {import("./table.js").Table} table
 * @param {number} seat that player's
 */
export function priceOfSteppingIn({ state, age }, seat) {
  if (state.status !== "playing") return null;
  const overdue = state.turn === seat && !state.clock && !state.paused && state.waited + age >= state.patience;
  const away = overdue || state.moves.findLast((move) => move.seat === seat)?.cause;
  if (mayForfeit(state) && !away) return h("p", { class: "note bad" }, t("rating.price.step-in"));
  return state.rated ? h("p", {}, t("rating.price.unrated")) : null;
}

/**
 * Asks, if bots would now give the viewer a draw whatever the position.
 * @param {State} state
 * @param {number} botPatience
 */
export async function agreesToPriceOfDraw(state, botPatience) {
  const { seats, seat, out, seq } = state;
  const alone = seats.every(({ bot }, i) => bot || i + 1 === seat || out.includes(i + 1));
  if (!alone || seq < botPatience * seats.length || !mayForfeit(state)) return true;
  return ask(t("table.offer"), t("table.offer"), h("p", {}, t("rating.price.draw")));
}
