// Opens a table. Any page that loads this gets working "play the computer" buttons: <button data-play="GAME">.

import { api, url } from "../lib/api.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";
import { recall } from "../lib/prefs.js";

/**
 * Makes a table and goes to it.
 * @param {object} plan the body of POST /tables
 * @param {string} [name] the guest's
 */
export async function openTable(plan, name) {
  await signIn(name);
  const { id } = await api("POST", "/tables", plan);
  location.assign(url(`/t/${id}`));
}

/** The level that was last chosen in this browser. A newcomer gets the gentlest. */
export function usualLevel() {
  return recall("level", "easy");
}

for (const button of document.querySelectorAll("[data-play]")) {
  const game = button.getAttribute("data-play");
  const draw = button.hasAttribute("data-draws");
  button.addEventListener(
    "click",
    guarded(() => openTable({ game, seats: 2, bots: { 2: usualLevel() }, draw })),
  );
}
