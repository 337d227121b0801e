// Lets each new move be seen and heard: a picture over the map, a sound and, for those who ask, the host's voice.

import { glyph } from "../boards/icons.js";
import { h, icon, prefersReducedMotion, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";
import { sound } from "../lib/sound.js";
import { cues } from "./cues.js";
import { newsSince, soundMove, soundSwitch, soundWin } from "./heard.js";
import { voice } from "./voice.js";

/** @typedef {import("../boards/board.js").Entry} Entry */

/** A voice that is this many sentences behind the game drops them. */
const longestBacklog = 6;
const stampMs = 1100;
const joltMs = 400;

/** @type {import("./page.js").Part} */
export default function replies(table, page) {
  const stamps = h("div", { id: "stamps", "aria-hidden": true });
  document.body.append(stamps);
  page.buttons.append(...switches());

  /**
   * @param {Entry} move
   * @param {boolean} own
   */
  const perform = (move, own) => {
    // Whoever moves has heard enough.
    if (own || voice.backlog >= longestBacklog) voice.hush();
    if (sound.on) voice.say(move.text);
    const cue = cues[move.cue ?? ""];
    if (!cue) return;
    soundMove(move, own);
    const map = largestSheet(page.stage);
    if (!map || document.hidden) return;
    if (cue.picture) stamp(stamps, map, h("p", { class: own ? "own" : "" }, glyph(cue.picture), token(move.seat)));
    if (cue.jolt && own && !prefersReducedMotion()) map.animate(cue.jolt, { duration: joltMs, easing: "ease-out" });
  };

  table.addEventListener("advice", (event) => {
    voice.hush();
    if (sound.on) voice.say(/** @type {CustomEvent<string>} */ (event).detail);
  });

  table.watch((state, before) => {
    if (!before) return;
    if (state.seq < before.seq) voice.hush();
    for (const move of newsSince(state.scene, before.seq)) perform(move, state.mine.includes(move.seat));
    if (state.status !== "over" || before.status === "over") return;
    if (sound.on) voice.say(state.resultText);
    if (state.mine.includes(Number(state.result))) soundWin();
  });
}

/** The button that silences everything, and the one for the voice. */
function switches() {
  const mute = soundSwitch();
  const aloud = h("button", { class: "quiet voice" }, icon("book"), t("table.voice"));
  const show = () => {
    aloud.hidden = !sound.on;
    aloud.ariaPressed = String(!voice.muted && voice.available);
  };
  mute.addEventListener("click", () => {
    voice.hush();
    show();
  });
  aloud.addEventListener("click", async () => {
    if (voice.available || voice.muted) voice.toggle();
    await voice.say(t("table.voice.on"));
    if (!voice.available) toast(t("table.voice.none"));
  });
  voice.addEventListener("change", show);
  show();
  return [mute, aloud];
}

/**
 * The map, on any board that has one in sight.
 * @param {HTMLElement} stage
 * @returns {Element | undefined}
 */
function largestSheet(stage) {
  const area = (/** @type {Element} */ sheet) => sheet.clientWidth * sheet.clientHeight;
  const sheets = [...stage.querySelectorAll(".sheet")].filter(area);
  return sheets.sort((a, b) => area(b) - area(a))[0];
}

/**
 * Shows a picture for a moment along the top of the map, where it hides least.
 * @param {HTMLElement} stamps
 * @param {Element} map
 * @param {HTMLElement} picture
 */
function stamp(stamps, map, picture) {
  const { left, top, width } = map.getBoundingClientRect();
  Object.assign(stamps.style, { left: `${left}px`, top: `${Math.max(top, 0)}px`, width: `${width}px` });
  stamps.append(picture);
  setTimeout(() => picture.remove(), stampMs);
}
