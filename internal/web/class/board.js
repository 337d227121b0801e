// What the organiser and the players all see of a tournament: the podium, the standings, the matches and the rules.

import { fill, find, h, refill } from "../lib/dom.js";
import { complain } from "../lib/notify.js";
import { duration } from "../lib/time.js";
import { correctButton, matchList, watchLink } from "./matches.js";
import { podium } from "./podium.js";
import { explainTieBreaks, standingsTable } from "./standings.js";
import { t } from "./words.js";

/** @typedef {import("./room.js").Tournament} Tournament */

/** @param {import("./room.js").Room} room */
export default function board(room) {
  const picker = find("#shown-round", HTMLSelectElement);
  let shown = "";

  const showMatches = async () => {
    const { tournament, round, role } = room.state;
    if (!tournament?.matches || !round) return;
    const number = Number(picker.value);
    const latest = number === round.number;
    const matches = latest ? tournament.matches : await room.call("GET", `/rounds/${number}/matches`);
    if (number !== Number(picker.value)) return;
    const correctable = role === "teacher" && (latest || tournament.system !== "knockout");
    const list = matchList(tournament, matches, (match) => [
      watchLink(match),
      correctable && correctButton(room, number, match),
    ]);
    refill(find("#matches"), list);
  };
  picker.addEventListener("change", () => showMatches().catch(complain));

  room.watch(({ tournament, round }) => {
    const now = JSON.stringify([tournament, round]);
    if (shown === now) return;
    shown = now;
    find("#board").hidden = !tournament?.standings;
    fill(find("#podium"), tournament?.standings && tournament.step === "over" && podium(tournament.standings));
    if (!tournament?.standings || !round) return;

    if (picker.length !== round.number) {
      const numbers = Array.from({ length: round.number }, (_, i) => round.number - i);
      fill(picker, ...numbers.map((value) => h("option", { value }, t("class.round", { Number: value }))));
    }
    refill(find("#standings"), standingsTable(tournament.standings, { room }));
    find("#corrections").textContent = corrections(tournament);
    const rules = rulesOf(tournament).map((rule) => h("p", {}, rule));
    fill(find("#rules"), rules, explainTieBreaks(tournament.standings), h("p", {}, t("standings.press")));
    showMatches().catch(complain);
  });
}

/** @param {Tournament} tournament */
export function corrections({ corrected }) {
  return corrected ? t("tournament.corrections", { Count: corrected }) : "";
}

/** @param {Tournament} tournament */
function rulesOf({ system, size, legs = 1, clock = 0, bot }) {
  const knockout = system === "knockout";
  const clocked = t("tournament.rule.clock", { Time: duration(clock) });
  if (size === 1) return [t("standings.race"), ...(knockout ? [t("tournament.rule.race-knockout")] : []), clocked];
  return [
    `${t(`tournament.system.${system}`)}. ${t(`tournament.system.${system}.about`)}`,
    ...(legs > 1 ? [t("tournament.rule.legs")] : []),
    t(knockout ? "tournament.rule.decider" : "tournament.rule.points"),
    ...(knockout ? [] : [t(bot ? "tournament.rule.bot" : "tournament.rule.bye")]),
    clocked,
  ];
}
