// A game that began with a challenge has no rematch. Its next step is another challenge.

import { url } from "../lib/api.js";
import { h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { lead } from "../table/result.js";

/** @type {import("../table/page.js").Part} */
export default function opponent(table) {
  table.watch(async (state, before) => {
    if (!state.grouped || state.seat === 0 || state.status !== "over" || before?.status === "over") return;
    const answer = await table.call("GET", "/challenge").catch(() => null);
    if (answer?.challenge) lead(h("a", { class: "button", href: url("/lobby") }, icon("again"), t("opponent.next")));
  });
}
