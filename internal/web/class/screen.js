// A tournament for a projector: every player on one screen, and nothing to press.

import { embedded, fill, find, h } from "../lib/dom.js";
import { corrections } from "./board.js";
import heading from "./heading.js";
import { matchList } from "./matches.js";
import { podium, stage } from "./podium.js";
import { Room } from "./room.js";
import { explainTieBreaks, standingsTable } from "./standings.js";
import { t } from "./words.js";

const linesInColumn = 20;
const fewPlayers = 10;

const room = new Room(embedded("data"));

heading(room);
room.watch((state) => {
  const { tournament } = state;
  find("#stage").textContent = stage(state) || t("tournament.soon");
  if (!tournament?.standings) return;
  const { standings, matches = [], step } = tournament;
  const { lines } = standings;
  const half = lines.length > linesInColumn ? Math.ceil(lines.length / 2) : lines.length;
  const columns = [lines.slice(0, half), lines.slice(half)].filter((shown) => shown.length > 0);
  find("#screen").classList.toggle("few", lines.length <= fewPlayers);
  fill(
    find("#screen"),
    columns.map((shown) => h("div", { class: "card" }, standingsTable(standings, { shown }))),
    step === "over" ? podium(standings) : matchList(tournament, matches),
  );
  find("#corrections").textContent = corrections(tournament);
  fill(find("#rules"), explainTieBreaks(standings));
});
