// Lets a host hide the true maze at once, to share the screen. The board then shows what a spectator sees.

import { fill, find, h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chord, isTyping } from "../lib/keys.js";
import { announce } from "../lib/notify.js";
import { keep, recall } from "../lib/prefs.js";

/** @type {import("../table/page.js").Part} */
export default function veil(table, page) {
  const root = find("#table");
  const board = /** @type {(HTMLElement & {veiled?: boolean}) | null} */ (page.stage.querySelector(".board"));
  const hosts = table.state.owner && table.state.host !== "" && board && "veiled" in board;
  root.dataset.veil = "off";
  if (!hosts) return;

  // It is the browser's choice and not the table's, since the screen stays shared from one game to the next.
  // A waiting table shows its QR code to the players, and the last of them starts the game while still looking.
  let veiled = table.state.status === "waiting" || recall("veiled", /** @type {boolean} */ (false));
  keep("veiled", veiled);
  const words = h("span", { class: "grow" });
  const button = h("button", { class: "small", "aria-keyshortcuts": "H", onclick: () => toggle() });
  const slip = h("div", { class: "note row veil" }, words, button);
  page.stage.prepend(slip);

  const show = () => {
    // After the end the maze is everybody's, unless the table is sealed.
    slip.hidden = table.state.reveal !== null;
    const mode = veiled && !slip.hidden ? "on" : "off";
    board.veiled = mode === "on";
    root.dataset.veil = mode;
    words.textContent = t(`veil.${mode}`);
    fill(button, icon("eye"), t(`veil.${mode}.button`), h("kbd", { "aria-hidden": true }, "H"));
  };
  const toggle = () => {
    veiled = !veiled;
    keep("veiled", veiled);
    show();
    announce(words.textContent ?? "");
  };
  document.addEventListener("keydown", (event) => {
    if (!isTyping(event) && ["h", "Shift+h"].includes(chord(event)) && !event.repeat && !slip.hidden) toggle();
  });
  table.watch((state, before) => (!before || state.reveal !== before.reveal) && show());
}
