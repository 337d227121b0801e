// Set phrases and reactions, between the people at a table.

import { api } from "../lib/api.js";
import { fill, find, h, icon, token } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { lang, t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { keep, recall } from "../lib/prefs.js";
import { hasCompany, nameOf, nameTag } from "../table/state.js";

/** @typedef {{id: string, text: string, picture?: string}} Phrase */
/** @typedef {import("../table/table.js").Table} Table */

const shownMs = 5000;
const mostShown = 3;

let muted = recall("talk-muted", /** @type {boolean} */ (false));

/** @type {Phrase[] | undefined} */
let known;

async function phrases() {
  known ??= /** @type {Phrase[]} */ ((await api("GET", `/talk?lang=${lang}`)).phrases);
  return known;
}

/** @type {import("../table/page.js").Part} */
export default function talk(table) {
  const bubbles = h("div", { id: "bubbles", "aria-hidden": true });
  const button = h("button", { id: "talk", class: "quiet", "aria-haspopup": "dialog" }, icon("talk"));
  const showMuting = () => {
    button.title = t(muted ? "talk.muted" : "talk.open");
    button.ariaLabel = button.title;
    button.classList.toggle("muted", muted);
    if (muted) fill(bubbles);
  };
  const open = guarded(async () => choose(table, await phrases(), showMuting));
  button.addEventListener("click", open);
  showMuting();
  find(".table-head p").after(button);
  document.body.append(bubbles);

  table.watch((state) => {
    button.hidden = !hasCompany(state) || state.seats.filter(({ name }) => name).length < 2;
  });
  table.addEventListener("talk", async (event) => {
    if (muted) return;
    const { seat, phrase: id } = /** @type {CustomEvent<{seat: number, phrase: string}>} */ (event).detail;
    const phrase = (await phrases().catch(() => [])).find((phrase) => phrase.id === id);
    if (phrase) show(bubbles, table.state, seat, phrase);
  });
}

/**
 * Lays a remark over the page for a few seconds, in place of the seat's last one.
 * @param {HTMLElement} bubbles
 * @param {import("../table/state.js").State} state
 * @param {number} seat
 * @param {Phrase} phrase
 */
function show(bubbles, state, seat, { text, picture }) {
  const words = h("span", { class: picture ? "reaction" : "" }, picture ?? text);
  const bubble = h("p", { "data-seat": seat }, token(seat), nameTag(state, seat), words);
  bubbles.querySelector(`:scope > [data-seat="${seat}"]`)?.remove();
  bubbles.append(bubble);
  if (bubbles.childElementCount > mostShown) bubbles.firstElementChild?.remove();
  setTimeout(() => bubble.remove(), shownMs);
  announce(`${nameOf(state, seat)}: ${text}`);
}

/**
 * @param {Table} table
 * @param {Phrase[]} all
 * @param {() => void} showMuting
 */
function choose(table, all, showMuting) {
  const dialog = h("dialog", { id: "phrases", "aria-label": t("talk.open") });
  const choices = all.map(({ id, text, picture }) => {
    const say = guarded(() => {
      dialog.close();
      return table.call("POST", "/talk", { phrase: id });
    });
    return picture
      ? h("button", { class: "reaction", "aria-label": text, title: text, onclick: say }, picture)
      : h("button", { onclick: say }, text);
  });
  const mute = h("input", { type: "checkbox", checked: muted });
  const applyMuting = () => {
    for (const choice of choices) choice.disabled = muted;
    showMuting();
  };
  mute.addEventListener("change", () => {
    muted = mute.checked;
    keep("talk-muted", muted);
    applyMuting();
  });
  applyMuting();

  const close = h("button", { class: "quiet", "aria-label": t("talk.close"), onclick: () => dialog.close() });
  const foot = h("div", { class: "row spread" }, h("label", {}, mute, t("talk.mute")), fill(close, icon("close")));
  dialog.append(h("div", {}, choices, foot));
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
