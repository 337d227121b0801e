// The form for a new table.

import { offline } from "../lib/api.js";
import { embedded, find, h, icon, refill, token } from "../lib/dom.js";
import { facePicker } from "../lib/faces.js";
import { guarded } from "../lib/forms.js";
import { guestName } from "../lib/guest.js";
import { has, t } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";
import { keep } from "../lib/prefs.js";
import { duration } from "../lib/time.js";
import { helpRow, presetHelp } from "./help.js";
import { HouseRules } from "./house.js";
import { OurRules } from "./ours.js";
import { openTable, usualLevel } from "./start.js";

/**
 * @type {{game: string, minSeats: number, maxSeats: number, levels: string[], help: import("./help.js").Choices,
 *   house: import("./mix.js").Rule[],
 *   presets: Record<string, {seats: number, settings: Record<number, Record<string, string>>}>}}
 */
const { game, minSeats, maxSeats, levels, presets, help, house: rules } = embedded("data");
const clockSeconds = [15, 30, 60, 120, 300, 3600, 86_400, 3 * 86_400, 7 * 86_400];

const form = find("#new", HTMLFormElement);
const helped = has(`setup.help.${game}`);
const count = find("#count", HTMLSelectElement);
const computer = new URLSearchParams(location.search).get("computer");
const rival = offline || computer !== null ? (levels.find((level) => level === computer) ?? usualLevel()) : "friend";
const value = (/** @type {string} */ name) => String(new FormData(form).get(name) ?? "");
const options = Array.from(/** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[data-option]")));
const house = new HouseRules(rules);
const ours = new OurRules(game, find("#ours"));

/** The chosen preset, or the one that the guest's own rules begin from. */
let preset = value("preset");
/** The id of those rules, or "". */
let own = "";
/** Who sits in each seat: "me", "friend" or a bot's level. */
let seats = ["me"];
let countChosen = false;
let helpSuggested = false;
/** @type {Record<string, string>} the help that was chosen by hand: for "me", and for friends by their seats */
let helps = {};

/** @param {number} wanted */
function resize(wanted) {
  seats = Array.from({ length: wanted }, (_, i) => seats[i] ?? rival);
  if (!seats.includes("me")) seats[0] = "me";
  count.value = String(wanted);
  showSeats();
  showPreset();
}

/**
 * @param {string} sitter
 * @param {number} index
 */
function seatRow(sitter, index) {
  const seat = index + 1;
  const side = `side.${game}.${seat}`;
  const level = levels.includes(sitter) ? sitter : "";
  const kinds = offline ? ["me", "computer"] : ["me", "friend", "computer"];
  const select = h(
    "select",
    { id: `seat-${seat}`, class: "grow", "data-key": `seat ${seat}` },
    kinds.map((kind) =>
      h("option", { value: kind, selected: kind === (level ? "computer" : sitter) }, t(`new.${kind}`)),
    ),
  );
  select.addEventListener("change", () => seatChosen(index, select.value === "computer" ? usualLevel() : select.value));
  const label = has(side) ? t(side) : t("new.seat", { Seat: seat });
  return h(
    "li",
    { class: "row", "data-seat": seat },
    token(seat),
    h("label", { for: select.id }, label),
    select,
    level !== "" &&
      facePicker({ name: `bot-${seat}`, label: t("new.which-bot", { Seat: seat }), levels, chosen: level }, (chosen) =>
        seatChosen(index, chosen),
      ),
  );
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
  showSeats();
}

function showSeats() {
  refill(find("#seats"), seats.map(seatRow));
  find("#invite").hidden = !seats.includes("friend");
  showHelp();
}

/** Each person's help, or none while all have the same. */
function helpBySeat() {
  if (value("bySeat") === "" || !seats.includes("friend")) return [];
  return seats.flatMap((sitter, i) => {
    if (levels.includes(sitter)) return [];
    const key = sitter === "me" ? sitter : String(i + 1);
    const chosen = helps[key] ?? presetHelp(help, preset, sitter === "me") ?? value("help");
    return [{ key, seat: i + 1, name: t(`new.${sitter}`), kinds: help.kinds, chosen }];
  });
}

function showHelp() {
  if (!helped) return;
  const rows = helpBySeat().map((row) =>
    helpRow(row, (chosen) => {
      helps[row.key] = chosen;
    }),
  );
  find("#by-seat").hidden = !seats.includes("friend");
  find("#help-for-all").hidden = rows.length > 0;
  find("#helps").hidden = rows.length === 0;
  refill(find("#helps"), rows);
}

/** A preset with help of its own brings it, and takes it away again. */
function suggestHelp() {
  const suggested = presetHelp(help, preset, false);
  if (!suggested && !helpSuggested) return;
  helpSuggested = Boolean(suggested);
  for (const radio of find("#help-for-all").querySelectorAll("input")) {
    radio.checked = suggested ? radio.value === suggested : radio.defaultChecked;
  }
  find("#by-seat input", HTMLInputElement).checked = helpSuggested;
}

/** Shows, in each option that is left alone, what the preset makes of it. */
function showPreset() {
  const settings = { ...presets[preset].settings[seats.length] };
  // The server makes the move limit grow with the maze.
  if (value("size") !== "" && value("size") !== settings.size) delete settings.limit;
  house.maze = { ...settings, ...chosenOptions() };
  for (const control of /** @type {Element[]} */ (options)) {
    const setting = settings[control.getAttribute("name") ?? ""];
    if (control instanceof HTMLSelectElement) {
      const same = Array.from(control.options).find((option) => option.value === setting);
      control.options[0].text = same ? t("new.as-preset", { Value: same.text }) : t("new.usual");
    } else {
      const worded = `option.${control.getAttribute("name")}.${setting}`;
      control.setAttribute("placeholder", has(worded) ? t(worded) : (setting ?? t("new.usual")));
    }
  }
  for (const drawing of form.querySelectorAll("#drawing")) drawing.toggleAttribute("hidden", seats.length < 2);
}

function chosenOptions() {
  return Object.fromEntries(options.filter(({ value }) => value).map(({ name, value }) => [name, value]));
}

/** All that differs from the preset. */
function changes() {
  return { ...chosenOptions(), ...house.changesTo(presets[preset].settings[seats.length]) };
}

function presetChosen() {
  const kept = ours.find(value("preset"));
  if (kept || own) for (const control of options) control.value = kept?.settings[control.name] ?? "";
  [preset, own] = [kept?.preset ?? value("preset"), kept?.id ?? ""];
  house.settings = { ...presets[preset].settings[minSeats], ...kept?.settings };
  suggestHelp();
  const usual = presets[preset].seats;
  // A game for one is what its preset is about. Otherwise two is the table that fills soonest.
  resize(usual === 1 ? 1 : countChosen ? seats.length : Math.min(Math.max(2, minSeats), maxSeats));
}

function plan() {
  return {
    game,
    preset,
    seats: seats.length,
    seat: seats.indexOf("me") + 1,
    bots: Object.fromEntries(seats.flatMap((sitter, i) => (levels.includes(sitter) ? [[i + 1, sitter]] : []))),
    clock: Number(value("clock")),
    help: value("help") || undefined,
    helps: Object.fromEntries(helpBySeat().map(({ seat, chosen }) => [seat, chosen])),
    draw: value("draw") !== "" && seats.length > 1,
    settings: changes(),
  };
}

/**
 * Keeps the choices for Back and a reload. A browser would bring back only some of them, and tell the script nothing,
 * so the form has its autocomplete off.
 */
function noteChoices() {
  const fields = Object.fromEntries(new FormData(form));
  history.replaceState({ fields, seats, countChosen, helps, helpSuggested, preset, own, rules: house.settings }, "");
}

/**
 * @param {{fields: Record<string, string>, seats: string[], countChosen: boolean, helps: Record<string, string>,
 *   helpSuggested: boolean, preset?: string, own?: string, rules?: Record<string, string>}} noted
 */
function restoreChoices(noted) {
  for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))) {
    const chosen = noted.fields[control.name];
    if (["radio", "checkbox"].includes(control.type)) control.checked = control.value === chosen;
    else control.value = chosen ?? "";
    if (chosen) unfold(control);
  }
  ({ seats, countChosen, helps = {}, helpSuggested = false, preset = noted.fields.preset, own = "" } = noted);
  house.settings = noted.rules ?? presets[preset].settings[minSeats];
  resize(seats.length);
}

/** Ticks the guest's own rules if they are the chosen ones and still kept, and else the preset. */
function showChosen() {
  if (!ours.find(own)) own = "";
  for (const radio of find("#presets").querySelectorAll("input")) radio.checked = radio.value === (own || preset);
}

async function keepRules() {
  if (!form.reportValidity()) return;
  const kept = await ours.keep({ preset, settings: changes() }, ours.find(own)?.name, value("name"));
  if (!kept) return;
  own = kept.id;
  showChosen();
  noteChoices();
}

/** @param {Element} control */
function unfold(control) {
  control.closest("details")?.setAttribute("open", "");
}

find("#name", HTMLInputElement).value = guestName();
find("#clock").append(...clockSeconds.map((seconds) => h("option", { value: seconds }, duration(seconds))));
if (rules.length > 0) {
  house.append(h("button", { type: "button", onclick: guarded(keepRules) }, icon("book"), t("ours.keep")));
  find("#house").replaceWith(house.element);
  ours.addEventListener("change", showChosen);
  ours.load().catch(complain);
}
find("#presets").addEventListener("change", presetChosen);
count.addEventListener("change", () => {
  countChosen = true;
  resize(Number(count.value));
});
// A browser cannot point at a bad value that is folded away.
form.addEventListener("invalid", (event) => unfold(/** @type {Element} */ (event.target)), true);
form.addEventListener("change", showPreset);
form.addEventListener("change", showHelp);
form.addEventListener("change", noteChoices);
form.addEventListener(
  "submit",
  guarded(() => openTable(plan(), value("name"))),
);
if (history.state) restoreChoices(history.state);
else presetChosen();
