// The round that is being played: every table, and the buttons that steer them all.

import { url } from "../lib/api.js";
import { fill, find, h, icon, refill, token } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { ask } from "../lib/notify.js";
import { roundTitle } from "./ranking.js";
import { isPlaying } from "./room.js";
import { button } from "./roster.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
export default function progress(room) {
  const pause = find("#pause");
  pause.addEventListener(
    "click",
    guarded(() => room.change(room.state.round?.paused ? "/resume" : "/pause")),
  );
  find("#end").addEventListener(
    "click",
    guarded(async () => {
      if (await ask(t("class.end.ask"), t("class.end"), h("p", {}, t("class.end.about")))) await room.change("/end");
    }),
  );

  room.watch((state) => {
    const { round, tables = [] } = state;
    find("#round").hidden = !isPlaying(state);
    if (!round) return;
    const finished = t("class.finished", { Over: tables.filter((table) => table.over).length, All: tables.length });
    find("#round-title").textContent = roundTitle(round);
    fill(find("#finished"), finished, " ", round.paused && h("mark", {}, t("class.paused")));
    fill(pause, icon(round.paused ? "play" : "pause"), t(round.paused ? "class.resume" : "class.pause"));
    refill(
      find("#tables"),
      tables.map((table, i) => card(room, table, i + 1)),
    );
  });
}

/**
 * @param {Room} room
 * @param {import("./room.js").Table} table
 * @param {number} number
 */
function card(room, { id, over, seats }, number) {
  const company = seats.length > 1;
  const mover = company && !room.state.round?.paused && seats.find((seat) => seat.toMove && seat.pupil);
  const title = t("class.table.number", { Number: number });
  return h(
    "li",
    { class: over ? "card over" : "card" },
    h("a", { class: "small", href: url(`/t/${id}`), "data-key": id }, icon(over ? "check" : "eye"), " ", title),
    seats.map((seat, i) => line(seat, company && token(i + 1))),
    mover && button(room, `/pupils/${mover.pupil}/skip`, t("class.skip", { Name: mover.name }), "quiet"),
  );
}

/**
 * @param {import("./room.js").Seat} seat
 * @param {HTMLElement | false} mark
 */
function line({ name, outcome, moves, toMove }, mark) {
  const news = outcome !== "trying" && h("span", { class: `tag ${outcome}` }, t(`class.outcome.${outcome}`));
  const who = h("b", { class: mark && toMove ? "marked" : null }, name);
  const count = h("span", { class: "faint small" }, t("class.moves.count", { Count: moves }));
  return h("p", {}, mark, h("span", { class: "row" }, who, count, news));
}
