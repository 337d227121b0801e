// The round that is being played: every table, and the buttons that steer them all.

import { url } from "../lib/api.js";
import { fill, find, h, icon, refill } from "../lib/dom.js";
import { avatar } from "../lib/faces.js";
import { guarded } from "../lib/forms.js";
import { named } from "../lib/names.js";
import { ask } from "../lib/notify.js";
import { stage } from "./podium.js";
import { button, singly } from "./presses.js";
import { roundTitle } from "./ranking.js";
import { isPlaying } from "./room.js";
import { t } from "./words.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
export default function progress(room) {
  const pause = find("#pause");
  pause.addEventListener(
    "click",
    singly(() => room.change(room.state.round?.paused ? "/resume" : "/pause")),
  );
  find("#end").addEventListener(
    "click",
    guarded(async () => {
      const about = t(room.state.round?.maze ? "class.end.about.maze" : "class.end.about");
      if (await ask(t("class.end.ask"), t("class.end"), h("p", {}, about))) await room.change("/end");
    }),
  );

  room.watch((state) => {
    const { round, tables = [] } = state;
    find("#round").hidden = !isPlaying(state);
    document.getElementById("all-tables")?.toggleAttribute("hidden", !isPlaying(state));
    if (!round) return;
    const matches = state.tournament?.matches?.filter(({ result }) => result?.by !== "bye");
    const over = matches?.map(({ result }) => result) ?? tables.map((table) => table.over);
    const finished = t("class.finished", { Over: over.filter(Boolean).length, All: over.length });
    find("#round-title").textContent = state.tournament ? stage(state) : roundTitle(round);
    fill(find("#finished"), finished, " ", round.paused && h("mark", {}, t("class.paused")));
    fill(pause, icon(round.paused ? "play" : "pause"), t(round.paused ? "class.resume" : "class.pause"));
    refill(
      find("#tables"),
      tables.map((table) => card(room, table)),
    );
  });
}

/**
 * @param {Room} room
 * @param {import("./room.js").Table} table
 */
function card(room, { id, number, seq, over, seats }) {
  const company = seats.length > 1;
  const mover = company && !room.state.round?.paused && seats.find((seat) => seat.toMove && seat.pupil);
  const title = t("class.table.number", { Number: number });
  return h(
    "li",
    { class: over ? "card over" : "card" },
    h("a", { class: "small", href: url(`/t/${id}`), "data-key": id }, icon(over ? "check" : "eye"), " ", title),
    seats.map((seat, i) => line(seat, company && avatar(i + 1, seat.bot))),
    mover &&
      button(room, `/pupils/${mover.pupil}/skip`, named(t("class.skip", { Name: mover.name }), mover.name), {
        look: "quiet",
        body: { seq },
      }),
  );
}

/**
 * @param {import("./room.js").Seat} seat
 * @param {HTMLElement | false} mark
 */
function line({ name, outcome, moves, toMove }, mark) {
  const news = outcome !== "trying" && h("span", { class: `tag ${outcome}` }, t(`class.outcome.${outcome}`));
  const who = h("b", { class: mark && toMove ? "marked" : null, translate: "no" }, name);
  const count = h("span", { class: "faint small" }, t("class.moves.count", { Count: moves }));
  return h("p", {}, mark, h("span", { class: "row" }, who, count, news));
}
