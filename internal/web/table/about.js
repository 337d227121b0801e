// How this table is set up. Everybody at it sees the same.

import { fill, find, h } from "../lib/dom.js";
import { botTitle } from "../lib/faces.js";
import { has, t } from "../lib/i18n.js";
import { copy } from "../lib/notify.js";
import { duration } from "../lib/time.js";
import { helpDiffers, nameOf, say } from "./state.js";

/** @type {import("./page.js").Part} */
export default function about(table, page) {
  find("#copy-watch").addEventListener("click", () => copy(find("#link", HTMLInputElement).value));

  table.watch((state) => {
    const facts = page.options
      .map((key) => [key, state.fields[key]])
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [t(`option.${key}`), worded(key, value)]);
    for (const { name, bot, standIn } of state.seats) if (bot && !standIn) facts.push([name, botTitle(bot)]);
    facts.push([t("setup.clock"), state.clock ? duration(state.clock) : t("setup.clock.none")]);
    if (has(`setup.help.${state.game}`)) facts.push(...helpFacts(state));

    for (const list of document.querySelectorAll(".facts")) {
      fill(
        list,
        facts.map(([name, value]) => h("div", {}, say(h("dt"), state, name), h("dd", {}, value))),
        state.host !== "" && h("div", {}, h("dt", {}, t("table.host")), h("dd", { translate: "no" }, state.host)),
      );
    }
    find("#promise").hidden = !state.commitment;
    find("#commitment").textContent = state.commitment;
  });
}

/**
 * @param {string} key of an option
 * @param {string} value
 */
function worded(key, value) {
  const words = [`option.${key}.${value}`, `word.${value}`].find(has);
  return words ? t(words) : value.replace(/(?<=\d)x/, "×");
}

/** @param {import("./state.js").State} state */
function helpFacts(state) {
  if (!helpDiffers(state)) return [[t(`setup.help.${state.game}`), t(`setup.${state.myHelp}`)]];
  return state.seats.flatMap(({ help }, i) => (help ? [[nameOf(state, i + 1), t(`setup.${help}`)]] : []));
}
