// The form that starts a round, or a whole tournament.

import { api } from "../lib/api.js";
import { embedded, find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";
import { duration } from "../lib/time.js";
import { presetMenu } from "../site/preset-menu.js";
import { isPlaying } from "./room.js";

const clockSeconds = [15, 30, 60, 120, 300, 3600, 86_400];
const usualClock = 60;

/**
 * Adds the teacher's own mazes to each game's choice of a maze. Each option's value is the design's fields.
 * @param {HTMLFormElement} form
 */
async function offerLibrary(form) {
  const { designs } = await api("GET", "/library");
  for (const { game, name, legal, fields } of designs) {
    const select = legal && form.querySelector(`[data-game="${game}"] [name=source]`);
    if (!select) continue;
    const group =
      select.querySelector("optgroup") ?? select.appendChild(h("optgroup", { label: t("class.maze.library") }));
    group.append(h("option", { value: JSON.stringify(fields) }, name));
  }
}

/** @param {import("./room.js").Room} room */
export default function next(room) {
  const form = find("#next", HTMLFormElement);
  const chosen = () => Object.fromEntries(new FormData(form));
  const menus = new Map(
    Object.entries(embedded("menus")).map(([game, menu]) => [
      game,
      presetMenu(find(`[data-game="${game}"] [name=preset]`, HTMLSelectElement, form), menu),
    ]),
  );
  /** @returns {Record<string, string> | undefined} the fields of a maze from the library */
  const design = () => (String(chosen().source).startsWith("{") ? JSON.parse(String(chosen().source)) : undefined);

  const showChosen = () => {
    for (const fields of form.querySelectorAll("fieldset")) {
      if (fields.dataset.game) fields.hidden = fields.disabled = fields.dataset.game !== chosen().game;
    }
    for (const area of form.querySelectorAll("textarea")) {
      area.disabled = chosen().source !== "pasted";
      area.required = !area.disabled;
      area.parentElement?.toggleAttribute("hidden", area.disabled);
    }
    if (room.state.tournament) showSystem(chosen());
    menus.get(String(chosen().game))?.useMaze(design() ?? (chosen().source === "pasted" ? "pasted" : undefined));
  };
  form.addEventListener("change", showChosen);
  showChosen();
  if (room.state.tournament) offerClocks(form);
  else offerLibrary(form).catch(complain);

  form.addEventListener(
    "submit",
    guarded(async () => {
      const { game, preset, size, help, maze: pasted, system, clock, rounds, bot } = chosen();
      const { maze = pasted, starts } = design() ?? {};
      const rules = menus.get(String(game))?.chosen() ?? { preset };
      const choice = { game, size: Number(size ?? 0), help, maze, starts, ...rules };
      if (!system) await room.change("/rounds", choice);
      else await room.change("/begin", { ...choice, system, clock: Number(clock), rounds: Number(rounds), bot });
      find("#round-title").focus();
    }),
  );

  room.watch((state) => {
    form.hidden = state.tournament ? state.tournament.step !== "begin" : isPlaying(state);
  });
}

/** @param {HTMLFormElement} form */
function offerClocks(form) {
  const options = clockSeconds.map((value) => h("option", { value, selected: value === usualClock }, duration(value)));
  find("[name=clock]", HTMLSelectElement, form).append(...options);
}

/**
 * Hides the choices that a tournament's system has no use for.
 * @param {Record<string, unknown>} chosen
 */
function showSystem({ system, size }) {
  find("#round-count").hidden = system === "knockout" || (system === "all-play-all" && size !== "1");
  find("#odd-one").hidden = system === "knockout" || size === "1";
}
