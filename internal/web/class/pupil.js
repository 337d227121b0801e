// A class as a pupil sees it: the door, the lobby, and the way to the table.

import { url } from "../lib/api.js";
import { embedded, fill, find, set } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { named } from "../lib/names.js";
import { complain } from "../lib/notify.js";
import board from "./board.js";
import entrant from "./entrant.js";
import heading from "./heading.js";
import { showRanking } from "./ranking.js";
import { isPlaying, justEnded, Room } from "./room.js";
import { totals } from "./standings.js";
import { t } from "./words.js";

const room = new Room(embedded("data"));
const door = find("#door", HTMLFormElement);
const leave = find("#leave");
const turnedAway = find("#turned-away");

door.addEventListener(
  "submit",
  guarded(async () => {
    await room.change("/join", { name: new FormData(door).get("name") });
    find("#greeting").focus();
  }),
);

leave.addEventListener(
  "click",
  guarded(async () => {
    await room.change("/leave");
    turnedAway.hidden = true;
    door.reset();
    find("input", HTMLInputElement, door).focus();
  }),
);

const inTournament = Boolean(document.getElementById("board"));
for (const part of inTournament ? [heading, board, entrant] : [heading, totals]) part(room);
room.watch((state, before) => {
  const seated = inTournament ? state.tournament?.status === "playing" : isPlaying(state) && Boolean(state.table);
  const tablePath = url(`/t/${state.table}`);
  // Only a seat that is new to this page calls the pupil away, so that they can come back here from their table.
  if (seated && before && before.table !== state.table) return location.assign(tablePath);

  const outside = state.role === "stranger";
  const knocking = state.role === "knocking";
  const Name = state.name ?? "";
  door.hidden = !outside;
  if (before && before.role !== state.role) turnedAway.hidden = !outside;
  find("#lobby").hidden = outside;
  fill(find("#greeting"), named(t(knocking ? "class.knocking" : "class.hello", { Name }), Name));
  find("#standing").textContent = t(`class.wait.${standing(state)}`);
  set(find("#my-table"), { hidden: !state.table, href: tablePath, class: seated ? "button primary" : "button" });
  find("#my-table").textContent = t(seated ? "class.to-table" : "class.see-maze");
  leave.hidden = isPlaying(state) && Boolean(state.table);
  fill(leave, named(t(knocking ? "class.other-name" : "class.not-me", { Name }), Name));

  if (inTournament) return;
  if (!before || justEnded(before) !== justEnded(state)) showRanking(room, justEnded(state)).catch(complain);
});

/** @param {import("./room.js").State} state */
function standing(state) {
  if (state.role === "knocking") return "knocking";
  if (state.tournament?.status) return state.tournament.status;
  if (!isPlaying(state)) return "round";
  return state.table ? "seated" : "late";
}
