// The sounds of a game, the same at a table, in a guide and from the phone that hosts.

import { fill, h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { sound } from "../lib/sound.js";
import { cues, tunes } from "./cues.js";

/** @typedef {import("../boards/board.js").Entry} Entry */

/** Of the moves that come at once, as after a broken line, only the latest are played. */
const mostAtOnce = 4;
const rivalsGain = 0.45;

/**
 * The moves of a scene that came after so many.
 * @param {{log?: Entry[]} | undefined} scene
 * @param {number} seq
 */
export function newsSince(scene, seq) {
  return (scene?.log ?? []).filter((move) => move.seq > seq).slice(-mostAtOnce);
}

/**
 * Plays a move's tune: the listener's own at once, and another's quietly and in its turn.
 * @param {Entry} move
 * @param {boolean} own
 */
export function soundMove(move, own) {
  const cue = cues[move.cue ?? ""];
  if (cue) sound.play(cue.tune, own ? { urgent: true } : { gain: rivalsGain });
}

export function soundWin() {
  sound.play(tunes.win);
}

/** The button that silences everything. It needs the messages `table.sound.*`. */
export function soundSwitch() {
  const button = h("button", { class: "quiet sound" });
  const show = () =>
    fill(button, icon(sound.on ? "sound" : "mute"), h("span", {}, t(sound.on ? "table.sound.on" : "table.sound.off")));
  button.addEventListener("click", () => {
    sound.toggle();
    sound.play(tunes.turn);
    show();
  });
  return show();
}
