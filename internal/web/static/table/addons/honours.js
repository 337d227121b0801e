// Tells the winner of Roaches what the Order makes of it.

import { url } from "../../lib/api.js";
import { fill, h, icon } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @type {import("../page.js").Part} */
export default function honours(table, page) {
  const note = h("div", { class: "note", id: "honours" });
  page.notices.append(note);
  table.watch(async (state, before) => {
    if (state.status !== "over") return fill(note);
    if (before?.status === "over" || state.game !== "roaches" || !state.mine.includes(Number(state.result))) return;
    // The game is complete without this, so a failure to ask is not worth a word.
    const answer = await table.call("GET", `/award?lang=${document.documentElement.lang}`).catch(() => null);
    if (!answer) return;
    const [earned] = answer.earned;
    const link = earned
      ? h("a", { class: "button primary", href: url(`/player/${earned}`) }, icon("award"), t("honours.receive"))
      : h("a", { href: url("/player") }, t("honours.mine"));
    fill(note, answer.text, " ", link);
  });
}
