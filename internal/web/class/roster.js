// The list of pupils, and those who wait for the teacher: at the door, or for a seat.

import { find, h, icon, refill } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { named } from "../lib/names.js";
import { ask, complain } from "../lib/notify.js";
import { button } from "./presses.js";
import { showRanking } from "./ranking.js";
import { isPlaying } from "./room.js";
import { t } from "./words.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./room.js").Pupil} Pupil */

/** @param {Room} room */
export default function roster(room) {
  let shown = "";
  room.watch((state) => {
    // A screen reader would repeat the calls with every move at any table.
    const now = JSON.stringify([state.pupils, isPlaying(state), state.tournament?.late]);
    if (shown === now) return;
    shown = now;

    const all = state.pupils ?? [];
    const pupils = all.filter((pupil) => !pupil.knocking);
    const here = pupils.filter((pupil) => pupil.here);
    const standing = isPlaying(state) ? here.filter((pupil) => !pupil.seated).map(({ name }) => name) : [];
    const late = state.tournament ? (state.tournament.late ?? []) : standing;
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
          named(t("class.late", { Names: late.join(", ") }), ...late),
          button(room, "/seat", t("class.seat"), { look: "primary" }),
        ),
    );
  });
}

/**
 * @param {HTMLElement} text
 * @param {...HTMLElement} buttons
 */
function call(text, ...buttons) {
  return h("div", { class: "note row spread" }, text, h("span", { class: "row" }, buttons));
}

/**
 * @param {Room} room
 * @param {Pupil} pupil
 */
function knock(room, { id, name, namesakeHere }) {
  return call(
    named(t(namesakeHere ? "class.knock.twice" : "class.knock", { Name: name }), name),
    button(room, `/pupils/${id}/admit`, t("class.admit"), { look: "primary" }),
    button(room, `/pupils/${id}/enrol`, t("class.enrol")),
    button(room, `/pupils/${id}/remove`, t("class.refuse")),
  );
}

/**
 * @param {Room} room
 * @param {Pupil} pupil
 */
function chip(room, pupil) {
  const onclick = () => edit(room, pupil).catch(complain);
  const absent = pupil.withdrawn || !pupil.here;
  const look = absent ? "small away" : "small";
  const away = absent && h("small", {}, t(pupil.withdrawn ? "standings.left" : "class.away"));
  return h(
    "li",
    {},
    h(
      "button",
      { class: look, "data-key": pupil.id, onclick },
      h("span", { translate: "no" }, pupil.name),
      away,
      icon("pencil"),
    ),
  );
}

/**
 * @param {Room} room
 * @param {Pupil} pupil
 */
async function edit(room, { id, name, withdrawn }) {
  const input = h("input", { value: name, required: true, autocomplete: "off" });
  /** @type {(verb: "remove" | "bot" | "withdraw" | "return", look: string) => HTMLElement} */
  const deed = (verb, look) => {
    const label = t(`class.${verb}`);
    const onclick = guarded(async () => {
      input.closest("dialog")?.close();
      const warning = h("p", {}, t(`class.${verb}.about`));
      if (!(await ask(named(t(`class.${verb}.ask`, { Name: name }), name), label, warning))) return;
      await room.change(`/pupils/${id}/${verb}`);
      find("#pupils-title").focus();
    });
    return h("button", { type: "button", class: `small ${look}`, onclick }, label);
  };
  const inGroup = room.state.tables?.some(
    ({ over, seats }) => !over && seats.length > 1 && seats.some(({ pupil }) => pupil === id),
  );
  const { tournament } = room.state;
  const other = tournament ? deed(withdrawn ? "return" : "withdraw", "") : inGroup && deed("bot", "");
  const renamed = await ask(
    h("span", { translate: "no" }, name),
    t("class.rename"),
    h("label", { class: "field" }, t("class.name"), input),
    h("p", { class: "row" }, other, deed("remove", "danger")),
  );
  if (!renamed) return;
  await room.change(`/pupils/${id}/rename`, { name: input.value });
  if (!tournament) await showRanking(room, Number(find("#ranking").dataset.round));
}
