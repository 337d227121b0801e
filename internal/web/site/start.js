// Opens a table. Any page that loads this gets working "play the computer" buttons: <button data-play="GAME">.

import { fill, h } from "../lib/dom.js";
import { face, introduce } from "../lib/faces.js";
import { guarded } from "../lib/forms.js";
import { tableFrom } from "../lib/guest.js";
import { recall } from "../lib/prefs.js";
import { suitedLevel } from "./rival.js";

/**
 * Makes a table and goes to it.
 * @param {object} plan the body of POST /tables
 * @param {string} [name] the guest's
 */
export async function openTable(plan, name) {
  location.assign(await tableFrom("/tables", plan, { name }));
}

/** The level that was last chosen in this browser. A newcomer gets the gentlest. */
export function usualLevel() {
  return recall("level", "gentle");
}

for (const button of document.querySelectorAll("[data-play]")) {
  const game = button.getAttribute("data-play") ?? "";
  const draw = button.hasAttribute("data-draws");
  const label = button.textContent;
  const rival = () => suitedLevel(game) ?? usualLevel();
  const show = () => fill(button, face(rival()), h("span", {}, label, " ", h("small", {}, introduce(rival()))));
  show();
  // After Back, the game that was just played may have changed the rival.
  addEventListener("pageshow", show);
  button.addEventListener(
    "click",
    guarded(() => openTable({ game, seats: 2, bots: { 2: rival() }, draw })),
  );
}
