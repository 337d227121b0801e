// The open challenges, kept fresh, and the guest's own.

import { api, url } from "../lib/api.js";
import { embedded, fill, find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { guestName, signIn, tableFrom } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";
import { duration } from "../lib/time.js";

/**
 * @typedef {object} Challenge
 * @property {string} id
 * @property {string} name
 * @property {number} rating 0 while it is provisional
 * @property {string} title
 * @property {number} clock seconds for a move
 * @property {number} left ms until it expires
 * @property {string} [table] of the guest's own, once it is taken
 */

/** @typedef {{open: Challenge[], mine: Challenge | null}} Board */

const refreshMs = 2000;
const hour = 3600;

const name = find("#name", HTMLInputElement);
const form = find("#post");
const list = find("#challenges");
const own = find("#mine");

/** The guest's challenge as it is shown. @type {Challenge | null} */
let mine = null;
/** The last request. They go one at a time, so that a slow answer cannot undo a later one. */
let pending = Promise.resolve();

/** @param {Parameters<typeof api>} request one that is answered with the board */
function update(...request) {
  const send = async () => show(await api(...request), request[0] === "GET");
  pending = pending.then(send, send);
  return pending;
}

/**
 * @param {Board} board
 * @param {boolean} unasked whether the change is none of the guest's doing
 */
function show(board, unasked) {
  const waited = mine && !mine.table;
  // Only one who saw the challenge open is taken to its table, so that Back can return here.
  if (board.mine?.table && (waited || !unasked)) location.assign(url(`/t/${board.mine.table}`));
  if (waited && !board.mine && unasked) toast(t("lobby.ended"));
  const changed = board.mine?.id !== mine?.id || board.mine?.table !== mine?.table;
  mine = board.mine;
  if (changed) fill(own, mine && ownCard(mine));
  own.hidden = !mine;
  form.hidden = Boolean(mine && !mine.table);
  find("#naming").hidden = form.hidden;
  showOpen(board.open);
}

/**
 * A line that stays is left alone, since it may be under a finger or have the focus.
 * @param {Challenge[]} open
 */
function showOpen(open) {
  const shown = new Map([...list.children].map((line) => [line.id, line]));
  for (const challenge of open) if (!shown.delete(challenge.id)) list.append(openLine(challenge));
  for (const gone of shown.values()) gone.remove();
  find("#nobody").hidden = open.length > 0;
}

/** @param {Challenge} challenge */
function terms({ title, clock }) {
  return `${title} · ${t("lobby.clock", { Time: duration(clock) })}`;
}

/** @param {Challenge} challenge */
function openLine(challenge) {
  const take = guarded(async () => {
    location.assign(await tableFrom(`/challenges/${challenge.id}/take`, undefined, { name: name.value }));
  });
  const about = h(
    "span",
    { id: `about-${challenge.id}`, class: "grow" },
    h("b", { translate: "no" }, challenge.name),
    " ",
    challenge.rating > 0 && h("span", { class: "tag" }, t("lobby.rating", { Points: challenge.rating })),
    h("small", {}, terms(challenge)),
  );
  const button = h("button", { class: "primary", "aria-describedby": about.id, onclick: take }, t("lobby.take"));
  return h("li", { id: challenge.id, class: "card row" }, about, button);
}

/** @param {Challenge} challenge */
function ownCard(challenge) {
  if (challenge.table) {
    const go = h("a", { class: "button primary", href: url(`/t/${challenge.table}`) }, t("lobby.go"));
    return [h("h2", {}, t("lobby.taken")), h("p", {}, terms(challenge)), go];
  }
  const withdraw = guarded(() => update("DELETE", "/challenges/mine"));
  return [
    h("h2", {}, t("lobby.waiting")),
    h("p", {}, terms(challenge)),
    h("p", { class: "small" }, t(challenge.clock < hour ? "lobby.waiting.live" : "lobby.waiting.slow")),
    h("button", { onclick: withdraw }, t("lobby.withdraw")),
  ];
}

async function post() {
  const [game, preset] = find("#game", HTMLSelectElement).value.split(" ");
  await signIn(name.value);
  await update("POST", "/challenges", { game, preset, clock: Number(find("#pace", HTMLSelectElement).value) });
  own.querySelector("button")?.focus();
}

async function keepFresh() {
  const trouble = find("#trouble");
  try {
    // A poster must hear of a taker in a hidden tab too.
    if (!document.hidden || mine) await update("GET", "/challenges");
    trouble.textContent = "";
  } catch (error) {
    if (error instanceof Error && trouble.textContent !== error.message) trouble.textContent = error.message;
  }
  setTimeout(keepFresh, refreshMs);
}

name.value = guestName();
form.addEventListener("submit", guarded(post));
show(embedded("data"), true);
setTimeout(keepFresh, refreshMs);
