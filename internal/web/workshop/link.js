// The link to a maze of the library: making it, copying it and withdrawing it.

import { api } from "../lib/api.js";
import { h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { ask, copy, toast } from "../lib/notify.js";
import { choice } from "./choice.js";

/** @typedef {import("./library.js").Entry} Entry */

/**
 * Asks before it makes a link, or changes what the link gives away.
 * @param {Entry} entry
 */
export async function share({ id, link, reveals }) {
  const path = `/library/${id}/share`;
  const showing = h("input", { type: "checkbox", checked: reveals });
  const withdraw = async () => {
    await api("DELETE", path);
    showing.closest("dialog")?.close();
    toast(t("workshop.share.withdrawn"), "good");
  };
  const agreed = await ask(
    t("workshop.share.link"),
    t(link ? "workshop.save" : "workshop.share.make"),
    h("p", {}, t("workshop.share.about")),
    choice(showing, t("workshop.share.reveals"), t("workshop.share.reveals.about")),
    link !== "" &&
      h("button", { type: "button", class: "danger small", onclick: guarded(withdraw) }, t("workshop.share.withdraw")),
  );
  if (!agreed) return;
  await api("PUT", path, { reveals: showing.checked });
  toast(t(link ? "workshop.saved" : "workshop.share.made"), "good");
}

/** @param {Entry} entry */
export function linkRow({ id, link }) {
  const ofEntry = { "aria-describedby": `name-${id}` };
  const address = { class: "grow", readonly: true, value: link, "aria-label": t("workshop.share.link") };
  const copying = { class: "small", "data-key": `copy ${id}`, onclick: () => copy(link) };
  return h(
    "div",
    { class: "row" },
    h("input", { ...address, ...ofEntry, "data-key": `link ${id}` }),
    h("button", { ...copying, ...ofEntry }, icon("copy"), t("ui.copy")),
  );
}
