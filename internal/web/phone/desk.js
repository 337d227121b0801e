// The part of the host's screen that everybody looks at: the reply, whose turn it is, and the arrows.

import { arrowKey, dirs } from "../boards/drawing.js";
import { arrow, glyph } from "../boards/icons.js";
import { rideLabel, supplies, verbGlyph } from "../boards/labyrinth/explorer.js";
import { Intent, verbOf, verbs } from "../boards/labyrinth/intent.js";
import { hindrance, inPlay } from "../boards/labyrinth/stage.js";
import { Panel } from "../boards/panel.js";
import { url } from "../lib/api.js";
import { h, icon, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { shortcut } from "../lib/keys.js";
import { announce } from "../lib/notify.js";
import { avatarOf, nameOf, say } from "../table/state.js";
import { latestMoves } from "./undo.js";
import { brief, call, told } from "./words.js";

/** @typedef {import("../table/state.js").State} State */

/** The arrows rest so long after a move, or a double tap would spend the next player's turn. */
const restMs = 500;
const newsScales = [1, 0.9, 0.8, 0.72, 0.65, 0.58, 0.5];

export class Desk extends Panel {
  #table;
  #play;
  #intent = new Intent();
  #resting = false;

  /**
   * @param {import("../table/table.js").Table} table
   * @param {(action: string) => Promise<void>} play
   */
  constructor(table, play) {
    super();
    this.#table = table;
    this.#play = play;
    table.watch((state) => {
      this.#intent.follow(state.scene);
      this.update();
    });
    document.addEventListener("keydown", (event) => this.#onKey(event));
    new ResizeObserver(() => this.#fitNews()).observe(this);
  }

  update() {
    super.update();
    this.#fitNews();
  }

  /** The replies shrink to fit their place, since the arrows must not slide from under a finger. */
  #fitNews() {
    for (const news of /** @type {NodeListOf<HTMLElement>} */ (this.querySelectorAll(".news"))) {
      for (const scale of newsScales) {
        set(news, { style: { "--scale": scale } });
        if (news.scrollHeight <= news.clientHeight) break;
      }
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = shortcut(event);
    const [dir, verb] = [key === event.key && arrowKey(event), verbOf(key)];
    if (dir || (verb && key !== "Escape")) event.preventDefault();
    if (event.repeat) return;
    if (dir) this.#move(`${this.#intent.verb} ${dir}`);
    else if (verb && inPlay(this.#table.state.scene.stage, verb)) this.#choose(verb);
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
    this.#intent.choose(verb);
    announce(t(`board.verb.${verb}`));
    this.update();
  }

  /** @param {string} action */
  async #move(action) {
    if (!this.#can(action)) return;
    this.#intent.use();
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
    return [
      h("div", { class: "news far", "aria-hidden": true }, news()),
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
    const hindered = hindrance(stage.explorers[state.turn - 1]);
    const remark =
      (stage.extra > 0 && t("board.labyrinth.extra", { Count: stage.extra })) || (hindered && t(`phone.${hindered}`));
    return h(
      "div",
      { class: "turn", "data-key": "turn", "data-seat": state.turn, style: { "--letters": [...name].length } },
      ["far", "left", "right"].map((side) =>
        h("p", { class: `name ${side}`, "aria-hidden": true, translate: "no" }, name),
      ),
      h("h2", { class: "name near", "aria-label": t("table.turn", { Name: name }), translate: "no" }, name),
      this.#rose(stage, stage.explorers[state.turn - 1]),
      h(
        "p",
        { class: "kit" },
        avatarOf(state, state.turn),
        supplies(stage, state.turn),
        remark && h("mark", {}, remark),
      ),
    );
  }

  /**
   * @param {import("../boards/labyrinth/stage.js").Stage} stage
   * @param {import("../boards/labyrinth/stage.js").Explorer} mover
   */
  #rose(stage, { rides }) {
    const { verb } = this.#intent;
    const needle = (/** @type {import("../boards/drawing.js").Dir} */ dir) => {
      const label = `${t(`board.verb.${verb}`)} ${t(`dir.${dir}`)}`;
      const attributes = { ...this.#plays(dir, `${verb} ${dir}`), class: `needle ${dir}`, "aria-label": label };
      return h("button", attributes, arrow(dir), t(`dir.${dir}`));
    };
    const corner = (/** @type {string} */ other) => {
      const usable = other === verb || this.#offers(other);
      const control = this.press(other, usable && (() => this.#choose(other === verb ? "go" : other)));
      const attributes = {
        class: other,
        "aria-pressed": other === verb,
        "aria-keyshortcuts": verbs.indexOf(other) + 1,
      };
      return h("button", { ...control, ...attributes }, verbGlyph(stage, other), t(`board.verb.${other}`));
    };
    return h(
      "div",
      { class: "rose", role: "group", "aria-label": t("board.compass"), "data-verb": verb },
      dirs.map(needle),
      h("span", { class: "hub" }, glyph(verb), t(`phone.where.${verb}`)),
      verbs
        .slice(1)
        .filter((weapon) => inPlay(stage, weapon))
        .map(corner),
      h(
        "button",
        { ...this.#plays("pass", "pass"), class: "pass" },
        rides ? rideLabel(rides) : [icon("last"), t("phone.pass")],
      ),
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
    say(h("h2"), state, call(state)),
    h("p", {}, t("phone.compare")),
    h("a", { class: "button primary", href: url(`/t/${state.id}`), "data-focus": true }, t("phone.reveal")),
  );
}

customElements.define("host-desk", Desk);
