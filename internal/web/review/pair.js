import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/**
 * The truth beside what could be known.
 * @param {number} seat
 * @param {Child[]} truth
 * @param {Child[]} known
 */
export function pair(seat, truth, known) {
  return h(
    "div",
    { class: "pair", "data-seat": seat },
    h("figure", { class: "truth" }, h("figcaption", {}, t("review.page.truth")), ...truth),
    h("figure", { class: "known" }, h("figcaption", {}, t("review.page.known")), ...known),
  );
}
