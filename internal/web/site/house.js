// The one control behind which a form offers the house rules.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pictureOf, titleOf } from "./in-force.js";
import { inForce, isIdle, isNeeded, mended } from "./mix.js";

/** @typedef {import("./mix.js").Rule} Rule */
/** @typedef {import("./mix.js").Settings} Settings */

/**
 * Put its `element` in a form, and set `settings` and `maze`. A choice bubbles up as a "change" event.
 * Its controls have no names, so they are not among the form's data.
 */
export class HouseRules {
  element = h("details", { class: "house" });
  #rules;
  #rows;
  #chosen = h("span", { class: "chosen" });
  #body = h("div", { class: "card stack" });
  /** @type {Settings} what was asked for, which comes back when the rule that overrode it goes */
  #asked = {};
  /** @type {Settings} */
  #maze = {};
  #drawn = false;

  /** @param {Rule[]} rules */
  constructor(rules) {
    // Things to add come first, and the amounts that every game has come last.
    const isAmount = (/** @type {Rule} */ rule) => Number(Number(rule.usual) > rule.min);
    this.#rules = rules.toSorted((a, b) => isAmount(a) - isAmount(b));
    this.#rows = this.#rules.map((rule) =>
      row(rule, (value) => {
        this.#asked[rule.key] = value;
        this.#show();
      }),
    );
    const rows = this.#rows.map(({ element }) => element);
    this.#body.append(h("div", { class: "house-list" }, rows));
    this.element.append(h("summary", {}, t("house.title"), " ", this.#chosen), this.#body);
    this.#show();
  }

  /** @returns {Settings} the value of every rule on offer */
  get settings() {
    const offered = this.#rules.filter(({ drawn }) => !(drawn && this.#drawn));
    return mended(offered, this.#drawn ? { ...this.#asked, ...this.#maze } : this.#asked);
  }

  /** Takes the house rules among any settings, such as a preset's. Those left out are as usual. */
  set settings(settings) {
    this.#asked = Object.fromEntries(this.#rules.map(({ key }) => [key, settings[key] ?? ""]));
    this.#show();
  }

  /** @param {Settings} settings of a maze that is yet to be dealt: its `pits` and its `river` matter */
  set maze(settings) {
    [this.#maze, this.#drawn] = [settings, false];
    this.#show();
  }

  /** @param {Settings} counts of the marks in a maze that is drawn already, which leave nothing to choose */
  set drawnMaze(counts) {
    [this.#maze, this.#drawn] = [counts, true];
    this.#show();
  }

  /**
   * The settings to send with a preset. An empty one takes the preset's rule away.
   * @param {Settings} preset
   * @returns {Settings}
   */
  changesTo(preset = {}) {
    const now = this.settings;
    const changed = this.#rules.filter(({ key, usual }) => key in now && now[key] !== (preset[key] || usual));
    return Object.fromEntries(changed.map(({ key, usual }) => [key, now[key] === usual ? "" : now[key]]));
  }

  /** @param {Element} part to stand under the rules */
  append(part) {
    this.#body.append(part);
  }

  #show() {
    const offered = this.settings;
    const all = { ...this.#maze, ...offered };
    for (const { show } of this.#rows) show(offered, all);
    const chosen = inForce(this.#rules, all).map((rule) => {
      const title = titleOf(rule, all[rule.key]);
      return h("span", { role: "img", "aria-label": title, title }, pictureOf(rule));
    });
    fill(this.#chosen, chosen.length > 0 ? chosen : t("house.none"));
  }
}

/**
 * @param {Rule} rule
 * @param {(value: string) => void} choose
 */
function row(rule, choose) {
  const { key, usual, min, max } = rule;
  const on = max === 0 ? "yes" : "1";
  const numbers = Array.from({ length: max - min + 1 }, (_, i) => h("option", {}, min + i));
  const control = max > 1 ? h("select", {}, numbers) : h("input", { type: "checkbox" });
  control.addEventListener("change", () => {
    choose(control instanceof HTMLSelectElement ? control.value : control.checked ? on : usual);
  });
  const remark = h("small", { class: "remark" });
  const words = h("span", {}, h("b", {}, t(`option.${key}`)), " ", h("small", {}, t(`option.${key}.about`)), remark);
  const element = h("label", { class: "house-rule", "data-rule": key }, pictureOf(rule), words, control);

  /** @type {(offered: Settings, all: Settings) => void} */
  const show = (offered, all) => {
    const [value = usual, needed, idle] = [offered[key], isNeeded(key, all), isIdle(key, all)];
    if (control instanceof HTMLSelectElement) {
      control.value = value;
      control.options[0].disabled = needed;
    } else {
      control.checked = value === on;
    }
    // An idle rule that is on can still be turned off.
    control.disabled = idle && value === usual && control !== document.activeElement;
    fill(remark, (needed || idle) && t(`house.${needed ? "needed" : "idle"}.${key}`));
    element.classList.toggle("on", value !== usual && !idle);
    element.hidden = !(key in offered);
  };
  return { element, show };
}
