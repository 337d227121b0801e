// Asks what a real die shows.

import { die, inline } from "../boards/icons.js";
import { h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { shortcut } from "../lib/keys.js";
import { announce } from "../lib/notify.js";
import { nameOf, say } from "../table/state.js";

/** @type {import("../table/page.js").Part} */
export default function realDie(table, page) {
  const question = h("p", { id: "die-question" });
  const face = (/** @type {number} */ dice) => {
    const onclick = guarded(() => table.call("POST", "/dice", { ...table.seen, dice }));
    return h("button", { "aria-label": dice, "aria-keyshortcuts": dice, onclick }, inline(die(dice)));
  };
  const faces = Array.from({ length: page.die }, (_, i) => face(i + 1));
  const tray = h(
    "div",
    { id: "die", class: "card", role: "group", "aria-labelledby": question.id },
    question,
    h("div", {}, faces),
  );
  page.stage.append(tray);

  table.watch((state) => {
    tray.hidden = state.status !== "playing" || state.paused || state.dice > 0;
    const asked = question.textContent;
    const key = state.mine.includes(state.turn) ? "device.die" : "device.die.bot";
    say(question, state, tray.hidden ? "" : t(key, { Name: nameOf(state, state.turn) }));
    if (!tray.hidden && question.textContent !== asked) announce(question.textContent);
  });

  document.addEventListener("keydown", (event) => {
    const pressed = faces[Number(shortcut(event)) - 1];
    if (!pressed || tray.hidden) return;
    event.preventDefault();
    if (!event.repeat) pressed.click();
  });
}
