// Calls a player whose turn has come: by the tab's title, by a sound, and through a screen reader.

import { fill, h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { keep, recall } from "../lib/prefs.js";
import { waitsForMe } from "./state.js";
import { statusText } from "./status.js";

/** @type {AudioContext | undefined} */
let audio;

/** @type {import("./page.js").Part} */
export default function alerts(table, page) {
  const title = document.title;
  let audible = recall("sound", true);

  const button = h("button", { class: "quiet sound" });
  const label = () => fill(button, icon(audible ? "sound" : "mute"), t(audible ? "table.sound.on" : "table.sound.off"));
  button.addEventListener("click", () => {
    audible = !audible;
    keep("sound", audible);
    label();
    if (audible) chime();
  });
  page.buttons.append(label());

  table.watch((state, before) => {
    const mine = waitsForMe(state);
    document.title = mine ? `● ${statusText(state)} · ${title}` : title;
    button.hidden = state.seat === 0 || state.status === "over";
    if (!before || !mine || (waitsForMe(before) && before.status === state.status)) return;
    announce(statusText(state));
    if (audible) chime();
  });
}

/** Two soft notes, like a pencil tapped on a glass. */
function chime() {
  // A browser plays nothing for a page that has not been touched, and would save the notes up for later.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [i, frequency] of [659, 880].entries()) {
    const start = audio.currentTime + i * 0.11;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.3);
  }
}
