// Chooses each player's help with the map.

import { h, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @typedef {{kinds: string[], presets: Record<string, {child: string, grownUp: string} | undefined>}} Choices */

/**
 * The help that a preset has for a person, if it has any of its own.
 * @param {Choices} choices
 * @param {string} preset
 * @param {boolean} setsUpForOthers
 */
export function presetHelp({ presets }, preset, setsUpForOthers) {
  return presets[preset]?.[setsUpForOthers ? "grownUp" : "child"];
}

/**
 * A line of the list `#helps`, which chooses one person's help and says what it does.
 * @param {{seat: number, name: string, kinds: string[], chosen: string}} choice
 * @param {(help: string) => unknown} choose
 */
export function helpRow({ seat, name, kinds, chosen }, choose) {
  const select = h(
    "select",
    { "aria-label": t("setup.help-of", { Seat: seat }), "data-key": `help ${seat}` },
    kinds.map((kind) => h("option", { value: kind, selected: kind === chosen }, t(`setup.${kind}`))),
  );
  select.addEventListener("change", () => choose(select.value));
  return h(
    "li",
    { class: "row" },
    token(seat),
    h("b", { class: "grow", translate: "no" }, name),
    select,
    h("small", { class: "faint" }, t(`setup.${chosen}.about`)),
  );
}
