// Keeps half-drawn mazes in the browser, for any of its tabs.

import { keep, recall } from "../../lib/prefs.js";

const name = "duel.drafts";
const draftsKept = 20;

/** @typedef {{table: string | undefined, seat: number}} Place a lesson has no table */
/** @typedef {Place & {text: string}} Draft */

/** @returns {Draft[]} */
const all = () => recall(name, []);

/** @type {(a: Place, b: Place) => boolean} */
export const samePlace = (a, b) => a.table === b.table && a.seat === b.seat;

/** @param {Place} place */
const textAt = (place) => all().find((draft) => samePlace(draft, place))?.text;

/** @param {Place} place */
export function recallDraft(place) {
  return textAt(place) ?? adopt(place);
}

/**
 * @param {Place} place
 * @param {string} text
 */
export function keepDraft(place, text) {
  if (textAt(place) === text) return true;
  const others = all().filter((draft) => !samePlace(draft, place));
  return keep(name, [...others, { ...place, text }].slice(-draftsKept));
}

/** @param {Place["table"]} table */
export function forgetDrafts(table) {
  const others = all().filter((draft) => draft.table !== table);
  if (others.length < all().length) keep(name, others);
}

/**
 * Takes over a draft of release 0.1, which kept it for one tab.
 * @param {Place} place
 */
function adopt(place) {
  const key = `draft ${place.table} ${place.seat}`;
  try {
    const text = sessionStorage.getItem(key);
    if (text && keepDraft(place, text)) sessionStorage.removeItem(key);
    return text;
  } catch {
    return null; // the browser keeps no storage
  }
}
