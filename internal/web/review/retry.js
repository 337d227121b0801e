// "Try again from here": the way from a finished game to a practice table.

import { tableFrom } from "../lib/guest.js";

/**
 * @param {string} id of the finished table
 * @param {import("../table/state.js").Retry} place
 */
export async function tryAgain(id, place) {
  location.assign(await tableFrom(`/tables/${id}/retry`, place));
}
