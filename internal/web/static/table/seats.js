// The strip of players.

import { fill, find, h, icon, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { nameOf, sideOf } from "./state.js";

/** @type {import("./page.js").Part} */
export default function seats(table) {
  const strip = find("#seats");
  table.watch((state) => {
    const chips = state.seats.map((_, i) => {
      const seat = i + 1;
      return h(
        "li",
        { "data-seat": seat, "aria-current": state.turn === seat, class: state.out.includes(seat) && "out" },
        token(seat),
        h("span", { class: "who" }, h("b", {}, nameOf(state, seat)), h("small", {}, remarks(state, seat).join(", "))),
        state.result === String(seat) && icon("award"),
      );
    });
    fill(strip, chips);
  });
}

/**
 * @param {import("./state.js").State} state
 * @param {number} seat
 */
export function remarks(state, seat) {
  const { bot, standIn } = state.seats[seat - 1];
  return [
    state.mine.length === 1 && state.seat === seat && t("table.you"),
    sideOf(state, seat),
    bot && t(standIn ? "table.stand-in" : `level.${bot}`),
    state.status === "playing" && state.out.includes(seat) && t("table.out"),
    state.result === String(seat) && t("table.winner"),
  ].filter(Boolean);
}
