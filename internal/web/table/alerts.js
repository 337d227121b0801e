// Calls a player whose turn has come: by the tab's title, by a sound, and through a screen reader.

import { announce } from "../lib/notify.js";
import { sound } from "../lib/sound.js";
import { tunes } from "./cues.js";
import { waitsForMe } from "./state.js";
import { statusText } from "./status.js";

/** @type {import("./page.js").Part} */
export default function alerts(table) {
  const title = document.title;
  table.watch((state, before) => {
    const mine = waitsForMe(state);
    document.title = mine ? `● ${statusText(state)} · ${title}` : title;
    if (!before || !mine || (waitsForMe(before) && before.status === state.status)) return;
    announce(statusText(state));
    // After the sound of the move that brought the turn.
    setTimeout(() => sound.play(tunes.turn));
  });
}
