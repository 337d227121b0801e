// Takes back a mis-tap, if the table agrees.

import { h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { ask } from "../lib/notify.js";
import { say } from "../table/state.js";

/** @typedef {import("../table/state.js").State} State */

/** @param {import("../table/table.js").Table} table */
export function undoButton(table) {
  const undo = guarded(async () => {
    const [last = "", ...answers] = undone(table.state);
    const details = [
      say(h("p", { class: "note" }), table.state, last),
      answers.length > 0 && h("p", {}, t("device.undo.bots")),
    ];
    if (await ask(t("device.undo.ask"), t("device.undo.yes"), details)) {
      await table.call("POST", "/undo", table.seen);
    }
  });
  const button = h("button", { id: "undo", onclick: undo }, icon("undo"), t("device.undo"));
  table.watch((state) => {
    button.hidden = state.status !== "playing";
    button.disabled = undone(state).length === 0;
  });
  return button;
}

/**
 * The last move that a person made, and the bots' moves after it. Until a person moves, it is all the moves.
 * @param {State} state
 */
export function latestMoves({ moves, mine }) {
  const last = moves.findLastIndex((move) => mine.includes(move.seat));
  return moves.slice(Math.max(last, 0));
}

/**
 * What the server would take back, in words. A roll that was typed in counts as a step of its own.
 * @param {State} state
 */
function undone(state) {
  if (state.realDice && state.dice) return [t("device.undo.roll", { Roll: state.dice })];
  if (state.realDice) return state.moves.slice(-1).map((move) => move.text);
  const moves = latestMoves(state);
  return state.mine.includes(moves[0]?.seat) ? moves.map((move) => move.text) : [];
}
