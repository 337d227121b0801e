// The form that sets up a game for people around one device.

import { api, url } from "../lib/api.js";
import { embedded, find, h, icon, refill, token } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";
import { has, t } from "../lib/i18n.js";
import { keep, recall } from "../lib/prefs.js";
import { usualLevel } from "../pages/start.js";

/** @typedef {{name: string, bot: string}} Sitter a person, unless `bot` has a level */

/** @type {{levels: string[], hosted: string}} */
const { levels, hosted } = embedded("data");
const form = find("#new", HTMLFormElement);
const list = find("#company");
const add = find("#add");

const person = () => ({ name: "", bot: "" });
const chosen = (/** @type {string} */ name) => find(`[name="${name}"]:checked`, HTMLInputElement, form);

/**
 * Everybody who came. A game for fewer seats the first of them, and forgets nobody.
 * @type {Sitter[]}
 */
const company = recall("company", [person(), person()]);

function room() {
  const game = chosen("game");
  const solo = chosen(`preset-${game.value}`).hasAttribute("data-solo");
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
    token(seat),
    h("label", { class: "field" }, caption, sitter.bot ? levelField(sitter) : nameField(sitter, seat)),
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
  });
  return input;
}

/** @param {Sitter} sitter */
function levelField(sitter) {
  const option = (/** @type {string} */ level) =>
    h("option", { value: level, selected: level === sitter.bot }, t("new.bot", { Level: t(`level.${level}`) }));
  const select = h("select", {}, levels.map(option));
  select.addEventListener("change", () => {
    sitter.bot = select.value;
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
  const twin = players.find((name, i) => players.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < i);
  if (twin) throw new Error(t("phone.setup.twins", { Name: twin }));
  const ticked = new FormData(form);
  return {
    game,
    preset: chosen(`preset-${game}`).value,
    players,
    bots: Object.fromEntries(seated.flatMap(({ bot }, i) => (bot ? [[i + 1, bot]] : []))),
    draw: ticked.has("draw") && seated.length > 1,
    realDice: ticked.has("realDice"),
    help: game === hosted ? "paper" : undefined,
  };
}

async function start() {
  const table = plan();
  keep("company", company);
  await signIn();
  const { id } = await api("POST", "/tables", table);
  location.assign(url(table.game === hosted ? `/phone/${id}` : `/t/${id}`));
}

add.addEventListener("click", () => {
  company.push(person());
  show();
  find("li:last-child input", HTMLElement, list).focus();
});
form.addEventListener("change", ({ target }) => target instanceof Element && !list.contains(target) && show());
form.addEventListener("submit", guarded(start));
// Going back restores the ticks after the script has run.
addEventListener("pageshow", show);
show();
