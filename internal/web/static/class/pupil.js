// A class as a pupil sees it: the door, the lobby, and the way to the table.

import { url } from "../lib/api.js";
import { embedded, find, set } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";
import { showRanking } from "./ranking.js";
import { isPlaying, justEnded, Room } from "./room.js";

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

room.watch((state, before) => {
  const seated = isPlaying(state) && Boolean(state.table);
  const tablePath = url(`/t/${state.table}`);
  // Only a seat that is new to this page calls the pupil away, so that they can come back here from their table.
  if (seated && before && before.table !== state.table) return location.assign(tablePath);

  const outside = state.role === "stranger";
  const knocking = state.role === "knocking";
  const Name = state.name ?? "";
  find("#offline").textContent = room.trouble;
  door.hidden = !outside;
  if (before && before.role !== state.role) turnedAway.hidden = !outside;
  find("#lobby").hidden = outside;
  find("#greeting").textContent = t(knocking ? "class.knocking" : "class.hello", { Name });
  find("#standing").textContent = t(`class.wait.${standing(state)}`);
  set(find("#my-table"), { hidden: !state.table, href: tablePath, class: seated ? "button primary" : "button" });
  find("#my-table").textContent = t(seated ? "class.to-table" : "class.see-maze");
  leave.hidden = seated;
  leave.textContent = t(knocking ? "class.other-name" : "class.not-me", { Name });

  if (!before || justEnded(before) !== justEnded(state)) showRanking(room, justEnded(state)).catch(complain);
});

/** @param {import("./room.js").State} state */
function standing(state) {
  if (state.role === "knocking") return "knocking";
  if (!isPlaying(state)) return "round";
  return state.table ? "seated" : "late";
}
