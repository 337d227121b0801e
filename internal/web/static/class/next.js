// The form that starts a round.

import { find } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { isPlaying } from "./room.js";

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

  form.addEventListener(
    "submit",
    guarded(async () => {
      const { game, preset, size, help, maze } = chosen();
      await room.change("/rounds", { game, preset, size: Number(size), help, maze });
      find("#round-title").focus();
    }),
  );

  room.watch((state) => {
    form.hidden = isPlaying(state);
  });
}
