// What the host says and shows, beyond the server's sentence for each move.

import { h, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { nameOf } from "../table/state.js";

/** @typedef {import("../table/state.js").State} State */

/**
 * A move in small type over its reply in large.
 * @param {State} state
 * @param {import("../table/state.js").Move} move
 */
export function told(state, { seat, text = "" }) {
  // The sentence begins with the name, which may have a full stop of its own.
  const stop = text.indexOf(". ", nameOf(state, seat).length) + 1;
  const [deed, reply] = stop ? [text.slice(0, stop), text.slice(stop + 1)] : ["", text];
  return h("p", { class: "told" }, deed && h("span", {}, token(seat), " ", deed, " "), h("strong", {}, reply));
}

/**
 * Calls the player to move, or tells the result. Nobody calls a bot, or a lone player.
 * @param {State} state
 */
export function call(state) {
  if (state.status === "over") return state.resultText || t("table.unfinished");
  if (state.seats.length === 1 || !state.mine.includes(state.turn)) return "";
  const { extra } = state.scene.stage;
  const Name = nameOf(state, state.turn);
  return extra > 0 ? t("phone.call.extra", { Name, Count: extra }) : t("phone.call", { Name });
}

/**
 * What the players are told of the maze before the first move.
 * @param {import("../boards/labyrinth.js").Stage} stage
 */
export function brief({ cols, rows, pits, arsenals, robbers, river }) {
  const things = Object.entries({ pits, arsenals, robbers, river })
    .filter(([, Count]) => Count > 0)
    .map(([name, Count]) => t(`phone.brief.${name}`, { Count }));
  return `${[t("phone.brief", { Cols: cols, Rows: rows }), ...things].join(", ")}.`;
}
