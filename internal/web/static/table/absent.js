// What keeps a table going when somebody has left: skipping a turn, a bot in the seat, and coming back.

import { h, icon, refill } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { ask } from "../lib/notify.js";
import { isReplaced, nameOf } from "./state.js";

/** @typedef {import("./table.js").Table} Table */

/** @type {import("./page.js").Part} */
export default function absent(table, page) {
  const reclaim = guarded(() => table.call("POST", `/seats/${table.state.seat}/reclaim`));
  const replaced = h(
    "div",
    { class: "note row spread" },
    h("span", {}, t("table.replaced")),
    h("button", { class: "small primary", onclick: reclaim }, t("table.reclaim")),
  );
  page.notices.append(replaced);

  const list = h("div", { class: "stack" });
  const panel = h("details", { id: "absent" }, h("summary", {}, t("table.absent")), list);
  page.panels.append(panel);

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const draw = () => {
    const { state } = table;
    replaced.hidden = !isReplaced(state);

    const untilOverdue = state.patience - state.waited - table.age;
    clearTimeout(timer);
    if (untilOverdue > 0 && !state.paused) timer = setTimeout(draw, Math.min(untilOverdue + 1, 2 ** 31 - 1));

    const overdue = state.seat > 0 && untilOverdue <= 0;
    const rows = state.seats.flatMap((_, i) =>
      mayStepIn(state, i + 1, overdue) ? [row(table, i + 1, page.levels)] : [],
    );
    panel.hidden = rows.length === 0;
    refill(list, rows);
  };
  table.watch(draw);
}

/**
 * The owner may act for another player at once. So that an owner who leaves blocks nobody, the others may too,
 * once the table has waited long enough and no clock sees to it.
 * @param {import("./state.js").State} state
 * @param {number} seat
 * @param {boolean} overdue
 */
function mayStepIn(state, seat, overdue) {
  const { name, bot, ready } = state.seats[seat - 1];
  if (state.status === "over" || bot || state.mine.includes(seat) || state.out.includes(seat)) return false;
  if (state.owner) return Boolean(name); // the lobby offers the owner its free seats
  return overdue && (state.status === "waiting" ? !ready : state.turn === seat && !state.clock);
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string[]} levels
 */
function row(table, seat, levels) {
  const { state } = table;
  const name = nameOf(state, seat);
  const { name: taken, ready } = state.seats[seat - 1];
  /**
   * @param {"skip" | "remove"} verb
   * @param {string} label
   */
  const button = (verb, label) => {
    // With the seq, a click that arrives twice skips once.
    const body = verb === "skip" ? { seq: state.seq } : undefined;
    const onclick = guarded(() => table.call("POST", `/seats/${seat}/${verb}`, body));
    return h("button", { class: "small", "data-key": `${verb}-${seat}`, onclick }, label);
  };
  return h(
    "div",
    { class: "row", role: "group", "aria-label": name },
    h("b", {}, name),
    state.turn === seat && !state.paused && button("skip", t("table.skip")),
    state.status === "waiting" && taken !== "" && !ready && button("skip", t("table.start-without")),
    botButton(table, seat, levels),
    state.status === "waiting" && state.owner && button("remove", t("table.remove")),
  );
}

/**
 * A button that asks for a level and puts a bot in the seat.
 * @param {Table} table
 * @param {number} seat
 * @param {string[]} levels
 */
export function botButton(table, seat, levels) {
  const Name = table.state.seats[seat - 1].name;
  const label = t(Name ? "table.hand-over" : "table.seat-bot");
  const onclick = guarded(async () => {
    const options = levels.map((level) =>
      h("option", { value: level, selected: level === "normal" }, t(`level.${level}`)),
    );
    const level = h("select", {}, options);
    const field = h("label", { class: "field" }, t("table.level"), level);
    const why = Name && h("p", {}, t("table.hand-over.about", { Name }));
    if (await ask(label, label, why, field)) await table.call("POST", `/seats/${seat}/bot`, { level: level.value });
  });
  return h("button", { class: "small", "data-key": `bot-${seat}`, onclick }, icon("bot"), label);
}
