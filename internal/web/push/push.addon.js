// Offers notifications to whoever plays with other people, among the table's buttons and while it waits for them.

import { find, h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { hasCompany } from "../table/state.js";
import { reportSight } from "./sight.js";
import { offerNotifications } from "./switch.js";

/** @type {import("../table/page.js").Part} */
export default function push(table, page) {
  // In a group even a lone player is called, when their round begins.
  const mayBeCalled = ({ state } = table) => state.seat > 0 && (hasCompany(state) || state.grouped);
  const updateSight = reportSight(table.state.id, () => table.state.status !== "over" && mayBeCalled());
  const button = h("button", { id: "push", class: "quiet grow", hidden: true }, icon("bell"), t("push.ask.turn"));
  const holder = h("div", { class: "row" }, button);
  let offered = false;

  table.watch((state) => {
    updateSight();
    holder.hidden = state.status === "over" || !hasCompany(state);
    if (holder.hidden) return;
    const home = state.status === "waiting" && !find("#lobby").hidden ? find("#company").parentElement : page.buttons;
    if (home === page.buttons && holder.parentElement !== home) home.append(holder);
    else if (holder.parentElement !== home) find("#company").after(holder);
    if (offered) return;
    offered = true;
    offerNotifications(button, { on: t("push.on.turn"), blocked: t("push.blocked"), failed: t("push.failed") });
  });
}
