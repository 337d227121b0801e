// Shows house rules, each with its picture and its line.

import { glyph } from "../boards/icons.js";
import { marks } from "../boards/marks.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { inForce } from "./mix.js";

/** @typedef {import("./mix.js").Rule} Rule */

/**
 * A rule that counts a kind of cell has that kind's picture.
 * @param {Rule} rule
 */
export function pictureOf({ key }) {
  const kind = key.replace(/s$/, "");
  return glyph(kind in marks ? kind : key);
}

/**
 * A rule's name, with its number if it has a choice of them.
 * @param {Rule} rule
 * @param {string} value
 */
export function titleOf({ key, max }, value) {
  return max > 1 ? `${t(`option.${key}`)}: ${value}` : t(`option.${key}`);
}

/**
 * Fills a place with the rules in force, or hides it in a traditional game.
 * @param {Element} place
 * @param {Rule[]} rules
 * @param {import("./mix.js").Settings} fields of a view
 */
export function showInForce(place, rules, fields) {
  const items = inForce(rules, fields).map((rule) =>
    h(
      "li",
      { class: "house-rule", "data-rule": rule.key },
      pictureOf(rule),
      h("span", {}, h("b", {}, titleOf(rule, fields[rule.key])), " ", h("small", {}, t(`option.${rule.key}.about`))),
    ),
  );
  place.toggleAttribute("hidden", items.length === 0);
  fill(place, items.length > 0 && h("ul", { class: "plain house-list", "aria-label": t("house.title") }, items));
}
