// The part of the host's screen that everybody looks at: the reply, whose turn it is, and the arrows.

import { arrowKey, dirs } from "../boards/drawing.js";
import { arrow, glyph } from "../boards/icons.js";
import { Panel } from "../boards/panel.js";
import { url } from "../lib/api.js";
import { h, icon, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { nameOf } from "../table/state.js";
import { supplies } from "./roster.js";
import { latestMoves } from "./undo.js";
import { brief, call, told } from "./words.js";

/** @typedef {import("../table/state.js").State} State */

const verbs = ["go", "shoot", "build", "blow"];

/** The arrows rest so long after a move, or a double tap would spend the next player's turn. */
const restMs = 500;

export class Desk extends Panel {
  #table;
  #play;
  #verb = "go";
  #resting = false;

  /**
   * @param {import("../table/table.js").Table} table
   * @param {(action: string) => Promise<void>} play
   */
  constructor(table, play) {
    super();
    this.#table = table;
    this.#play = play;
    table.watch((state, before) => {
      if (state.seq !== before?.seq) this.#verb = "go";
      this.update();
    });
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (modified || document.querySelector("dialog[open]")) return;
    const dir = arrowKey(event);
    const verb = event.key === "Escape" ? "go" : verbs[Number(event.key) - 1];
    if (dir) event.preventDefault();
    if (event.repeat) return;
    if (dir) this.#move(`${this.#verb} ${dir}`);
    else if (verb && this.#offers(verb)) this.#choose(verb);
  }

  /** @param {string} action */
  #can(action) {
    return !this.#resting && this.#table.state.actions.includes(action);
  }

  /** @param {string} verb */
  #offers(verb) {
    return dirs.some((dir) => this.#can(`${verb} ${dir}`));
  }

  /** @param {string} verb */
  #choose(verb) {
    this.#verb = verb;
    announce(t(`board.verb.${verb}`));
    this.update();
  }

  /** @param {string} action */
  async #move(action) {
    if (!this.#can(action)) return;
    this.#resting = true;
    this.update();
    await Promise.all([this.#play(action), new Promise((resolve) => setTimeout(resolve, restMs))]);
    this.#resting = false;
    this.update();
  }

  /**
   * @param {string} key
   * @param {string} action
   */
  #plays(key, action) {
    return this.press(key, this.#can(action) && (() => this.#move(action)));
  }

  draw() {
    const { state } = this.#table;
    const moves = latestMoves(state);
    const news = () =>
      moves.length > 0
        ? moves.map((move) => told(state, move))
        : [h("p", { class: "opening" }, brief(state.scene.stage))];
    const letters = news().reduce((sum, line) => sum + (line.textContent ?? "").length, 0);
    return [
      h("div", { class: "news far", "aria-hidden": true, style: { "--letters": letters } }, news()),
      state.status === "over" ? ending(state) : this.#turn(state),
      h("div", { class: "news near", role: "group", "aria-label": t("board.labyrinth.replies") }, news()),
    ];
  }

  /**
   * The arrows, with the player's name toward each side of the table.
   * @param {State} state
   */
  #turn(state) {
    const { stage } = state.scene;
    const name = nameOf(state, state.turn);
    const remark =
      (stage.extra > 0 && t("board.labyrinth.extra", { Count: stage.extra })) ||
      (stage.explorers[state.turn - 1].inArsenal && t("phone.in-arsenal"));
    return h(
      "div",
      { class: "turn", "data-key": "turn", "data-seat": state.turn, style: { "--letters": [...name].length } },
      ["far", "left", "right"].map((side) => h("p", { class: `name ${side}`, "aria-hidden": true }, name)),
      h("h2", { class: "name near", "aria-label": t("table.turn", { Name: name }) }, name),
      this.#rose(),
      h("p", { class: "kit" }, token(state.turn), supplies(stage, state.turn), remark && h("mark", {}, remark)),
    );
  }

  #rose() {
    const verb = this.#verb;
    const needle = (/** @type {import("../boards/drawing.js").Dir} */ dir) => {
      const label = `${t(`board.verb.${verb}`)} ${t(`dir.${dir}`)}`;
      const attributes = { ...this.#plays(dir, `${verb} ${dir}`), class: `needle ${dir}`, "aria-label": label };
      return h("button", attributes, arrow(dir), t(`dir.${dir}`));
    };
    const corner = (/** @type {string} */ other) => {
      const control = this.press(other, this.#offers(other) && (() => this.#choose(other === verb ? "go" : other)));
      const attributes = {
        class: other,
        "aria-pressed": other === verb,
        "aria-keyshortcuts": verbs.indexOf(other) + 1,
      };
      return h("button", { ...control, ...attributes }, glyph(other), t(`board.verb.${other}`));
    };
    return h(
      "div",
      { class: "rose", role: "group", "aria-label": t("board.compass"), "data-verb": verb },
      dirs.map(needle),
      h("span", { class: "hub" }, glyph(verb), t(`phone.where.${verb}`)),
      verbs.slice(1).map(corner),
      h("button", { ...this.#plays("pass", "pass"), class: "pass" }, icon("last"), t("phone.pass")),
    );
  }
}

/**
 * The maze is one tap away, so that the last reply can be heard and drawn first.
 * @param {State} state
 */
function ending(state) {
  return h(
    "div",
    { class: "ending card stack", "data-key": "ending", "data-seat": state.result },
    glyph(state.scene.winner ? "star" : "treasure"),
    h("h2", {}, call(state)),
    h("p", {}, t("phone.compare")),
    h("a", { class: "button primary", href: url(`/t/${state.id}`), "data-focus": true }, t("phone.reveal")),
  );
}

customElements.define("host-desk", Desk);
