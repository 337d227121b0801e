// Tells the winner of Roaches what the Order makes of it.

import { url } from "../lib/api.js";
import { fill, h, icon, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @type {import("../table/page.js").Part} */
export default function honours(table, page) {
  const note = h("div", { id: "honours", hidden: true });
  table.watch(async (state, before) => {
    if (state.status !== "over") return set(note, { hidden: true });
    if (before?.status === "over" || state.game !== "roaches" || !state.mine.includes(Number(state.result))) return;
    // The game is complete without this, so a failure to ask is not worth a word.
    const answer = await table.call("GET", `/award?lang=${document.documentElement.lang}`).catch(() => null);
    if (!answer) return;
    fill(note, verdict(answer)).hidden = false;
    if (answer.verdict === "counts") page.earned.append(note);
    else page.afterwards.after(note);
  });
}

/** @param {{verdict: string, text: string, earned: string[]}} answer */
function verdict({ verdict, text, earned: [earned] }) {
  const link = earned
    ? h("a", { class: "button", href: url(`/player/${earned}`) }, icon("award"), t("honours.receive"))
    : h("a", { href: url("/player") }, t("honours.mine"));
  if (verdict === "counts") return h("p", { class: "note good small" }, text, " ", link);
  // A win is a win. Why it brings no award is for whoever asks.
  return h("details", { class: "small" }, h("summary", {}, t("honours.why")), h("p", {}, text, " ", link));
}
