// The organiser's one next step between a tournament's rounds, and after the last.

import { url } from "../lib/api.js";
import { find, h, icon, refill } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { named } from "../lib/names.js";
import { ask } from "../lib/notify.js";
import { stage } from "./podium.js";
import { singly } from "./presses.js";
import { csvLink } from "./standings.js";
import { t } from "./words.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
export default function steps(room) {
  let shown = "";
  room.watch((state) => {
    const step = state.tournament?.step ?? "";
    const away = (state.pupils ?? []).filter((p) => !p.here && !p.knocking && !p.withdrawn).map(({ name }) => name);
    const now = JSON.stringify([step, stage(state), away]);
    if (shown === now) return;
    shown = now;

    find("#step").hidden = step === "begin" || step === "play";
    find("#step-title").textContent = step === "over" ? stage(state) : t("tournament.played", { Stage: stage(state) });
    refill(find("#step-buttons"), buttons(room));
    const warning = named(t("tournament.away", { Names: away.join(", ") }), ...away);
    refill(find("#step-note"), step === "next" && away.length > 0 && warning);
  });
}

/** @param {Room} room */
function buttons(room) {
  const { id, round, tournament } = room.state;
  const next = (round?.number ?? 0) + 1;
  /** @type {(symbol: string, label: string, work: () => Promise<void>) => HTMLElement} */
  const primary = (symbol, label, work) => {
    const onclick = singly(async () => {
      await work();
      find(find("#step").hidden ? "#round-title" : "#step-title").focus();
    });
    return h("button", { class: "primary", "data-key": symbol, onclick }, icon(symbol), label);
  };
  const finishEarly = guarded(async () => {
    const about = h("p", {}, t("tournament.early.about"));
    if (await ask(t("tournament.early.ask"), t("tournament.early"), about)) await room.change("/finish");
  });
  switch (tournament?.step) {
    case "next":
      return [
        primary("play", t("tournament.next.start", { Number: next }), () => room.change("/next", { round: next })),
        h("button", { class: "quiet", "data-key": "early", onclick: finishEarly }, t("tournament.early")),
      ];
    case "finish":
      return [primary("award", t("tournament.finish"), () => room.change("/finish"))];
    default: {
      const href = url(`/class/${id}/certificates`);
      return [h("a", { class: "button primary", href }, icon("print"), t("tournament.certificates")), csvLink(room)];
    }
  }
}
