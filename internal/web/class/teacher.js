// The teacher's desk: the invitation, the pupils, the round and the rankings.

import { url } from "../lib/api.js";
import { embedded, fill, find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { ask, complain, copy } from "../lib/notify.js";
import board from "./board.js";
import heading from "./heading.js";
import next from "./next.js";
import progress from "./progress.js";
import { roundDate, showRanking } from "./ranking.js";
import { isPlaying, justEnded, Room } from "./room.js";
import roster from "./roster.js";
import { totals } from "./standings.js";
import steps from "./steps.js";
import { t } from "./words.js";

const renewCodeMs = 10 * 60 * 1000;

const room = new Room(embedded("data"));
const link = find("#link", HTMLInputElement);
const remove = find("#delete");

for (const part of [heading, roster, next, progress, ...(room.state.tournament ? [board, steps] : [totals])])
  part(room);

find("#copy").addEventListener("click", () => copy(link.value));
find("#local").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(new URL(link.value).hostname);
showCode().catch(complain);
const renewal = setInterval(() => showCode().catch(complain), renewCodeMs);

remove.addEventListener(
  "click",
  guarded(async () => {
    if (!(await ask(t("class.delete.ask"), t("class.delete"), h("p", {}, t("class.delete.about"))))) return;
    const list = room.state.tournament ? "/tournament" : "/class";
    await room.call("DELETE", "");
    location.assign(url(list));
  }),
);

room.watch((state, before) => {
  if (state.role === "gone") return clearInterval(renewal);
  remove.hidden = isPlaying(state);
  if (before ? isPlaying(before) !== isPlaying(state) : isPlaying(state) || state.tournament?.standings) {
    find("#invitation", HTMLDetailsElement).open = false;
  }
  if (state.tournament || (before && justEnded(before) === justEnded(state))) return;
  // A lesson begins with the invitation, not with last week's ranking.
  goToRanking(before ? justEnded(state) : 0).catch(complain);
  showPast().catch(complain);
});

async function showCode() {
  const { code } = await room.call("POST", "/code");
  for (const id of ["#code", "#short-code"]) find(id).textContent = code.replace(/\d{3}(?=\d)/g, "$& ");
}

/** @param {number} number */
async function goToRanking(number) {
  await showRanking(room, number);
  document.getElementById("ranking-title")?.focus();
}

async function showPast() {
  /** @type {import("./room.js").Round[]} */
  const rounds = await room.call("GET", "/rounds");
  const buttons = rounds
    .filter((round) => round.ended)
    .map((round) => {
      const label = `${t("class.round", { Number: round.number })} · ${roundDate(round)}`;
      return h("li", {}, h("button", { class: "small", onclick: guarded(() => goToRanking(round.number)) }, label));
    });
  find("#past").hidden = buttons.length === 0;
  fill(find("#rounds"), buttons);
}
