// What both editors' pages have.

import { find } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { ask } from "../lib/notify.js";
import { Bench } from "./bench.js";
import { files } from "./files.js";
import { forecast } from "./forecast.js";
import { Library } from "./library.js";
import { seating } from "./seating.js";

/**
 * @param {import("./work.js").Kind} kind
 * @param {{shares: boolean}} options
 */
export function workshop(kind, options) {
  const bench = new Bench(kind);
  files(bench);
  forecast(bench);
  new Library(bench, options);
  onPress("#fresh", () => bench.open());
  return bench;
}

/**
 * @param {string} selector
 * @param {() => Promise<unknown>} work
 */
export function onPress(selector, work) {
  find(selector).addEventListener("click", guarded(work));
}

/**
 * Asks who sits where, and opens a table on the design.
 * @param {Bench} bench
 * @param {string[]} sitters the seating to offer
 * @param {...import("../lib/dom.js").Child} remarks
 */
export async function play(bench, sitters, ...remarks) {
  await bench.legal();
  const seats = seating(sitters);
  if (await ask(t("new.players"), t("new.create"), ...remarks, seats.element)) {
    await seats.open(`/designs/${bench.game}/tables`, { fields: bench.fields });
  }
}
