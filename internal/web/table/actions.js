// Draws and resigning.

import { h, icon, refill } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { announce, ask } from "../lib/notify.js";
import { agreesToPriceOfDraw } from "./stakes.js";
import { myLastMove, nameOf, say } from "./state.js";

/** @type {import("./page.js").Part} */
export default function actions(table, page) {
  const draw = guarded(async () => {
    if (await agreesToPriceOfDraw(table.state, page.botPatience)) await table.play("draw");
  });
  const resign = guarded(async () => {
    if (await ask(t("table.resign.ask"), t("table.resign"))) await table.play("resign");
  });
  const drawButton = h("button", { id: "offer-draw", onclick: draw }, icon("draw"), t("table.offer"));
  const resignButton = h("button", { id: "resign", onclick: resign }, icon("flag"), t("table.resign"));
  const slip = h("div", { class: "note row spread" });
  page.buttons.append(drawButton, resignButton);
  page.notices.append(slip);

  table.watch((state, before) => {
    const canDraw = state.actions.includes("draw") && state.seats.length > 1;
    const offers = state.status === "playing" ? state.offers : [];
    drawButton.hidden = !canDraw || offers.length > 0;
    resignButton.hidden = !state.actions.includes("resign");
    if (botsDecline(state)) {
      const answer = t("table.offer.declined", { Moves: page.botPatience });
      if (slip.textContent !== answer) announce(answer);
      return refill(slip, answer);
    }
    if (offers.length === 0) return refill(slip);

    const text = offers.includes(state.seat)
      ? t("table.offer.made")
      : t("table.offer.heard", { Name: offers.map((seat) => nameOf(state, seat)).join(", ") });
    const accept = h("button", { class: "small", "data-key": "accept", onclick: draw }, t("table.offer.accept"));
    refill(slip, say(h("span"), state, text), canDraw && accept);
    if (before?.offers.length === 0) announce(text);
  });
}

/**
 * Bots that agree do so at once. So an offer to bots alone that has not ended the game is declined.
 * @param {import("./state.js").State} state
 */
function botsDecline(state) {
  const rivals = state.seats.filter((_, i) => i + 1 !== state.seat && !state.out.includes(i + 1));
  return state.status === "playing" && myLastMove(state)?.action === "draw" && rivals.every(({ bot }) => bot);
}
