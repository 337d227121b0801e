// The strip of players, with the clock on whoever is to move.

import { fill, find, h, icon, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { countdown } from "../lib/time.js";
import { nameOf, sideOf, waitsForMe } from "./state.js";

const tickMs = 250;
const hurryMs = 10_000;

/** @type {import("./page.js").Part} */
export default function seats(table) {
  const strip = find("#seats");
  const clock = h("span", { class: "clock", role: "timer" });

  const tick = () => {
    const left = table.state.left - table.age;
    const hurry = clock.isConnected && left < hurryMs;
    if (hurry && !clock.classList.contains("hurry") && waitsForMe(table.state)) announce(t("table.hurry"));
    clock.classList.toggle("hurry", hurry);
    clock.textContent = countdown(left);
  };
  if (table.state.clock > 0) setInterval(tick, tickMs);

  table.watch((state) => {
    const chips = state.seats.map((_, i) => {
      const seat = i + 1;
      const moving = state.turn === seat;
      return h(
        "li",
        { "data-seat": seat, "aria-current": moving, class: state.out.includes(seat) && "out" },
        token(seat),
        h("span", { class: "who" }, h("b", {}, nameOf(state, seat)), h("small", {}, remarks(state, seat).join(", "))),
        moving && state.left > 0 && clock,
        state.result === String(seat) && icon("award"),
      );
    });
    fill(strip, chips);
    tick();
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
