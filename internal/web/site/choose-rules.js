// A set-up's choice of rules for one game: a preset or the guest's own, and the house rules on top.

import { find, h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { guestName } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";
import { HouseRules } from "./house.js";
import { OurRules } from "./ours.js";

/** @typedef {import("./mix.js").Settings} Settings */

export class RulesChoice {
  #part;
  #presets;
  #house;
  #ours;
  /** What is ticked, and what it stands for. It lies in the history, to outlive a reload and the way back. */
  #choice;

  /**
   * @param {string} game
   * @param {Record<string, Settings>} presets
   * @param {import("./mix.js").Rule[]} rules
   */
  constructor(game, presets, rules) {
    this.#part = find(`fieldset[data-game="${game}"]`);
    this.#presets = presets;
    this.#house = new HouseRules(rules);
    this.#ours = new OurRules(game, find("#ours"));
    const first = this.#radios[0].value;
    /** @type {{ticked: string, preset: string, settings: Settings}} */
    const choice = history.state?.choice ?? { ticked: first, preset: first, settings: {} };
    this.#choice = choice;
    this.#show();

    const keep = h("button", { type: "button", onclick: guarded(() => this.#keep()) }, icon("book"), t("ours.keep"));
    this.#house.append(keep);
    find("#house").replaceWith(this.#house.element);
    this.#part.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "radio") this.#choose(target.value);
      else this.#note({ settings: { ...this.#mazeSettings, ...this.#house.changesTo(this.#presets[this.preset]) } });
    });
    this.#ours.addEventListener("change", () => this.#followOurs());
    addEventListener("pageshow", () => this.#show());
    this.#ours.load().catch(complain);
  }

  get preset() {
    return this.#choice.preset;
  }

  /** All that differs from the preset. */
  get settings() {
    return this.#choice.settings;
  }

  /** @param {Settings} changes to the maze, which the form offers beside the house rules */
  amend(changes) {
    this.#note({ settings: { ...this.settings, ...changes } });
    this.#show();
  }

  /** What the guest's own rules change besides the house rules, such as the size. */
  get #mazeSettings() {
    return Object.fromEntries(Object.entries(this.settings).filter(([key]) => !(key in this.#house.settings)));
  }

  get #radios() {
    return [.../** @type {NodeListOf<HTMLInputElement>} */ (this.#part.querySelectorAll("[type=radio]"))];
  }

  /** @param {string} ticked a preset's name, or the id of the guest's own rules */
  #choose(ticked) {
    const { preset = ticked, settings = {} } = this.#ours.find(ticked) ?? {};
    this.#note({ ticked, preset, settings });
    this.#show();
  }

  /** @param {object} change */
  #note(change) {
    Object.assign(this.#choice, change);
    history.replaceState({ choice: this.#choice }, "");
  }

  #show() {
    const all = { ...this.#presets[this.preset], ...this.settings };
    this.#house.settings = all;
    this.#house.maze = all;
    this.#tick();
  }

  /** Rules that are no longer kept leave their preset, and only what the form shows on top of it. */
  #followOurs() {
    const { ticked, preset } = this.#choice;
    if (ticked !== preset && !this.#ours.find(ticked)) {
      this.#note({ ticked: preset, settings: this.#house.changesTo(this.#presets[preset]) });
    }
    this.#show();
  }

  #tick() {
    const ticked = this.#ours.find(this.#choice.ticked)?.id ?? this.preset;
    for (const radio of this.#radios) radio.checked = radio.value === ticked;
  }

  async #keep() {
    const { ticked, preset, settings } = this.#choice;
    const kept = await this.#ours.keep({ preset, settings }, this.#ours.find(ticked)?.name, guestName());
    if (kept) this.#choose(kept.id);
  }
}
