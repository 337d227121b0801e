// How this table is set up. Everybody at it sees the same.

import { fill, find, h } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { copy } from "../lib/notify.js";
import { duration } from "../lib/time.js";

/** @type {import("./page.js").Part} */
export default function about(table, page) {
  find("#copy-watch").addEventListener("click", () => copy(find("#link", HTMLInputElement).value));

  table.watch((state) => {
    const facts = page.options
      .map((key) => [key, state.fields[key]])
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [
        t(`option.${key}`),
        has(`word.${value}`) ? t(`word.${value}`) : value.replace(/(?<=\d)x/, "×"),
      ]);
    facts.push([t("setup.clock"), state.clock ? duration(state.clock) : t("setup.clock.none")]);
    if (has(`setup.help.${state.game}`) && state.help)
      facts.push([t(`setup.help.${state.game}`), t(`setup.${state.help}`)]);
    if (state.host) facts.push([t("table.host"), state.host]);

    for (const list of document.querySelectorAll(".facts")) {
      fill(
        list,
        facts.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
      );
    }
    find("#promise").hidden = !state.commitment;
    find("#commitment").textContent = state.commitment;
  });
}
