// The first three places of a tournament that is over.

import { h, icon } from "../lib/dom.js";
import { t } from "./words.js";

/** @param {import("./room.js").Standings} standings */
export function podium({ lines }) {
  const steps = [1, 2, 3].map((place) => {
    const names = lines.filter((line) => line.place === place).map(({ name }) => h("b", { translate: "no" }, name));
    const block = h("span", { class: "block" }, place === 1 && icon("award"), place);
    return names.length > 0 && h("li", { "data-place": place }, block, names);
  });
  return h("ol", { class: "plain podium", "aria-label": t("tournament.podium") }, steps);
}

/**
 * "Round 2 of 5", or that the tournament is over.
 * @param {import("./room.js").State} state
 */
export function stage({ round, tournament }) {
  if (tournament?.step === "over") return t("tournament.over");
  return round ? t("tournament.round.of", { Number: round.number, All: tournament?.rounds ?? 0 }) : "";
}
