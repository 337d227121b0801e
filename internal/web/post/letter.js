// A letter, with the one thing that its reader should do next.

import { url } from "../lib/api.js";
import { embedded, h, icon, svg } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { tableFrom } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { named } from "../lib/names.js";
import { copy } from "../lib/notify.js";
import { showInForce } from "../site/in-force.js";
import { nameField } from "./challenge.js";
import { drawingBoard } from "./drawing.js";

/** @typedef {{name: string, score: string, picture?: string}} Walk */
/** @typedef {import("../lib/dom.js").Leaf} Leaf */

/**
 * api/openapi.yaml describes every field.
 * @typedef {object} Letter
 * @property {string} code
 * @property {string} game
 * @property {number} cols
 * @property {number} rows
 * @property {"draw" | "walk" | "send" | "compare"} step
 * @property {string} from
 * @property {string} to
 * @property {boolean} stranger
 * @property {string} [table]
 * @property {string} [link]
 * @property {{viewBox: string, path: string}} [qr]
 * @property {string} [verdict]
 * @property {Walk[]} walks
 * @property {Record<string, string>} [fields]
 */

/**
 * @param {Letter} letter
 * @returns {Promise<Leaf[]>}
 */
export async function showLetter(letter) {
  const steps = { draw, walk, send, compare };
  return [...(await steps[letter.step](letter)), h("p", {}, h("a", { href: "#" }, t("post.another")))];
}

/** @type {(key: string, letter: Letter) => HTMLElement} */
const about = (key, { from, to, cols, rows }) =>
  named(t(key, { From: from, To: to, Size: `${cols}×${rows}` }), from, to);

/** @param {Letter} letter */
const scores = ({ walks }) =>
  walks.map(({ name, score }) => h("p", {}, h("b", { translate: "no" }, `${name}: `), score));

/** @param {...import("../lib/dom.js").Child} children */
const card = (...children) => h("section", { class: "card stack" }, ...children);

/**
 * Goes to the table that the guest has for a letter.
 * @param {string} route
 * @param {{link: string, maze?: string}} body
 * @param {{name?: string, page?: string}} options
 */
async function goToTable(route, body, { name, page = "" }) {
  location.assign((await tableFrom(route, body, { name })) + page);
}

/** @param {Letter} letter */
async function draw(letter) {
  const { field, input } = nameField();
  const handIn = (/** @type {string} */ maze) =>
    goToTable("/post/walks", { link: letter.code, maze }, { name: input.value });
  return [
    card(
      h("h2", {}, about("post.draw", letter)),
      h("p", {}, t("post.draw.about")),
      h("div", { class: "sender" }, field),
    ),
    await drawingBoard(letter.code, letter, handIn),
  ];
}

/** @param {Letter} letter */
function walk(letter) {
  const { game, table, to, stranger } = letter;
  const { field, input } = nameField();
  // An answer names its reader already.
  const asksName = !table && !to;
  const begin = () => goToTable("/post/walks", { link: letter.code }, { name: asksName ? input.value : "" });
  const rules = h("div");
  showInForce(rules, embedded("data").house ?? [], letter.fields ?? {});
  return [
    h(
      "form",
      { class: "card stack", onsubmit: guarded(begin) },
      h("h2", {}, about(`post.walk.${game}`, letter)),
      h("p", {}, about(`post.walk.${game}.about`, letter)),
      rules,
      scores(letter),
      to && stranger && !table ? h("p", { class: "note" }, about("post.walk.stranger", letter)) : null,
      asksName && h("div", { class: "sender" }, field),
      h("p", { class: "note bad", role: "alert" }),
      h(
        "div",
        { class: "row" },
        h("button", { class: "primary" }, icon("play"), t(table ? "post.continue" : "post.enter")),
        h("a", { href: url(`/guide/${game}`) }, t("post.learn")),
      ),
    ),
  ];
}

/** @param {Letter} letter */
function send(letter) {
  const message = letter.to ? "answer" : letter.game;
  return [
    card(
      h("h2", {}, t(letter.to ? "post.send.back" : "post.send")),
      h("p", {}, about(`post.send.${message}`, letter)),
      scores(letter),
      sending(letter, message),
    ),
  ];
}

/** @param {Letter} letter */
function compare(letter) {
  const { game, link, stranger } = letter;
  const walks = h("div", { class: "walks" }, letter.walks.map(figure));
  // Somebody else in the family's chat may yet want to walk this maze.
  const folded = stranger && game === "labyrinth";
  const review = guarded(() => goToTable("/post/records", { link: letter.code }, { page: "/review" }));
  return [
    h("h2", { class: "verdict-line" }, named(letter.verdict ?? "", ...letter.walks.map(({ name }) => name))),
    folded ? h("details", {}, h("summary", {}, t("post.compare.show")), walks) : walks,
    link ? card(h("p", {}, about("post.send.last", letter)), sending(letter, "last")) : null,
    game === "duel" &&
      h(
        "div",
        { class: "row" },
        h("button", { class: link ? "" : "primary", onclick: review }, icon("search"), t("post.review")),
      ),
  ];
}

/** @param {Walk} walk */
function figure({ name, score, picture = "" }) {
  const image = h("img", {
    src: `data:image/svg+xml,${encodeURIComponent(picture)}`,
    alt: t("post.picture", { Name: name }),
  });
  return h(
    "figure",
    {},
    image,
    h("figcaption", {}, h("b", { translate: "no" }, name), h("span", { class: "small" }, score)),
  );
}

/**
 * The ways to send the reader's own letter.
 * @param {Letter} letter
 * @param {string} message which words go with the link
 */
function sending({ link = "", qr }, message) {
  const shares = "share" in navigator;
  const share = () =>
    navigator
      .share({ text: t(`post.message.${message}`), url: link })
      .catch((error) => (error.name === "AbortError" ? undefined : copy(link)));
  const label = t("post.qr");
  return [
    h(
      "div",
      { class: "row" },
      shares && h("button", { class: "primary", onclick: share }, icon("share"), t("post.share")),
      h("button", { class: shares ? "" : "primary", onclick: () => copy(link) }, icon("copy"), t("ui.copy")),
      h("input", { id: "link", class: "grow", readonly: true, value: link, "aria-label": t("post.link") }),
    ),
    h("p", { class: "small faint" }, t("post.send.paste")),
    qr &&
      h(
        "details",
        {},
        h("summary", {}, label),
        svg("svg", { class: "qr", viewBox: qr.viewBox, role: "img", "aria-label": label }, svg("path", { d: qr.path })),
      ),
  ];
}
