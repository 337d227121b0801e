// Ways to tell the player something, and to ask.

import { find, h } from "./dom.js";
import { t } from "./i18n.js";

const toastMs = 6000;
const keptAnnouncements = 10;

/**
 * Shows a slip of paper for a few seconds, and has screen readers read it. Returns the slip.
 * @param {string} text
 * @param {"" | "good" | "bad"} [tone]
 */
export function toast(text, tone = "") {
  const slip = h("p", { class: `note ${tone}` }, text);
  find("#toasts").replaceChildren(slip);
  setTimeout(() => slip.remove(), toastMs);
  return slip;
}

/**
 * Shows why something failed.
 * @param {unknown} error
 */
export function complain(error) {
  toast(error instanceof Error ? error.message : String(error), "bad");
}

/**
 * Has screen readers read a sentence, after those before it.
 * @param {string} text
 */
export function announce(text) {
  const log = find("#announcements");
  log.append(h("p", {}, text));
  if (log.childElementCount > keptAnnouncements) log.firstElementChild?.remove();
}

/**
 * Asks a question in a dialog.
 * @param {string | HTMLElement} question
 * @param {string} yes the label of the button that agrees
 * @param {...import("./dom.js").Child} details
 * @returns {Promise<boolean>}
 */
export function ask(question, yes, ...details) {
  const title = h("h2", {}, question);
  const dialog = h("dialog", { "aria-label": title.textContent });
  const buttons = h(
    "div",
    { class: "row" },
    h("button", { class: "primary", value: "yes" }, yes),
    h("button", { type: "button", onclick: () => dialog.close() }, t("ui.cancel")),
  );
  dialog.append(h("form", { method: "dialog", class: "stack" }, title, ...details, buttons));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/**
 * Copies text, also over plain HTTP, where browsers hide the clipboard's API.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const focused = document.activeElement;
    const holder = h("textarea", { class: "visually-hidden", readonly: true }, text);
    (document.querySelector("dialog[open]") ?? document.body).append(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!copied) return toast(t("ui.copy-failed"), "bad");
  }
  toast(t("ui.copied"), "good");
}
