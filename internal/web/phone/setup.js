// The form that sets up a game for people around one device.

import { api, url } from "../lib/api.js";
import { embedded, find, h, icon, refill } from "../lib/dom.js";
import { avatar, introduce } from "../lib/faces.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";
import { has, t } from "../lib/i18n.js";
import { keep, recall } from "../lib/prefs.js";
import { RulesChoice } from "../site/choose-rules.js";
import { helpRow, presetHelp } from "../site/help.js";
import { usualLevel } from "../site/start.js";

/** @typedef {{name: string, bot: string, help?: string}} Sitter a person, unless `bot` has a level */

/**
 * @type {{levels: string[], hosted: string, help: import("../site/help.js").Choices,
 *   presets: Record<string, Record<string, string>>, house: import("../site/mix.js").Rule[]}}
 */
const { levels, hosted, help, presets, house } = embedded("data");
const form = find("#new", HTMLFormElement);
const list = find("#company");
const add = find("#add");
const rules = house.length > 0 ? new RulesChoice(hosted, presets, house) : undefined;

const person = () => ({ name: "", bot: "" });
const chosen = (/** @type {string} */ name) => find(`[name="${name}"]:checked`, HTMLInputElement, form);
/** The hosted game's presets are one group with the guest's own rules. */
const presetOf = (/** @type {string} */ game) => chosen(game === hosted ? "preset" : `preset-${game}`);

/**
 * Everybody who came. A game for fewer seats the first of them, and forgets nobody.
 * @type {Sitter[]}
 */
const company = recall("company", [person(), person()]);

function room() {
  const game = chosen("game");
  const solo = presetOf(game.value).hasAttribute("data-solo");
  return solo ? { min: 1, max: 1 } : { min: Number(game.dataset.min), max: Number(game.dataset.max) };
}

function show() {
  for (const part of form.querySelectorAll("fieldset")) {
    if (part.dataset.game) part.hidden = part.disabled = part.dataset.game !== chosen("game").value;
  }
  const { min, max } = room();
  while (company.length < min) company.push(person());
  const seated = company.slice(0, max);
  add.hidden = seated.length === max;
  refill(
    list,
    seated.map((sitter, i) => row(sitter, i + 1, seated.length > min)),
  );
  showHelp();
}

/** Each person's help with the map: paper, unless they or the preset say otherwise. Any of them may be the child. */
function helpBySeat() {
  if (chosen("game").value !== hosted) return [];
  const people = company.slice(0, room().max).flatMap((sitter, i) => (sitter.bot ? [] : [{ sitter, seat: i + 1 }]));
  return people.map(({ sitter, seat }) => {
    const usual = presetHelp(help, rules?.preset ?? "", false) ?? "paper";
    return {
      sitter,
      seat,
      name: sitter.name.trim() || usualName(seat),
      kinds: help.kinds,
      chosen: sitter.help ?? usual,
    };
  });
}

const needsBoard = () => helpBySeat().some(({ chosen }) => chosen !== "paper");

function showHelp() {
  const rows = helpBySeat().map((row) =>
    helpRow(row, (chosen) => {
      row.sitter.help = chosen;
    }),
  );
  const fold = find("#help", HTMLDetailsElement);
  fold.hidden = rows.length === 0;
  fold.open ||= needsBoard();
  refill(find("#helps"), rows);
}

/**
 * @param {Sitter} sitter
 * @param {number} seat
 * @param {boolean} removable
 */
function row(sitter, seat, removable) {
  const side = `side.${chosen("game").value}.${seat}`;
  const caption = has(side) ? h("small", {}, t(side)) : h("span", { class: "visually-hidden" }, usualName(seat));
  const swap = () => {
    sitter.bot = sitter.bot ? "" : usualLevel();
    show();
  };
  const remove = () => {
    company.splice(seat - 1, 1);
    show();
    add.focus();
  };
  /** @type {(name: string) => import("../lib/dom.js").Attributes} */
  const named = (name) => {
    const title = t(`phone.setup.${name}`, { Seat: seat });
    return { type: "button", title, "aria-label": title, "data-key": `${name} ${seat}` };
  };
  return h(
    "li",
    { class: "row" },
    avatar(seat, sitter.bot),
    h("label", { class: "field" }, caption, sitter.bot ? levelField(sitter, seat) : nameField(sitter, seat)),
    h("button", { ...named("bot"), "aria-pressed": sitter.bot !== "", onclick: swap }, icon("bot")),
    removable && h("button", { ...named("remove"), class: "quiet", onclick: remove }, icon("close")),
  );
}

/**
 * @param {Sitter} sitter
 * @param {number} seat
 */
function nameField(sitter, seat) {
  const attributes = { value: sitter.name, placeholder: usualName(seat), maxlength: list.dataset.longest };
  const input = h("input", { ...attributes, autocomplete: "off", autocapitalize: "words" });
  input.addEventListener("input", () => {
    sitter.name = input.value;
    showHelp();
  });
  return input;
}

/**
 * @param {Sitter} sitter
 * @param {number} seat
 */
function levelField(sitter, seat) {
  const option = (/** @type {string} */ level) =>
    h("option", { value: level, selected: level === sitter.bot }, introduce(level));
  const select = h("select", { "data-key": `level ${seat}` }, levels.map(option));
  select.addEventListener("change", () => {
    sitter.bot = select.value;
    show();
  });
  return select;
}

/** @param {number} seat */
function usualName(seat) {
  return t("phone.setup.player", { Seat: seat });
}

function plan() {
  const game = chosen("game").value;
  const seated = company.slice(0, room().max);
  const players = seated.flatMap(({ name, bot }, i) => (bot ? [] : [name.trim() || usualName(i + 1)]));
  if (players.length === 0) throw new Error(t("phone.setup.nobody"));
  const own = game === hosted ? rules : undefined;
  const ticked = new FormData(form);
  return {
    game,
    preset: own?.preset ?? presetOf(game).value,
    settings: own?.settings,
    players,
    bots: Object.fromEntries(seated.flatMap(({ bot }, i) => (bot ? [[i + 1, bot]] : []))),
    draw: ticked.has("draw") && seated.length > 1,
    realDice: ticked.has("realDice"),
    help: game === hosted ? "paper" : undefined,
    helps: Object.fromEntries(helpBySeat().map(({ seat, chosen }) => [seat, chosen])),
  };
}

async function start() {
  const table = plan();
  keep("company", company);
  await signIn();
  const { id } = await api("POST", "/tables", table);
  location.assign(url(table.game === hosted && !needsBoard() ? `/phone/${id}` : `/t/${id}`));
}

add.addEventListener("click", () => {
  company.push(person());
  show();
  find("li:last-child input", HTMLElement, list).focus();
});
form.addEventListener("change", ({ target }) => target instanceof Element && !list.contains(target) && show());
form.addEventListener("submit", guarded(start));
const asked = new URLSearchParams(location.search).get("game");
for (const choice of form.querySelectorAll("input"))
  choice.checked ||= choice.name === "game" && choice.value === asked;
// Going back restores the ticks after the script has run.
addEventListener("pageshow", show);
show();
