// What a page that is one screen does about a small one.

import { showMenu } from "./chrome.js";
import { find } from "./dom.js";

/** Whether the screen has room for more than the game. The style sheets ask the same. */
export const roomy = matchMedia("(width >= 60rem) and (height >= 36rem)");

/**
 * Keeps the page's `#rest`, all that is not the game, in the masthead's menu while there is no room for it.
 * @returns {() => void} to be called when the page becomes a `.screenful`, or stops being one
 */
export function foldRest() {
  const [rest, menu] = [find("#rest"), find("#menu")];
  const home = /** @type {HTMLElement} */ (rest.parentElement);
  const arrange = () => {
    const folded = home.classList.contains("screenful") && !roomy.matches;
    if (folded === (rest.parentElement === menu)) return;
    if (folded) menu.prepend(rest);
    else home.append(rest);
  };
  roomy.addEventListener("change", arrange);
  arrange();

  // What an action brings about is on the table. A switch shows its own state.
  const isAction = (/** @type {EventTarget} */ part) =>
    part instanceof Element && part.matches("button:not(.quiet, [aria-pressed])");
  rest.addEventListener("click", (event) => event.composedPath().some(isAction) && showMenu(false));
  return arrange;
}
