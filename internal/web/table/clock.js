// The time left for the move in hand. The server keeps the clock; this only shows it.

import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { countdown } from "../lib/time.js";
import { waitsForMe } from "./state.js";

const tickMs = 250;
const hurryMs = 10_000;
// By then the server has told what the clock did, unless the line is dead.
const overdueMs = 1500;

/** @type {import("./page.js").Part} */
export default function clock(table) {
  if (table.state.clock === 0) return;
  const face = find("#clock");
  let wasOverdue = false;
  const tick = () => {
    const { state } = table;
    const left = state.left - table.age;
    face.hidden = state.left === 0;
    const hurry = !face.hidden && left < hurryMs;
    if (hurry && !face.classList.contains("hurry") && waitsForMe(state)) announce(t("table.hurry"));
    face.classList.toggle("hurry", hurry);
    face.textContent = countdown(left);
    const overdue = !face.hidden && left < -overdueMs;
    if (overdue && !wasOverdue) table.checkLine();
    wasOverdue = overdue;
  };
  setInterval(tick, tickMs);
  table.watch(tick);
}
