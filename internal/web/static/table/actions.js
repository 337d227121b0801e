// Draws and resigning.

import { h, icon, refill } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { announce, ask } from "../lib/notify.js";
import { nameOf } from "./state.js";

/** @type {import("./page.js").Part} */
export default function actions(table, page) {
  const draw = guarded(() => table.play("draw"));
  const resign = guarded(async () => {
    if (await ask(t("table.resign.ask"), t("table.resign"))) await table.play("resign");
  });
  const drawButton = h("button", { onclick: draw }, icon("draw"), t("table.offer"));
  const resignButton = h("button", { onclick: resign }, icon("flag"), t("table.resign"));
  const slip = h("div", { class: "note row spread" });
  page.buttons.append(drawButton, resignButton);
  page.notices.append(slip);

  table.watch((state, before) => {
    const canDraw = state.actions.includes("draw") && state.seats.length > 1;
    const offers = state.status === "playing" ? state.offers : [];
    drawButton.hidden = !canDraw || offers.length > 0;
    resignButton.hidden = !state.actions.includes("resign");
    if (offers.length === 0) return refill(slip);

    const text = offers.includes(state.seat)
      ? t("table.offer.made")
      : t("table.offer.heard", { Name: offers.map((seat) => nameOf(state, seat)).join(", ") });
    const accept = h("button", { class: "small", "data-key": "accept", onclick: draw }, t("table.offer.accept"));
    refill(slip, h("span", {}, text), canDraw && accept);
    if (before?.offers.length === 0) announce(text);
  });
}
