// The mazes of past days: a tap on a leaf of the calendar begins one.

import { find } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { tableFrom } from "../lib/guest.js";
import { spellDays } from "./days.js";

/** The bot may first have to walk a maze that nobody has played. */
const patienceMs = 45_000;

spellDays("short");
find(".leaves").addEventListener("click", guarded(play));

/** @param {Event} event */
async function play({ target }) {
  const leaf = /** @type {Element} */ (target).closest("button");
  if (!leaf) return;
  leaf.ariaBusy = "true";
  try {
    location.assign(await tableFrom(`/daily/past/${leaf.value}`, undefined, { timeoutMs: patienceMs }));
  } finally {
    leaf.ariaBusy = "false";
  }
}
