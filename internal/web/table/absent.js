// What keeps a table going when somebody has left: skipping a turn, a bot in the seat, and coming back.

import { fill, h, icon, refill } from "../lib/dom.js";
import { botName, face, facePicker } from "../lib/faces.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { named } from "../lib/names.js";
import { ask } from "../lib/notify.js";
import { priceOfSteppingIn } from "./stakes.js";
import { isReplaced, nameOf, nameTag } from "./state.js";

/** @typedef {import("./table.js").Table} Table */

/** @type {import("./page.js").Part} */
export default function absent(table, page) {
  const reclaim = guarded(() => table.call("POST", `/seats/${table.state.seat}/reclaim`));
  const standIn = h("span", { class: "row" });
  const replaced = h(
    "div",
    { class: "note row spread" },
    standIn,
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
    if (!replaced.hidden) {
      const { bot } = state.seats[state.seat - 1];
      fill(standIn, face(bot), t("table.replaced", { Name: botName(bot) }));
    }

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
  const Name = nameOf(state, seat);
  const { name: taken, ready, invited } = state.seats[seat - 1];
  const waiting = state.status === "waiting";
  /**
   * @param {"skip" | "remove"} verb
   * @param {string} label
   * @param {string} outcome what it does to the player
   */
  const button = (verb, label, outcome) => {
    // With the seq, a skip that comes after the player's own move is refused.
    const body = verb === "skip" ? { seq: state.seq } : undefined;
    const onclick = guarded(async () => {
      if (await askAbout(table, seat, label, h("p", {}, named(outcome, Name)))) {
        await table.call("POST", `/seats/${seat}/${verb}`, body);
      }
    });
    return h("button", { class: "small", "data-key": `${verb}-${seat}`, onclick }, label);
  };
  const without = t(invited ? "table.invited.about" : "table.undrawn.about", { Name });
  return h(
    "div",
    { class: "row", role: "group", "aria-label": Name },
    nameTag(state, seat),
    state.turn === seat && !state.paused && button("skip", t("table.skip"), t("table.skip.about", { Name })),
    waiting && taken !== "" && !ready && button("skip", t("table.start-without"), without),
    (state.owner || !state.grouped) && botButton(table, seat, levels),
    waiting && state.owner && button("remove", t("table.remove"), t("table.remove.about", { Name })),
  );
}

/**
 * Asks before something is done to a seat. The answer does not hold if the seat or the table has changed meanwhile.
 * @param {Table} table
 * @param {number} seat
 * @param {string} label
 * @param {...import("../lib/dom.js").Child} details
 */
async function askAbout(table, seat, label, ...details) {
  const standing = () => {
    const { name, ready, invited } = table.state.seats[seat - 1];
    return JSON.stringify([table.state.status, name, ready, invited]);
  };
  const asked = standing();
  const agreed = await ask(label, label, ...details, priceOfSteppingIn(table, seat));
  if (agreed && standing() !== asked) throw new Error(t("table.changed"));
  return agreed;
}

/**
 * A button that asks for a level and puts a bot in the seat.
 * @param {Table} table
 * @param {number} seat
 * @param {string[]} levels
 */
export function botButton(table, seat, levels) {
  const { name: Name, ready, invited } = table.state.seats[seat - 1];
  const label = t(Name ? "table.hand-over" : "table.seat-bot");
  const onclick = guarded(async () => {
    let level = "normal";
    const field = facePicker({ name: "level", label: t("table.level"), levels, chosen: level }, (chosen) => {
      level = chosen;
    });
    const outcomes = invited ? ["table.invited.about"] : [!ready && "table.undrawn.about", "table.hand-over.about"];
    const why = outcomes.map((key) => Name !== "" && key && h("p", {}, named(t(key, { Name }), Name)));
    if (await askAbout(table, seat, label, why, field)) {
      await table.call("POST", `/seats/${seat}/bot`, { level });
    }
  });
  return h("button", { class: "small", "data-key": `bot-${seat}`, onclick }, icon("bot"), label);
}
