// What every board shares: the table's state, sending a move, the log, and the compass.

import { h, svg, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { arrowKey, dirs, next } from "./drawing.js";
import { arrow } from "./icons.js";
import { Panel } from "./panel.js";
import { place } from "./paper.js";

/** @typedef {import("./drawing.js").Dir} Dir */
/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {{seq: number, seat: number, action: string, reply: string, text: string}} Entry */

/**
 * See internal/scene.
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
 * @typedef {{id?: string, status?: string, oneDevice?: boolean, scene: Scene<Stage>, actions?: string[]}} State
 */

/** The most moves that one update reads aloud. */
const announced = 12;

/**
 * A board takes the table's `state`, and sends a bubbling "play" event with the detail `{action}`. It sends no
 * other until the state is set again.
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
   * Acts on a key, and reports whether the board had a use for it.
   * @param {string} _key a direction for an arrow, else the event's key
   */
  onKey(_key) {
    return false;
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const target = /** @type {Element} */ (event.target);
    const elsewhere = target.closest("input, select, textarea, dialog, [role=application], .scrolls");
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (!this.#state || !this.playing || elsewhere || modified || event.defaultPrevented) return;
    const dir = arrowKey(event);
    if (!dir && target !== document.body && !this.contains(target)) return;
    // A key that is held down must not spend turn after turn.
    if (event.repeat ? dir : this.onKey(dir ?? event.key)) event.preventDefault();
  };

  /** @param {string} action */
  can(action) {
    return this.state.actions?.includes(action) ?? false;
  }

  /** @param {string} action */
  play(action) {
    if (this.can(action)) this.send("play", { action });
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  send(type, detail) {
    if (this.#sent) return;
    this.#sent = true;
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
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
    const seat = this.state.oneDevice ? 0 : this.scene.seat;
    const last = log.at(-1);
    const own = log.findLast((entry) => entry.seat === seat) ?? last;
    const before = own === last ? log.at(-2) : own;
    const line = (/** @type {Entry | undefined} */ entry) => {
      if (!entry) return null;
      const attributes = { class: entry === own ? "stressed" : "", "data-key": entry.seq };
      return h("p", attributes, token(entry.seat), h("span", {}, entry.text));
    };
    return h("div", { class: "caption" }, last ? [line(before), line(last)] : h("p", {}, opening));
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
      return h("button", { ...control, ...attributes }, seat ? token(seat) : t("board.log.all"));
    };
    const item = (/** @type {Entry} */ entry) =>
      h("li", { "data-key": entry.seq }, h("small", {}, entry.seq), token(entry.seat), h("span", {}, entry.text));
    const shown = log.filter((entry) => !this.filter || entry.seat === this.filter).reverse();
    return h(
      "section",
      { class: "log", "data-key": "log" },
      h(
        "header",
        {},
        h("h2", {}, title),
        players.length > 1 && h("div", {}, [0, ...players.map((_, i) => i + 1)].map(choice)),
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
