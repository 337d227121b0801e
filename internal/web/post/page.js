// The page of play by post. Its fragment says what it shows: nothing for the ways in, a new Duel, or a letter.

import { ApiError, api } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { tableFrom } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { beginDuel, isNewDuel, newDuel } from "./drawing.js";
import { showLetter } from "./letter.js";

const pasted = find("#pasted", HTMLTextAreaElement);
let turns = 0;

/** @param {string} fragment */
async function viewOf(fragment) {
  if (fragment === "") return [];
  if (isNewDuel(fragment)) return beginDuel(fragment);
  return showLetter(await api("POST", "/post/read", { link: fragment }));
}

async function show() {
  const turn = ++turns;
  if (location.hash === "#duel") history.replaceState(null, "", newDuel());
  /** @type {import("../lib/dom.js").Leaf[]} */
  let view = [];
  let refusal = "";
  try {
    view = await viewOf(location.hash);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status > 0 && error.status < 429) refusal = error.message;
    else view = [failure(error)];
  }
  // On a slow line, the answer for an earlier fragment may come last.
  if (turn !== turns) return;
  fill(find("#letter"), view);
  find("#desk").hidden = view.length > 0;
  find("#refusal").textContent = refusal;
  if (turn > 1) find("h1").focus();
}

/**
 * Tells of a failure that is no fault of the link's.
 * @param {ApiError} error
 */
function failure(error) {
  return h(
    "div",
    { class: "note bad row spread", role: "alert" },
    error.message,
    h("button", { onclick: show }, t("post.retry")),
  );
}

async function openPasted() {
  const { code } = await api("POST", "/post/read", { link: pasted.value });
  pasted.value = "";
  if (location.hash === `#${code}`) await show();
  else location.hash = code;
}

async function walkFirst() {
  location.assign(`${await tableFrom("/tables", { game: "labyrinth", seats: 1 })}#post`);
}

find("#paste").addEventListener("submit", guarded(openPasted));
find("#walk-first").addEventListener("click", guarded(walkFirst));
// The masthead's link to #main would take the letter out of the address.
find(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  find("#main").focus();
});
addEventListener("hashchange", show);
// A page that the browser kept would not know of a walk that was made since.
addEventListener("pageshow", (event) => event.persisted && show());
await show();
