// The switches and the menu in every page's masthead. The server keeps the choices, so a page arrives as it should be.

import { api } from "./api.js";
import { find } from "./dom.js";
import { guarded } from "./forms.js";
import { complain } from "./notify.js";

const root = document.documentElement;
const themeButton = find("#theme");
const language = find("#language");
const menuButton = find("[aria-controls=menu]");
const menu = find("#menu");

/** @type {Promise<unknown>} Choices are sent one after another, so that the last one stays. */
let sent = Promise.resolve();

/**
 * @param {"lang" | "theme"} name
 * @param {string} value
 */
function prefer(name, value) {
  const send = () => api("PUT", `/preferences/${name}`, { value });
  sent = sent.then(send, send);
  return sent;
}

function isDark() {
  return root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

themeButton.ariaPressed = String(isDark());
themeButton.addEventListener("click", () => {
  root.dataset.theme = isDark() ? "light" : "dark";
  themeButton.ariaPressed = String(isDark());
  prefer("theme", root.dataset.theme).catch(complain);
});

language.addEventListener(
  "click",
  guarded(async () => {
    await prefer("lang", language.lang);
    const address = new URL(location.href);
    address.searchParams.delete("lang");
    history.replaceState(null, "", address);
    location.reload();
  }),
);

// The menu would be a popover, but iOS 16 has none.

/** @param {boolean} shown */
export function showMenu(shown) {
  menu.hidden = !shown;
  menuButton.ariaExpanded = String(shown);
}

menuButton.addEventListener("click", () => showMenu(menuButton.ariaExpanded !== "true"));
root.addEventListener("pointerdown", (event) => {
  if (!event.composedPath().includes(find(".masthead"))) showMenu(false);
});
root.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || menu.hidden) return;
  showMenu(false);
  menuButton.focus();
});
