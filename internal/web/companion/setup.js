// The form that begins a game on paper, and the list of those that are kept.

import { api, url } from "../lib/api.js";
import { embedded, find, h, icon, refill, token } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { ask } from "../lib/notify.js";
import { keep, recall } from "../lib/prefs.js";
import { RulesChoice } from "../site/choose-rules.js";
import { presetHelp } from "../site/help.js";

/** @typedef {import("../site/mix.js").Settings} Settings */

/**
 * @type {{game: string, maxSeats: number, presets: Record<string, Settings>, house: import("../site/mix.js").Rule[],
 *   help: import("../site/help.js").Choices}}
 */
const { game, maxSeats, presets, house, help } = embedded("data");
const form = find("#new", HTMLFormElement);
const list = find("#names");
const add = find("#add");
const rules = new RulesChoice(game, presets, house);
const counts = [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("#announced [name]"))];

const names = recall("paper-names", ["", ""]);
const helps = /** @type {RadioNodeList} */ (form.elements.namedItem("help"));
const usualHelp = helps.value;
const usualName = (/** @type {number} */ i) => t("phone.setup.player", { Seat: i + 1 });

/**
 * @param {string} name
 * @param {number} i
 */
function nameRow(name, i) {
  const input = h("input", {
    value: name,
    placeholder: usualName(i),
    "aria-label": usualName(i),
    maxlength: list.dataset.longest,
    autocapitalize: "words",
  });
  input.addEventListener("input", () => {
    names[i] = input.value;
    keep("paper-names", names);
  });
  const remove = () => {
    names.splice(i, 1);
    showNames();
    add.focus();
  };
  const title = t("phone.setup.remove", { Seat: i + 1 });
  const button = { type: "button", class: "quiet", title, "aria-label": title, onclick: remove };
  return h("li", {}, token(i + 1), input, names.length > 1 && h("button", button, icon("close")));
}

function showNames() {
  keep("paper-names", names);
  refill(list, names.map(nameRow));
  add.hidden = names.length >= maxSeats;
}

function showRules() {
  for (const control of counts) control.value = rules.settings[control.name] || presets[rules.preset][control.name];
  helps.value = recall("paper-help", "") || (presetHelp(help, rules.preset, false) ?? usualHelp);
}

async function start() {
  await signIn();
  const players = names.map((name, i) => name.trim() || usualName(i));
  const settings = { ...rules.settings, ...Object.fromEntries(counts.map(({ name, value }) => [name, value])) };
  const { id } = await api("POST", "/logs", {
    players,
    preset: rules.preset,
    settings,
    help: helps.value,
  });
  location.assign(url(`/paper/${id}`));
}

/** @param {HTMLElement} button */
async function remove(button) {
  const players = h("p", { translate: "no" }, button.parentElement?.querySelector("b")?.textContent);
  if (!(await ask(t("companion.setup.delete.ask"), t("companion.setup.delete.yes"), players))) return;
  await api("DELETE", `/logs/${button.dataset.delete}`);
  location.reload();
}

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-delete]"))) {
  button.addEventListener(
    "click",
    guarded(() => remove(button)),
  );
}
add.addEventListener("click", () => {
  names.push("");
  showNames();
  find("li:last-child input", HTMLElement, list).focus();
});
for (const control of counts) control.addEventListener("change", () => rules.amend({ [control.name]: control.value }));
find("#help").addEventListener("change", () => keep("paper-help", helps.value));
form.addEventListener("change", showRules);
form.addEventListener("submit", guarded(start));
showNames();
showRules();
