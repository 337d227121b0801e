// The line that says what the table waits for, and the slip that says when the server is not heard.

import { find, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isCancelled, isReplaced, nameOf, say, waitsForMe } from "./state.js";

// Most cuts mend sooner than this, and need not be seen.
const graceMs = 1200;
// A move that is answered sooner than this would only make the line flicker.
const blinkMs = 150;

/** @type {import("./page.js").Part} */
export default function status(table, page) {
  const line = find("#status");
  const root = find("#table");
  const show = () => {
    say(line, table.state, table.sending ? t("table.sending") : statusText(table.state));
    line.classList.toggle("marked", waitsForMe(table.state) && !table.sending);
  };
  table.addEventListener("sending", () => setTimeout(show, blinkMs));
  table.watch((state) => {
    show();
    Object.assign(root.dataset, { status: state.status, seq: state.seq, turn: state.turn, mine: state.seat });
  });
  page.notices.append(offlineSlip(table));
}

/** @param {import("./table.js").Table} table */
export function offlineSlip(table) {
  const slip = h("p", { id: "offline", class: "note bad", role: "status" });
  const show = () => {
    const timed = table.state.left > 0 && !table.state.paused;
    slip.textContent = table.connected ? "" : t(timed ? "table.offline.clock" : "table.offline");
  };
  table.addEventListener("line", () => setTimeout(show, table.connected ? 0 : graceMs));
  return slip;
}

/** @param {import("./state.js").State} state */
export function statusText(state) {
  if (state.status === "over") return t(isCancelled(state) ? "table.cancelled" : "table.over");
  if (state.paused) return t("table.paused");
  if (state.status === "waiting") return t(waitsForMe(state) ? "table.draw-now" : "table.waiting");
  const Name = nameOf(state, state.turn);
  if (waitsForMe(state) && state.mine.length === 1) return t("table.your-turn");
  if (state.out.includes(state.seat)) return t("table.turn-while-out", { Name });
  const watching = (state.seat === 0 && !(state.owner && state.host)) || isReplaced(state);
  return t(watching ? "table.turn-while-watching" : "table.turn", { Name });
}
