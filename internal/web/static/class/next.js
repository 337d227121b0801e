// The form that starts a round.

import { api } from "../lib/api.js";
import { find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";
import { isPlaying } from "./room.js";

/**
 * Adds the teacher's own mazes to each game's choice of a maze. Each option's value is its part of the request.
 * @param {HTMLFormElement} form
 */
async function offerLibrary(form) {
  const { designs } = await api("GET", "/library");
  for (const { game, name, legal, fields } of designs) {
    const select = legal && form.querySelector(`[data-game="${game}"] [name=source]`);
    if (!select) continue;
    const group =
      select.querySelector("optgroup") ?? select.appendChild(h("optgroup", { label: t("class.maze.library") }));
    group.append(h("option", { value: JSON.stringify({ maze: fields.maze, starts: fields.starts }) }, name));
  }
}

/** @param {import("./room.js").Room} room */
export default function next(room) {
  const form = find("#next", HTMLFormElement);
  const chosen = () => Object.fromEntries(new FormData(form));

  const showChosen = () => {
    for (const fields of form.querySelectorAll("fieldset")) {
      if (fields.dataset.game) fields.hidden = fields.disabled = fields.dataset.game !== chosen().game;
    }
    for (const area of form.querySelectorAll("textarea")) {
      area.disabled = chosen().source !== "pasted";
      area.required = !area.disabled;
      area.parentElement?.toggleAttribute("hidden", area.disabled);
    }
  };
  form.addEventListener("change", showChosen);
  showChosen();
  offerLibrary(form).catch(complain);

  form.addEventListener(
    "submit",
    guarded(async () => {
      const { game, preset, size, help, source, maze } = chosen();
      const drawn = maze ? { maze } : JSON.parse(String(source || "{}"));
      await room.change("/rounds", { game, preset, size: Number(size), help, ...drawn });
      find("#round-title").focus();
    }),
  );

  room.watch((state) => {
    form.hidden = isPlaying(state);
  });
}
