// A tap on the board, or the space bar, skips the wait for the bots. A tip says so, until it has been tried.

import { h, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { shortcut } from "../lib/keys.js";
import { keep, recall } from "../lib/prefs.js";

/** Bots that are done this soon keep nobody waiting. */
const briskMs = 800;

/** @type {import("./page.js").Part} */
export default function hurry(table, page) {
  let askedAt = -1;
  const botIsToMove = () => {
    const { status, paused, seat, seats, turn } = table.state;
    return status === "playing" && !paused && seat > 0 && Boolean(seats[turn - 1]?.bot);
  };
  const tip = h("p", { id: "hurry", class: "note", "aria-hidden": true, hidden: true }, t("hurry.tip"));
  page.stage.append(tip);
  let timer = 0;
  table.watch(() => {
    if (botIsToMove() && !recall("hurried", false)) {
      timer ||= setTimeout(() => set(tip, { hidden: false }), briskMs);
      return;
    }
    clearTimeout(timer);
    timer = 0;
    tip.hidden = true;
  });
  const ask = () => {
    const { seq } = table.state;
    if (!botIsToMove() || seq === askedAt) return;
    askedAt = seq;
    // Only a tap that followed the tip shows that it was understood.
    if (!tip.hidden) keep("hurried", true);
    // If this is lost, the bots move a moment later all the same.
    table.call("POST", "/hurry", { seq }).catch(() => {});
  };
  // Not on pointerdown: the turn could come back under the finger, and its click would be a move.
  page.stage.addEventListener("click", ask, true);
  addEventListener("keydown", (event) => {
    if (event.target !== document.body || !shortcut(event) || event.key !== " " || !botIsToMove()) return;
    event.preventDefault();
    ask();
  });
}
