// Passes for a player whose roll leaves nothing better.

import { h, icon } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { keep, recall } from "../../lib/prefs.js";

/** @typedef {import("./stage.js").Run} Run */

const pref = "auto-pass";
/** Long enough to read why, and to reach for a piece. */
const waitMs = 2000;

/** @param {Run[]} choices */
export function allFaint(choices) {
  return choices.every((run) => run.faints);
}

/** A pass that will be made in a moment, unless the player does anything else first. */
export class Countdown {
  /** @type {AbortController | undefined} */
  #pending;
  #pass;
  #held;

  /**
   * @param {() => void} pass
   * @param {() => void} held is called when the player has stopped the count
   */
  constructor(pass, held) {
    this.#pass = pass;
    this.#held = held;
  }

  get running() {
    return this.#pending !== undefined;
  }

  /** A page that nobody looks at makes no move: its player may be deciding on another device. */
  start() {
    this.stop();
    if (!isOn() || document.hidden) return;
    this.#pending = new AbortController();
    const { signal } = this.#pending;
    const hold = () => {
      this.stop();
      this.#held();
    };
    // A tap on bare paper, as to hurry a bot, is no second thought.
    const onControl = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest("button, a, summary");
    addEventListener("pointerdown", (event) => onControl(event) && hold(), { signal, capture: true });
    addEventListener("keydown", hold, { signal, capture: true });
    document.addEventListener("visibilitychange", hold, { signal });
    setTimeout(() => {
      if (signal.aborted) return;
      if (!isOn()) return hold();
      this.stop();
      this.#pass();
    }, waitMs);
  }

  stop() {
    this.#pending?.abort();
    this.#pending = undefined;
  }
}

function isOn() {
  return recall(pref, /** @type {boolean} */ (true));
}

/** The button that turns passing off and on, in this browser. */
export function passingSwitch() {
  const button = h(
    "button",
    { class: "quiet auto-pass", "aria-pressed": isOn() },
    icon("last"),
    t("board.roaches.auto-pass"),
  );
  button.addEventListener("click", () => {
    keep(pref, !isOn());
    button.ariaPressed = String(isOn());
  });
  return button;
}
