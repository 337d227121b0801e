// The form for a new table.

import { embedded, fill, find, h, token } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { guestName } from "../lib/guest.js";
import { has, t } from "../lib/i18n.js";
import { keep } from "../lib/prefs.js";
import { duration } from "../lib/time.js";
import { openTable, usualLevel } from "./start.js";

/**
 * @type {{game: string, minSeats: number, maxSeats: number, levels: string[],
 *   presets: Record<string, {seats: number, settings: Record<number, Record<string, string>>}>}}
 */
const { game, minSeats, maxSeats, levels, presets } = embedded("data");
const clockSeconds = [15, 30, 60, 120, 300, 3600, 86_400, 3 * 86_400, 7 * 86_400];

const form = find("#new", HTMLFormElement);
const count = find("#count", HTMLSelectElement);
const rival = new URLSearchParams(location.search).has("computer") ? usualLevel() : "friend";
const value = (/** @type {string} */ name) => String(new FormData(form).get(name) ?? "");

/** Who sits in each seat: "me", "friend" or a bot's level. */
let seats = ["me"];
let countChosen = false;

/** @param {number} wanted */
function resize(wanted) {
  seats = Array.from({ length: wanted }, (_, i) => seats[i] ?? rival);
  if (!seats.includes("me")) seats[0] = "me";
  count.value = String(wanted);
  fill(find("#seats"), seats.map(seatRow));
  showPreset();
}

/**
 * @param {string} sitter
 * @param {number} index
 */
function seatRow(sitter, index) {
  const seat = index + 1;
  const side = `side.${game}.${seat}`;
  const choices = [
    ["me", t("new.me")],
    ["friend", t("new.friend")],
    ...levels.map((level) => [level, t("new.bot", { Level: t(`level.${level}`) })]),
  ];
  const select = h(
    "select",
    { id: `seat-${seat}`, class: "grow" },
    choices.map(([choice, label]) => h("option", { value: choice, selected: choice === sitter }, label)),
  );
  select.addEventListener("change", () => seatChosen(index, select.value));
  const label = has(side) ? t(side) : t("new.seat", { Seat: seat });
  return h("li", { class: "row" }, token(seat), h("label", { for: select.id }, label), select);
}

/**
 * The maker of a table has exactly one seat at it, so moving in or out of a seat is a swap.
 * @param {number} index
 * @param {string} sitter
 */
function seatChosen(index, sitter) {
  const mine = seats.indexOf("me");
  if (sitter === "me") seats[mine] = seats[index];
  seats[index] = sitter;
  if (!seats.includes("me")) seats[(index + 1) % seats.length] = "me";
  if (levels.includes(sitter)) keep("level", sitter);
  for (const [i, select] of find("#seats").querySelectorAll("select").entries()) select.value = seats[i];
}

/** Shows, in each option that is left alone, what the preset makes of it. */
function showPreset() {
  const settings = presets[value("preset")].settings[seats.length];
  for (const control of form.querySelectorAll("[data-option]")) {
    const setting = settings[control.getAttribute("name") ?? ""];
    if (control instanceof HTMLSelectElement) {
      const same = Array.from(control.options).find((option) => option.value === setting);
      control.options[0].text = same ? t("new.as-preset", { Value: same.text }) : t("new.usual");
    } else {
      control.setAttribute("placeholder", setting ?? t("new.usual"));
    }
  }
  for (const drawing of form.querySelectorAll("#drawing")) drawing.toggleAttribute("hidden", seats.length < 2);
}

function presetChosen() {
  const usual = presets[value("preset")].seats;
  // A game for one is what its preset is about. Otherwise two is the table that fills soonest.
  resize(usual === 1 ? 1 : countChosen ? seats.length : Math.min(Math.max(2, minSeats), maxSeats));
}

function plan() {
  const options = Array.from(form.querySelectorAll("[data-option]"), (control) => control.getAttribute("name") ?? "");
  return {
    game,
    preset: value("preset"),
    seats: seats.length,
    seat: seats.indexOf("me") + 1,
    bots: Object.fromEntries(seats.flatMap((sitter, i) => (levels.includes(sitter) ? [[i + 1, sitter]] : []))),
    clock: Number(value("clock")),
    help: value("help") || undefined,
    draw: value("draw") !== "" && seats.length > 1,
    settings: Object.fromEntries(options.filter(value).map((key) => [key, value(key)])),
  };
}

find("#name", HTMLInputElement).value = guestName();
find("#clock").append(...clockSeconds.map((seconds) => h("option", { value: seconds }, duration(seconds))));
find("#presets").addEventListener("change", presetChosen);
count.addEventListener("change", () => {
  countChosen = true;
  resize(Number(count.value));
});
// A browser cannot point at a bad value that is folded away.
form.addEventListener(
  "invalid",
  (event) => /** @type {Element} */ (event.target).closest("details")?.setAttribute("open", ""),
  true,
);
form.addEventListener(
  "submit",
  guarded(() => openTable(plan(), value("name"))),
);
presetChosen();
