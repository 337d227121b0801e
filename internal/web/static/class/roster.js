// The list of pupils, and those who wait for the teacher: at the door, or for a seat.

import { find, h, icon, refill } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { ask, complain } from "../lib/notify.js";
import { showRanking } from "./ranking.js";
import { isPlaying } from "./room.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./room.js").Pupil} Pupil */

/** @param {Room} room */
export default function roster(room) {
  let shown = "";
  room.watch((state) => {
    // A screen reader would repeat the calls with every move at any table.
    const now = JSON.stringify([state.pupils, isPlaying(state)]);
    if (shown === now) return;
    shown = now;

    const all = state.pupils ?? [];
    const pupils = all.filter((pupil) => !pupil.knocking);
    const here = pupils.filter((pupil) => pupil.here);
    const late = isPlaying(state) ? here.filter((pupil) => !pupil.seated) : [];
    find("#pupils-title").textContent = t("class.pupils", { Here: here.length, All: pupils.length });
    find("#nobody").hidden = pupils.length > 0;
    find("#pupils-tip").hidden = pupils.length === 0;
    refill(
      find("#pupils"),
      pupils.map((pupil) => chip(room, pupil)),
    );
    refill(
      find("#calls"),
      all.filter((pupil) => pupil.knocking).map((pupil) => knock(room, pupil)),
      late.length > 0 &&
        call(
          t("class.late", { Names: late.map((pupil) => pupil.name).join(", ") }),
          button(room, "/seat", t("class.seat"), "primary"),
        ),
    );
  });
}

/**
 * @param {string} text
 * @param {...HTMLElement} buttons
 */
function call(text, ...buttons) {
  return h("div", { class: "note row spread" }, h("span", {}, text), h("span", { class: "row" }, buttons));
}

/**
 * A button that posts to a path of the class.
 * @param {Room} room
 * @param {string} path
 * @param {string} label
 */
export function button(room, path, label, look = "") {
  return h("button", { class: `small ${look}`, "data-key": path, onclick: guarded(() => room.change(path)) }, label);
}

/**
 * @param {Room} room
 * @param {Pupil} pupil
 */
function knock(room, { id, name, namesakeHere }) {
  return call(
    t(namesakeHere ? "class.knock.twice" : "class.knock", { Name: name }),
    button(room, `/pupils/${id}/admit`, t("class.admit"), "primary"),
    button(room, `/pupils/${id}/remove`, t("class.refuse")),
  );
}

/**
 * @param {Room} room
 * @param {Pupil} pupil
 */
function chip(room, pupil) {
  const onclick = () => edit(room, pupil).catch(complain);
  const look = pupil.here ? "small" : "small away";
  const away = !pupil.here && h("small", {}, t("class.away"));
  return h("li", {}, h("button", { class: look, "data-key": pupil.id, onclick }, pupil.name, away, icon("pencil")));
}

/**
 * @param {Room} room
 * @param {Pupil} pupil
 */
async function edit(room, { id, name }) {
  const input = h("input", { value: name, required: true, autocomplete: "off" });
  const remove = async () => {
    input.closest("dialog")?.close();
    const warning = h("p", {}, t("class.remove.about"));
    if (!(await ask(t("class.remove.ask", { Name: name }), t("class.remove"), warning))) return;
    await room.change(`/pupils/${id}/remove`);
    find("#pupils-title").focus();
  };
  const renamed = await ask(
    name,
    t("class.rename"),
    h("label", { class: "field" }, t("class.name"), input),
    h("p", {}, h("button", { type: "button", class: "small danger", onclick: guarded(remove) }, t("class.remove"))),
  );
  if (!renamed) return;
  await room.change(`/pupils/${id}/rename`, { name: input.value });
  await showRanking(room, Number(find("#ranking").dataset.round));
}
