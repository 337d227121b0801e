// A hint in a game against the computer. The table sends "advice" with its words, for the voice.

import { find, h, icon, refill } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { waitsForMe } from "./state.js";

/** These are on offer even while there is no move to make, as before a real die is rolled. */
const asides = ["draw", "resign"];

/** @type {import("./page.js").Part} */
export default function hint(table, page) {
  // Only Roaches has awards, and its players must know the price before they tap.
  const costly = table.state.game === "roaches" && !table.state.practice;
  const slip = h("div", { id: "hint", class: "note row spread" });
  const mayAsk = () => waitsForMe(table.state) && table.state.actions.some((action) => !asides.includes(action));

  const ask = guarded(async () => {
    if (!mayAsk()) return;
    const { seq } = table.state;
    const { action, text, reason } = await table.call("POST", "/hint");
    if (table.state.seq !== seq) return;
    const advice = t("hint.advice", { Action: text });
    const price = t(costly ? "hint.no-award" : "hint.noted");
    const follow = guarded(async () => {
      await table.play(action);
      button.focus({ preventScroll: true });
    });
    const accept = h("button", { class: "small", onclick: follow }, t("hint.follow"));
    const why = h("span", { class: "reason" }, reason);
    refill(slip, h("span", {}, h("b", {}, advice), " ", why, h("small", {}, price)), accept);
    announce(`${advice} ${reason} ${price}`);
    table.dispatchEvent(new CustomEvent("advice", { detail: `${advice} ${reason}` }));
    accept.focus();
  });
  const label = h("span", { class: costly ? "" : "wordy" }, t("hint.label"), costly && h("small", {}, t("hint.price")));
  const button = h(
    "button",
    { id: "ask-hint", class: "small", title: t("hint.label"), onclick: ask },
    icon("bulb"),
    label,
  );
  find(".table-head p").after(button);
  page.notices.append(slip);

  table.watch((state, before) => {
    button.hidden = !state.hints || state.status !== "playing" || state.out.includes(state.seat);
    button.ariaDisabled = String(!mayAsk());
    if (state.seq !== before?.seq || !mayAsk()) refill(slip);
  });
}
