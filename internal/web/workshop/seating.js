// Asks who is to play a design, and opens the table.

import { embedded, fill, h, token } from "../lib/dom.js";
import { introduce } from "../lib/faces.js";
import { guestName, tableFrom } from "../lib/guest.js";
import { has, t } from "../lib/i18n.js";
import { duration } from "../lib/time.js";

/** @type {{game: string, levels: string[], minSeats: number, maxSeats: number, maxName: number}} */
const { game, levels, minSeats, maxSeats, maxName } = embedded("data");
const clocks = [0, 30, 60, 300, 86_400];

/**
 * @param {[value: string | number, label: string | number][]} choices
 * @param {string | number} chosen
 */
function select(choices, chosen) {
  return h(
    "select",
    {},
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const field = (label, control) => h("label", { class: "field" }, label, control);

/**
 * @param {string[]} sitters "me", "friend" or a bot's level for each seat. Without "me", the guest is the host.
 * @returns {{element: HTMLElement, open: (path: string, more?: object) => Promise<void>}}
 */
export function seating(sitters) {
  const plays = sitters.includes("me");
  const counts = Array.from({ length: maxSeats - minSeats + 1 }, (_, i) => minSeats + i);
  const name = h("input", { value: guestName(), maxlength: maxName, autocomplete: "nickname" });
  const count = select(
    counts.map((n) => [n, n]),
    sitters.length,
  );
  const clock = select(
    clocks.map((seconds) => [seconds, seconds ? duration(seconds) : t("setup.clock.none")]),
    0,
  );
  const help = select(
    ["paper", "scribe", "cartographer"].map((kind) => [kind, t(`setup.${kind}`)]),
    "scribe",
  );
  const rows = h("ol", { class: "plain stack" });

  /** @type {[string, string][]} */
  const choices = levels.map((level) => [level, introduce(level)]);
  choices.unshift(["friend", t("new.friend")]);
  if (plays) choices.unshift(["me", t("new.me")]);

  const row = (/** @type {string} */ sitter, /** @type {number} */ i) => {
    const control = select(choices, sitter);
    control.addEventListener("change", () => {
      // A player has exactly one seat, so moving in or out of it is a swap.
      if (control.value === "me") sitters[sitters.indexOf("me")] = sitters[i];
      sitters[i] = control.value;
      if (plays && !sitters.includes("me")) sitters[(i + 1) % sitters.length] = "me";
      for (const [seat, each] of rows.querySelectorAll("select").entries()) each.value = sitters[seat];
    });
    const side = `side.${game}.${i + 1}`;
    const label = h("span", {}, has(side) ? t(side) : t("new.seat", { Seat: i + 1 }));
    return h("li", {}, h("label", { class: "sitter" }, token(i + 1), label, control));
  };
  count.addEventListener("change", () => {
    sitters = Array.from({ length: Number(count.value) }, (_, i) => sitters[i] ?? "friend");
    if (plays && !sitters.includes("me")) sitters[0] = "me";
    fill(rows, sitters.map(row));
  });
  fill(rows, sitters.map(row));

  const helped = has(`setup.help.${game}`);
  return {
    element: h(
      "div",
      { class: "seating stack" },
      h(
        "div",
        { class: "numbers pairs" },
        field(t("site.your-name"), name),
        counts.length > 1 && field(t("new.count"), count),
        field(t("setup.clock"), clock),
        helped && field(t(`setup.help.${game}`), help),
      ),
      rows,
    ),
    async open(path, more = {}) {
      const plan = { ...more, sitters, clock: Number(clock.value), help: help.value };
      location.assign(await tableFrom(path, plan, { name: name.value }));
    },
  };
}
