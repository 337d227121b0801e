// Adds the guest's own rules to a drop-down list of presets, and the house rules under it.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";
import { HouseRules } from "./house.js";
import { listRulesets } from "./ours.js";

/** @typedef {import("./mix.js").Settings} Settings */
/** @typedef {{preset: string, settings: Settings}} Choice as POST /tables takes it */

/**
 * The choice outlasts Back and a reload.
 * @param {HTMLSelectElement} select inside its label
 * @param {{game: string, rules: import("./mix.js").Rule[], presets: Record<string, Settings>}} menu site.PresetMenu
 */
export function presetMenu(select, { game, rules, presets }) {
  const house = new HouseRules(rules);
  const noted = history.state?.[select.name];
  /** @type {import("./ours.js").Ruleset[]} */
  let ours = [];
  /** @type {Choice} what the list has chosen, which the house rules then change */
  let base = noted?.base ?? { preset: select.value, settings: {} };
  /** @type {Settings | "pasted" | undefined} */
  let maze;

  const whole = () => ({ ...presets[base.preset], ...base.settings });
  const showMaze = () => {
    // What a pasted maze holds is not known yet, so no rule is ruled out.
    if (maze) house.drawnMaze = { pits: "1", river: "1" };
    else house.maze = whole();
    house.element.hidden = typeof maze === "object";
  };
  const note = () => {
    history.replaceState({ ...history.state, [select.name]: { base, id: select.value, rules: house.settings } }, "");
  };

  select.addEventListener("change", () => {
    const { preset = select.value, settings = {} } = ours.find(({ id }) => id === select.value) ?? {};
    base = { preset, settings };
    house.settings = whole();
    showMaze();
    note();
  });
  house.element.addEventListener("change", note);
  select.value = base.preset;
  house.settings = { ...whole(), ...noted?.rules };
  showMaze();
  select.closest("label")?.after(house.element);

  const offerOurs = async () => {
    ours = (await listRulesets(game)).kept;
    const options = ours.map(({ id, name }) => h("option", { value: id, translate: "no" }, name));
    if (ours.length > 0) select.append(h("optgroup", { label: t("house.ours") }, options));
    const chosen = history.state?.[select.name]?.id;
    if (ours.some(({ id }) => id === chosen)) select.value = chosen;
  };
  offerOurs().catch(complain);

  return {
    /** @param {Settings | "pasted" | undefined} own a design's fields, which have its house rules; or none, for a new maze */
    useMaze(own) {
      maze = own;
      showMaze();
    },

    /** @returns {Choice} */
    chosen() {
      const design = maze;
      const others = Object.entries(base.settings).filter(([key]) => !rules.some((rule) => rule.key === key));
      const changes =
        typeof design === "object"
          ? Object.fromEntries(rules.map(({ key }) => [key, design[key] ?? ""]))
          : house.changesTo(presets[base.preset]);
      return { preset: base.preset, settings: { ...Object.fromEntries(others), ...changes } };
    },
  };
}
