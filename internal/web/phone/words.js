// What the host says and shows, beyond the server's sentence for each move.

import { counted, weapons } from "../boards/labyrinth/stage.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { withNames } from "../lib/names.js";
import { titleOf } from "../site/in-force.js";
import { inForce } from "../site/mix.js";
import { avatarOf, nameOf, say } from "../table/state.js";

/** @typedef {import("../table/state.js").State} State */
/** @typedef {import("../boards/labyrinth/stage.js").Stage} Stage */

/**
 * A move in small type over its reply in large.
 * @param {State} state
 * @param {import("../table/state.js").Move} move
 */
export function told(state, { seat, text = "" }) {
  // The sentence begins with the name, which may have a full stop of its own.
  const stop = text.indexOf(". ", nameOf(state, seat).length) + 1;
  const [deed, reply] = stop ? [text.slice(0, stop), text.slice(stop + 1)] : ["", text];
  const small = deed && h("span", {}, avatarOf(state, seat), " ", withNames(deed, [nameOf(state, seat)]), " ");
  return h("p", { class: "told" }, small, say(h("strong"), state, reply));
}

/**
 * Calls the player to move, after naming those whom a swamp holds back, or tells the result. Nobody calls a bot, or a
 * lone player.
 * @param {State} state
 */
export function call(state) {
  if (state.status === "over") return state.resultText || t("table.unfinished");
  /** @type {Stage} */
  const { explorers } = state.scene.stage;
  const skips = explorers.map(({ skipped }, i) => skipped && t("phone.call.skipped", { Name: nameOf(state, i + 1) }));
  const called = state.seats.length > 1 && state.mine.includes(state.turn);
  return [...skips, called && summons(state)].filter(Boolean).join(" ");
}

/** @param {State} state */
function summons(state) {
  /** @type {Stage} */
  const { explorers, extra, house } = state.scene.stage;
  const [Name, last] = [nameOf(state, state.turn), state.moves.at(-1)];
  if (extra > 0) return t("phone.call.extra", { Name, Count: extra });
  const sameTurn = last?.seat === state.turn && !explorers.some(({ skipped }) => skipped);
  return t(house.quick && sameTurn && last.action.split(" ")[0] in weapons ? "phone.call.quick" : "phone.call", {
    Name,
  });
}

/**
 * What the players are told of the maze before the first move.
 * @param {Stage} stage
 */
export function brief(stage) {
  const things = counted(stage).map(({ key, count }) => t(`phone.brief.${key}`, { Count: count }));
  return `${[t("phone.brief", { Cols: stage.cols, Rows: stage.rows }), ...things].join(", ")}.`;
}

/**
 * Names the house rules in force that {@link brief} leaves out, or returns "".
 * @param {State} state
 * @param {import("../site/mix.js").Rule[]} rules
 */
export function houseRules({ fields }, rules) {
  const titles = inForce(rules, fields).flatMap((rule) => (rule.drawn ? [] : titleOf(rule, fields[rule.key])));
  return titles.length > 0 ? `${[t("house.title"), ...titles].join(". ")}.` : "";
}
