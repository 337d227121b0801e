// The strip of players.

import { fill, find, h, icon } from "../lib/dom.js";
import { botName, botTitle, face } from "../lib/faces.js";
import { t } from "../lib/i18n.js";
import { avatarOf, helpDiffers, nameTag, sideOf } from "./state.js";

/** @type {import("./page.js").Part} */
export default function seats(table) {
  const strip = find("#seats");
  table.watch((state) => {
    const chips = state.seats.map((_, i) => {
      const seat = i + 1;
      return h(
        "li",
        { "data-seat": seat, "aria-current": state.turn === seat, class: state.out.includes(seat) && "out" },
        avatarOf(state, seat),
        h("span", { class: "who" }, nameTag(state, seat), h("small", {}, remarks(state, seat).join(", "))),
        hasWon(state, seat) && icon("award"),
      );
    });
    fill(strip, chips);
    showRival(state);
  });
}

/**
 * A small screen has no place for the strip, and introduces a lone bot beside the status line.
 * @param {import("./state.js").State} state
 */
function showRival(state) {
  const [seat, another] = state.seats.flatMap(({ bot, standIn }, i) => (bot && !standIn ? [i + 1] : []));
  const badge = find("#rival");
  badge.hidden = !seat || Boolean(another);
  if (badge.hidden) return;
  const { bot } = state.seats[seat - 1];
  badge.dataset.seat = String(seat);
  fill(badge, face(bot), h("span", {}, nameTag(state, seat), h("small", {}, botTitle(bot))));
}

/**
 * @param {import("./state.js").State} state
 * @param {number} seat
 */
export function remarks(state, seat) {
  const { bot, standIn, help } = state.seats[seat - 1];
  return [
    state.mine.length === 1 && state.seat === seat && t("table.you"),
    sideOf(state, seat),
    bot && (standIn ? t("table.stand-in", { Name: botName(bot) }) : botTitle(bot)),
    help && helpDiffers(state) && t(`setup.${help}`).toLowerCase(),
    state.status === "playing" && state.out.includes(seat) && t("table.out"),
    hasWon(state, seat) && t("table.winner"),
  ].filter(Boolean);
}

/**
 * Whoever plays alone has beaten nobody.
 * @param {import("./state.js").State} state
 * @param {number} seat
 */
const hasWon = (state, seat) => state.result === String(seat) && state.seats.length > 1;
