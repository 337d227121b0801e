// The questions that the companion asks: what the host said, and which move is meant.

import { replyGlyph } from "../boards/labyrinth/explorer.js";
import { fill, find, h, icon, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { named } from "../lib/names.js";

/** @typedef {import("./logbook.js").Entry} Entry */
/** @typedef {import("./logbook.js").Choice} Choice */
/** @typedef {import("../lib/dom.js").Child} Child */

/** So many buttons fit on the smallest screen. */
const mostReplies = 14;

/** @type {Node | null} where the latest run of quick taps began */
let firstTap = null;
document.addEventListener(
  "click",
  ({ detail, target }) => {
    if (detail <= 1 && target instanceof Node) firstTap = target;
  },
  true,
);

/**
 * Shows a slip at the foot of the screen, and returns what is picked on it, or undefined if it is closed.
 * @template T
 * @param {Child} title
 * @param {(picks: (value: T) => (event: MouseEvent) => void) => Child} content
 * @returns {Promise<T | undefined>}
 */
export function pick(title, content) {
  const heading = h("h2", {}, title);
  const dialog = h("dialog", { class: "slip", "aria-label": heading.textContent });
  /** @type {T | undefined} */
  let picked;
  const picks = (/** @type {T} */ value) => (/** @type {MouseEvent} */ event) => {
    // The second half of a double tap lands on whatever has just opened under the finger.
    if (event.detail > 1 && !dialog.contains(firstTap)) return;
    picked = value;
    dialog.close();
  };
  const close = { class: "quiet", "aria-label": t("ui.cancel"), onclick: () => dialog.close() };
  fill(dialog, h("header", {}, heading, h("button", close, icon("close"))), content(picks));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(picked);
    });
  });
}

/** Whether a tap only repeats one that has just closed a slip. */
export function isEcho(/** @type {MouseEvent} */ { detail }) {
  return detail > 1 && firstTap instanceof Element && !firstTap.isConnected && Boolean(firstTap.closest(".slip"));
}

/**
 * A button for each reply. Of too many, those that begin alike wait behind their first word.
 * @param {Choice} choice
 * @param {string[]} players
 * @param {(reply: string) => (event: MouseEvent) => void} picks
 * @param {string} [present] the reply that stands in the log
 */
export function replyButtons({ replies }, players, picks, present) {
  const group = h("div", { class: "replies", role: "group", "aria-label": t("companion.said") });
  /** @type {(said: Choice["replies"][number], onclick?: (event: MouseEvent) => void) => HTMLElement} */
  const button = ({ reply, label }, onclick) =>
    h(
      "button",
      { "data-reply": reply, disabled: !onclick && reply === present, onclick: onclick ?? picks(reply) },
      reply && replyGlyph(reply),
      named(label, ...players),
      onclick && icon("next"),
    );
  const stemOf = (/** @type {{reply: string}} */ { reply }) => reply.split(",")[0];
  const stem = (/** @type {Choice["replies"][number]} */ said) => {
    const alike = replies.filter((other) => stemOf(other) === said.reply).map((other) => button(other));
    const unfold = () => find("button:enabled", HTMLElement, fill(group, alike)).focus();
    return alike.length > 1 ? button(said, unfold) : button(said);
  };
  const stems = replies.filter((said) => stemOf(said) === said.reply);
  return fill(group, replies.length > mostReplies ? stems.map(stem) : replies.map((said) => button(said)));
}

/**
 * A move with its number.
 * @param {Entry} entry
 * @param {string[]} players
 */
export function moveWords({ seq, seat, text }, players) {
  return [h("small", {}, seq), token(seat), named(text, ...players)];
}

/**
 * Asks which of some moves is to be corrected.
 * @param {string} title
 * @param {Entry[]} entries
 * @param {string[]} players
 * @param {...Child} about
 * @returns {Promise<Entry | undefined>}
 */
export function pickMove(title, entries, players, ...about) {
  return pick(title, (picks) => {
    const item = (/** @type {Entry} */ entry) =>
      h("li", {}, h("button", { class: "move", onclick: picks(entry) }, moveWords(entry, players), icon("pencil")));
    return [h("div", { class: "about" }, ...about), h("ol", { class: "plain moves" }, entries.map(item))];
  });
}
