// What every board shares: the table's state, sending a move, the log, and the compass.

import { h, icon, svg } from "../lib/dom.js";
import { avatar } from "../lib/faces.js";
import { t } from "../lib/i18n.js";
import { shortcut } from "../lib/keys.js";
import { named } from "../lib/names.js";
import { announce } from "../lib/notify.js";
import { arrowKey, dirs, next } from "./drawing.js";
import { arrow } from "./icons.js";
import { Panel } from "./panel.js";
import { place } from "./paper.js";
import { hearSwipes } from "./swipe.js";

/** @typedef {import("./drawing.js").Dir} Dir */
/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {{seq: number, seat: number, action: string, reply: string, text: string, cue?: string}} Entry */

/**
 * See internal/present/scene.
 * @template Stage
 * @typedef {object} Scene
 * @property {string[]} players
 * @property {number} seat
 * @property {number} seq
 * @property {number} turn
 * @property {boolean} over
 * @property {number} winner
 * @property {Entry[]} log
 * @property {Stage} stage
 */

/**
 * @template Stage
 * @typedef {{id?: string, status?: string, mine?: number[], seats?: {bot: string, standIn?: boolean}[], scene: Scene<Stage>,
 *   actions?: string[]}} State
 */

/** The most moves that one update reads aloud. */
const announced = 12;

/**
 * A board takes the table's `state`, and sends a bubbling "play" event with the detail `{action}`. It sends no
 * other until the state is set again, or it is told that the move was refused.
 * @template Stage
 */
export class Board extends Panel {
  /** @type {State<Stage> | undefined} */
  #state;
  #sent = false;
  /** @type {number | undefined} */
  #seq;
  /** The seat whose moves the log shows, or 0 for all. */
  filter = 0;
  /** Whether the log is out, on a screen that has no place for it. */
  #unfolded = false;

  constructor() {
    super();
    hearSwipes(this, (dir, start) => this.playing && this.onSwipe(dir, start));
  }

  get state() {
    return /** @type {State<Stage>} */ (this.#state);
  }

  set state(state) {
    if (!state.scene) return;
    const { seq, log } = state.scene;
    const before = this.#seq ?? seq;
    const news = seq < before ? log.slice(-1) : log.filter((entry) => entry.seq > before);
    for (const entry of news.slice(-announced)) announce(entry.text);
    this.#state = state;
    this.#sent = false;
    this.#seq = seq;
    this.classList.add("board");
    this.arrive();
    this.update();
  }

  get scene() {
    return this.state.scene;
  }

  get stage() {
    return this.scene.stage;
  }

  /** Whether the viewer has a seat in a game that goes on. */
  get playing() {
    return this.scene.seat > 0 && !this.scene.over && this.state.status !== "over";
  }

  connectedCallback() {
    document.addEventListener("keydown", this.#onKey);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#onKey);
  }

  /** Runs on each new state, before it is drawn. */
  arrive() {}

  /**
   * Buttons for the board's own preferences, which a table shows among its own.
   * @returns {HTMLElement[]}
   */
  switches() {
    return [];
  }

  /** Tells the board that what it sent will not happen. */
  refused() {
    this.#sent = false;
    this.update();
  }

  /**
   * Acts on a key, and reports whether the board had a use for it.
   * @param {string} _key a direction for an arrow, else its name from lib/keys.js
   */
  onKey(_key) {
    return false;
  }

  /**
   * Acts on a swipe across a picture that has `data-swipes`.
   * @param {Dir} dir
   * @param {PointerEvent} _start
   */
  onSwipe(dir, _start) {
    this.onKey(dir);
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const key = shortcut(event);
    const elsewhere = /** @type {Element} */ (event.target).closest("[role=application], .scrolls");
    if (!this.#state || !this.playing || !key || elsewhere) return;
    const dir = key === event.key ? arrowKey(event) : undefined;
    // A key that is held down must not spend turn after turn.
    const used = event.repeat ? dir : this.onKey(dir ?? key);
    // Escape must still close the menu.
    if (used && key !== "Escape") event.preventDefault();
  };

  /** @param {string} action */
  can(action) {
    return this.state.actions?.includes(action) ?? false;
  }

  /**
   * Sends a move if it is allowed, and reports whether it did.
   * @param {string} action
   */
  play(action) {
    return this.can(action) && this.send("play", { action });
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  send(type, detail) {
    if (this.#sent) return false;
    this.#sent = true;
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
    return true;
  }

  /**
   * The attributes of a control that plays an action.
   * @param {string} key
   * @param {string} action
   */
  plays(key, action) {
    return this.press(key, this.can(action) && (() => this.play(action)));
  }

  /**
   * The attributes of a control that changes how the board looks.
   * @param {string} key
   * @param {(() => void) | false} change
   */
  changes(key, change) {
    const changeAndShow = () => {
      if (change) change();
      this.update();
    };
    return this.press(key, change && changeAndShow);
  }

  /** @param {number} seat */
  name(seat) {
    return this.scene.players[seat - 1];
  }

  /** @param {number} seat */
  avatar(seat) {
    return avatar(seat, this.state.seats?.[seat - 1]?.bot);
  }

  /**
   * Not every move in a stand-in's seat was the bot's.
   * @param {Entry} entry
   */
  #author({ seat }) {
    return this.state.seats?.[seat - 1]?.standIn ? avatar(seat) : this.avatar(seat);
  }

  /** @param {string} text which may name players */
  sentence(text) {
    return named(text, ...this.scene.players);
  }

  /** @param {Child} [label] */
  passButton(label = t("board.pass")) {
    return h("button", { ...this.plays("pass", "pass"), class: "pass" }, label);
  }

  /**
   * Four arrows around a hub.
   * @param {string} verb
   * @param {(dir: Dir) => string} label
   * @param {Child} hub
   */
  compass(verb, label, hub) {
    const needle = (/** @type {Dir} */ dir) => {
      const control = this.plays(dir, `${verb} ${dir}`);
      return h("button", { ...control, class: dir, "aria-label": label(dir), "data-focus": true }, arrow(dir));
    };
    return h(
      "div",
      { class: "compass", role: "group", "aria-label": t("board.compass") },
      dirs.map(needle),
      h("span", { class: "hub" }, hub),
    );
  }

  /**
   * The cells around a pawn, to be tapped in place of the compass.
   * @param {string} verb
   * @param {import("./drawing.js").Cell} cell
   * @param {Dir[]} [ways]
   */
  neighbours(verb, cell, ways = dirs) {
    const target = (/** @type {Dir} */ dir) =>
      place(
        next(cell, dir),
        { ...this.plays(`step ${dir}`, `${verb} ${dir}`), class: "neighbour" },
        svg("rect", { x: -18, y: -18, width: 36, height: 36, rx: 8 }),
        svg("circle", { r: 2.5 }),
      );
    return svg("g", { "data-key": "neighbours" }, ways.filter((dir) => this.can(`${verb} ${dir}`)).map(target));
  }

  /**
   * The last move, and before it the viewer's own, which quick opponents would otherwise bury.
   * @param {string} opening what to say before the first move
   */
  caption(opening) {
    const { log } = this.scene;
    const mine = this.state.mine ?? [this.scene.seat];
    const last = log.at(-1);
    const own = log.findLast((entry) => mine.includes(entry.seat)) ?? last;
    const before = own === last ? log.at(-2) : own;
    const line = (/** @type {Entry | undefined} */ entry) => {
      if (!entry) return null;
      const attributes = { class: entry === own ? "stressed" : "", "data-key": entry.seq };
      return h("p", attributes, this.#author(entry), this.sentence(entry.text));
    };
    return h(
      "div",
      { class: "caption" },
      last ? [line(before), line(last)] : h("p", {}, opening),
      this.#logButton("unfold", "book"),
    );
  }

  /**
   * @param {"fold" | "unfold"} way
   * @param {string} picture
   */
  #logButton(way, picture) {
    const control = this.press(way, () => {
      this.#unfolded = way === "unfold";
      this.update();
      /** @type {HTMLElement | null} */ (this.querySelector(this.#unfolded ? ".fold" : ".unfold"))?.focus();
    });
    return h("button", { ...control, class: `quiet ${way}`, "aria-label": t(`board.log.${way}`) }, icon(picture));
  }

  /**
   * The moves, the latest first.
   * @param {string} [title]
   */
  log(title = t("board.log")) {
    const { log, players, seq } = this.scene;
    const choice = (/** @type {number} */ seat) => {
      const control = this.changes(`filter ${seat}`, () => {
        this.filter = seat;
      });
      const label = seat ? t("board.log.only", { Name: this.name(seat) }) : undefined;
      const attributes = {
        class: "small quiet",
        "aria-pressed": seat === this.filter,
        "aria-label": label,
        title: label,
      };
      return h("button", { ...control, ...attributes }, seat ? this.avatar(seat) : t("board.log.all"));
    };
    const item = (/** @type {Entry} */ entry) =>
      this.fixture(`${entry.seq} ${entry.seat} ${entry.text}`, () =>
        h("li", { "data-key": entry.seq }, h("small", {}, entry.seq), this.#author(entry), this.sentence(entry.text)),
      );
    const shown = log.filter((entry) => !this.filter || entry.seat === this.filter).reverse();
    return h(
      "section",
      { class: `log ${this.#unfolded ? "unfolded" : ""}`, "data-key": "log" },
      h(
        "header",
        {},
        h("h2", {}, title),
        players.length > 1 && h("div", {}, [0, ...players.map((_, i) => i + 1)].map(choice)),
        this.#logButton("fold", "close"),
      ),
      h(
        "div",
        { class: "scrolls", tabindex: 0, role: "group", "aria-label": title },
        shown.length > 0 ? h("ol", { class: "plain" }, shown.map(item)) : h("p", {}, t("board.log.empty")),
        log.length < seq && h("p", {}, t("board.log.cut")),
      ),
    );
  }
}
