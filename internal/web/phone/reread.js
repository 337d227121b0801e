// Reads a player's moves again, one at a time, to repair a spoiled map.

import { arrow, glyph } from "../boards/icons.js";
import { fill, h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { avatarOf, nameOf } from "../table/state.js";
import { told } from "./words.js";

/** Time to draw a step after hearing it, and to read and draw one that was not spoken. */
const drawMs = 1500;
const readMs = 3500;

class Reader {
  #table;
  #voice;
  #seat = 0;
  #index = 0;
  #running = false;
  /** Counts the readings, so that one which was cut short does not go on. */
  #reading = 0;

  #players = h("div", { class: "row", role: "group", "aria-label": t("table.players") });
  #step = h("div", { class: "step", role: "status" });
  #slider = h("input", { type: "range", min: 1, "aria-label": t("table.step.move") });
  #runner = h("button", { onclick: () => this.#go(this.#running ? this.#index : this.#resumeAt(), !this.#running) });

  /**
   * @param {import("../table/table.js").Table} table
   * @param {import("../lib/voice.js").Voice} voice
   */
  constructor(table, voice) {
    this.#table = table;
    this.#voice = voice;
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber - 1));
  }

  open() {
    const { state } = this.#table;
    const player = (/** @type {number} */ seat) =>
      h(
        "button",
        { class: "small", translate: "no", onclick: () => this.#choose(seat) },
        avatarOf(state, seat),
        nameOf(state, seat),
      );
    fill(
      this.#players,
      state.seats.map((_, i) => player(i + 1)),
    );
    /** @type {(name: string, by: number, more?: object) => HTMLElement} */
    const stepper = (name, by, more) =>
      h("button", { ...more, onclick: () => this.#go(this.#index + by) }, t(`phone.reread.${name}`));
    /** @type {HTMLDialogElement} */
    const dialog = h(
      "dialog",
      { id: "reader", class: "stack", "aria-label": t("phone.reread.title") },
      h("h2", {}, t("phone.reread.title")),
      this.#players,
      this.#step,
      this.#slider,
      h(
        "div",
        { class: "pairs" },
        stepper("previous", -1),
        stepper("next", 1, { class: "primary", autofocus: true }),
        this.#runner,
        h("button", { onclick: () => dialog.close() }, t("phone.reread.close")),
      ),
    );
    dialog.addEventListener("close", () => {
      this.#interrupt();
      dialog.remove();
    });
    document.body.append(dialog);
    dialog.showModal();
    this.#choose(state.seat);
  }

  get #moves() {
    return this.#table.state.moves.filter((move) => move.seat === this.#seat && move.action !== "draw");
  }

  #resumeAt() {
    return this.#index === this.#moves.length - 1 ? 0 : this.#index;
  }

  /** @param {number} seat */
  #choose(seat) {
    this.#seat = seat;
    for (const [i, button] of [...this.#players.children].entries()) button.ariaPressed = String(i + 1 === seat);
    this.#go(0);
  }

  #interrupt() {
    this.#voice.hush();
    return ++this.#reading;
  }

  /**
   * Shows and says one move.
   * @param {number} index
   * @param {boolean} [running] whether to go on to the next unasked
   */
  async #go(index, running = false) {
    const reading = this.#interrupt();
    const moves = this.#moves;
    this.#index = Math.max(0, Math.min(index, moves.length - 1));
    this.#running = running && this.#index < moves.length - 1;
    this.#show();
    if (moves.length === 0) return;
    const spoken = await this.#voice.say(
      `${t("phone.reread.said", { Seq: this.#index + 1 })} ${moves[this.#index].text}`,
    );
    const goOn = () => reading === this.#reading && this.#running && this.#go(this.#index + 1, true);
    setTimeout(goOn, spoken ? drawMs : readMs);
  }

  #show() {
    const moves = this.#moves;
    fill(this.#runner, icon(this.#running ? "pause" : "play"), t(this.#running ? "table.paused" : "phone.reread.run"));
    Object.assign(this.#slider, { max: moves.length, value: this.#index + 1, disabled: moves.length < 2 });
    const move = moves[this.#index];
    if (!move) return void fill(this.#step, h("p", {}, t("phone.reread.none")));
    const [verb, dir] = move.action.split(" ");
    fill(
      this.#step,
      h("b", {}, t("table.step.place", { Seq: this.#index + 1, Total: moves.length })),
      !dir && move.reply && h("span", { class: "deed" }, glyph("ride")),
      dir &&
        h(
          "span",
          { class: "deed" },
          glyph(verb),
          h("span", { class: "bearing" }, arrow(/** @type {import("../boards/drawing.js").Dir} */ (dir))),
        ),
      told(this.#table.state, move),
    );
  }
}

/**
 * @param {import("../table/table.js").Table} table
 * @param {import("../lib/voice.js").Voice} voice
 */
export function reread(table, voice) {
  new Reader(table, voice).open();
}
