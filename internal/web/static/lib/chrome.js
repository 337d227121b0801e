// The switches in every page's masthead. The server reads their cookies, so a page arrives in the right colours.

import { url } from "./api.js";
import { find } from "./dom.js";

const yearSeconds = 365 * 24 * 60 * 60;
const root = document.documentElement;
const themeButton = find("#theme");
const language = find("#language");

/**
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
  document.cookie = `${name}=${value}; path=${url("/")}; max-age=${yearSeconds}; samesite=lax`;
}

function isDark() {
  return root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

themeButton.ariaPressed = String(isDark());
themeButton.addEventListener("click", () => {
  root.dataset.theme = isDark() ? "light" : "dark";
  themeButton.ariaPressed = String(isDark());
  remember("theme", root.dataset.theme);
});

language.addEventListener("click", () => {
  remember("lang", language.lang);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  location.reload();
});
