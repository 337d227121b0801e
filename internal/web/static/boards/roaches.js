// Roaches: the flat, and a move in up to three steps: a piece, a landing cell, and a question where there is one.

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { Board } from "./board.js";
import { badge, portrait, tenant } from "./cast.js";
import { Drawing, dirs, parseCell } from "./drawing.js";
import { flat, flatMarkWords } from "./flat.js";
import { arrow, die, figure, glyph, inline } from "./icons.js";
import { drawingWords } from "./maze.js";
import { lines, place, pointed, sheet, whole } from "./paper.js";
import { effects, gauges, moodOf, pieceName, pieces, positionWords, troubles } from "./roaches-stage.js";

/** @typedef {import("./roaches-stage.js").Run} Run */

/** How far from a marked cell's middle, in cells, a tap still counts for it. A finger is wider than a cell. */
const reach = 0.95;

/**
 * Tells the pieces that can run apart: a tenant and a roach may share a cell.
 * @param {Run} run
 */
function moverOf(run) {
  return run.piece === "roach" ? run.from : run.piece;
}

/** @extends {Board<import("./roaches-stage.js").Stage>} */
class RoachesBoard extends Board {
  #moment = "";
  #mover = "";
  /**
   * The run about which the player is being asked.
   * @type {Run | undefined}
   */
  #asked;

  /** One run for each piece that can run. */
  get #movers() {
    return [...new Map(this.stage.choices.map((run) => [moverOf(run), run])).values()];
  }

  get #runs() {
    return this.stage.choices.filter((run) => moverOf(run) === this.#mover);
  }

  get #aimed() {
    return this.#asked ? [this.#asked] : this.#runs;
  }

  arrive() {
    const { choices, dice, last } = this.stage;
    const moment = JSON.stringify([last, dice, choices]);
    if (moment === this.#moment) return;
    this.#moment = moment;
    this.#asked = undefined;
    this.#mover = this.#movers.length === 1 ? moverOf(choices[0]) : "";
    if (choices.length > 0 || this.can("pass")) announce(this.#prompt());
  }

  /** @param {string} key */
  onKey(key) {
    if (key === "Escape") {
      if (!this.#asked) this.#mover = "";
      this.#asked = undefined;
    } else if (!dirs.some((dir) => dir === key) || this.#asked || this.#movers.length === 0) {
      return false;
    } else if (this.#mover) {
      const run = this.#runs.find(({ dir }) => dir === key);
      if (run) this.#run(run);
    } else {
      this.#browse(key === "left" || key === "up" ? -1 : 1);
    }
    this.update();
    if (this.#asked) this.refocus();
    return true;
  }

  /**
   * Moves the focus along the pieces that can run.
   * @param {number} step
   */
  #browse(step) {
    const buttons = [...this.querySelectorAll(".movers button")].filter((button) => button instanceof HTMLElement);
    const at = buttons.findIndex((button) => button.matches(":focus"));
    buttons.at(at < 0 ? 0 : (at + step) % buttons.length)?.focus();
  }

  /** @param {Run} run */
  #pick(run) {
    this.#mover = this.#mover === moverOf(run) && this.#movers.length > 1 ? "" : moverOf(run);
    this.#asked = undefined;
  }

  /** @param {Run} run */
  #run(run) {
    if (!(run.faints || run.spray || run.nests || run.poisoned || run.takenAway)) return this.play(run.action);
    this.#asked = run;
    announce(this.#prompt());
  }

  /**
   * What a tap on each marked cell does. The earlier wins a cell.
   * @returns {[string, () => void][]}
   */
  #targets() {
    const asked = this.#asked;
    /** @type {(at: string, act: () => void) => [string, () => void]} */
    const target = (at, act) => [at, act];
    if (asked?.nests) return asked.nests.map((at) => target(at, () => this.play(`${asked.action} breed ${at}`)));
    return [
      ...this.#runs.map((run) => target(run.to, () => this.#run(run))),
      ...this.#movers.map((run) => target(run.from, () => this.#pick(run))),
    ];
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const spot = pointed(/** @type {Element} */ (this.querySelector(".sheet")), event);
    const away = (/** @type {string} */ at) => {
      const { col, row } = parseCell(at);
      return Math.hypot(col + 0.5 - spot.col, row + 0.5 - spot.row);
    };
    const [nearest] = this.#targets().sort(([a], [b]) => away(a) - away(b));
    if (nearest && away(nearest[0]) < reach) nearest[1]();
    this.update();
  }

  draw() {
    const { stage, scene } = this;
    const drawing = Drawing.parse(stage.flat.drawing);
    const attributes = this.press("flat", (event) => this.#tap(event));
    return [
      h(
        "div",
        { class: "scene" },
        gauges(stage),
        sheet(
          whole(drawing),
          { label: t("board.roaches.flat"), rulers: true, attributes },
          flat(drawing, stage.flat.kitchen.map(parseCell), stage.flat.seats.map(parseCell)),
          svg("g", {}, this.#rings()),
          svg("path", { class: "aim", d: lines(this.#aimed.map((run) => [run.from, run.to].map(parseCell))) }),
          pieces(stage, scene.winner === 1),
          svg("g", {}, this.#landings()),
        ),
      ),
      h(
        "div",
        { class: "side" },
        !scene.over && this.#controls(),
        this.caption(t("board.roaches.opening")),
        positionWords(stage),
        this.log(),
        drawingWords(drawing, flatMarkWords),
      ),
    ];
  }

  #rings() {
    if (this.#asked?.nests) return [];
    return this.#movers.map((run) => {
      const state = moverOf(run) === this.#mover ? "chosen" : this.#mover ? "idle" : "";
      return place(parseCell(run.from), { class: `ring ${state}` }, svg("circle", { r: 21 }));
    });
  }

  #landings() {
    const asked = this.#asked;
    const square = () => svg("rect", { x: -17, y: -17, width: 34, height: 34, rx: 8 });
    const ways = this.#aimed.map((run) =>
      place(
        parseCell(run.to),
        { class: `landing ${run.faints || run.poisoned ? "risky" : ""}` },
        square(),
        run.faints || run.poisoned ? figure("warning", "scale(.6)") : svg("circle", { r: 4 }),
        run.faints && badge(`−${run.faints}`, "translate(13 -13)"),
        run.nests && !asked && badge("+1", "translate(-13 -13)"),
      ),
    );
    const nest = (/** @type {string} */ at) =>
      place(parseCell(at), { class: "landing nest" }, square(), svg("path", { d: "M-6 0H6M0-6V6" }));
    return [...ways, ...(asked?.nests ?? []).map(nest)];
  }

  #prompt() {
    const { dice, choices } = this.stage;
    const asked = this.#asked;
    if (asked) {
      const faint = asked.faints && t("board.roaches.ask.faint", { Count: asked.faints });
      const loss = (asked.poisoned && t("board.roaches.ask.die")) || (asked.takenAway && t("board.roaches.ask.leave"));
      const choice =
        (asked.nests && t("board.roaches.ask.breed")) ||
        (asked.spray && t("board.roaches.ask.spray", { Cell: asked.to }));
      return [faint, loss, choice].filter(Boolean).join(" ");
    }
    if (!dice) return t("board.roaches.no-roll");
    const roll = t("board.dice", { Roll: dice });
    if (choices.length > 0) return `${roll} ${t(this.#mover ? "board.roaches.pick-cell" : "board.roaches.pick-piece")}`;
    return `${roll} ${t(this.can("pass") ? "board.roaches.stuck" : `board.roaches.turn.${this.scene.turn}`)}`;
  }

  #controls() {
    const { stage } = this;
    const rolled = inline(
      svg("g", { class: "tumbles", "data-key": `${stage.last.at(-1)?.seq} ${stage.dice}` }, die(stage.dice)),
    );
    const warned = this.#asked?.faints || this.#asked?.poisoned || this.#asked?.takenAway;
    return h(
      "div",
      { class: `controls ${this.playing ? "seated" : ""}`, "data-key": "controls" },
      h(
        "p",
        { class: `prompt ${warned ? "note bad" : ""}` },
        warned ? glyph("warning") : rolled,
        h("span", {}, this.#prompt()),
      ),
      this.playing && (this.#asked ? this.#answers(this.#asked) : this.#choices()),
      troubles(stage).map((words) => h("p", { class: "trouble" }, glyph("star"), words)),
    );
  }

  #choices() {
    const mover = (/** @type {Run} */ run) => {
      const who = this.stage.tenants.find(({ piece }) => piece === run.piece);
      const count = who ? 0 : this.stage.stacks[run.from];
      const label = `${pieceName(run.piece)}, ${run.from}${count > 1 ? ` (${count})` : ""}`;
      const control = this.changes(`piece ${moverOf(run)}`, () => this.#pick(run));
      return h(
        "button",
        {
          ...control,
          "aria-pressed": moverOf(run) === this.#mover,
          "aria-label": label,
          title: label,
          "data-focus": true,
        },
        inline(who ? tenant(who.piece, moodOf(this.stage, who)) : portrait(run.piece)),
        run.from,
      );
    };
    const way = (/** @type {import("./drawing.js").Dir} */ dir) => {
      const run = this.#runs.find((choice) => choice.dir === dir);
      const seated = run && run.piece !== "roach" && this.stage.flat.seats.includes(run.to);
      const notes = run ? [...effects(run), ...(seated ? [t("board.roaches.will.sit")] : [])] : [];
      return h(
        "button",
        { ...this.changes(dir, run !== undefined && (() => this.#run(run))), class: run?.faints ? "danger" : "" },
        arrow(dir),
        h("span", { class: "visually-hidden" }, `${t(`dir.${dir}`)} `),
        run && [h("b", {}, `${run.to} `), h("small", {}, notes.join(", "))],
      );
    };
    return [
      h(
        "div",
        { class: "pick" },
        h("div", { class: "movers" }, this.#movers.map(mover)),
        this.passButton(t("board.roaches.pass")),
      ),
      h("div", { class: "ways", role: "group", "aria-label": t("board.compass") }, dirs.map(way)),
    ];
  }

  /** @param {Run} run */
  #answers(run) {
    /** @type {(action: string, look: string, ...label: import("../lib/dom.js").Child[]) => HTMLElement | false} */
    const answer = (action, look, ...label) =>
      this.can(action) && h("button", { ...this.plays(action, action), class: look, "data-focus": true }, ...label);
    const back = this.changes("back", () => {
      this.#asked = undefined;
    });
    const plain = run.spray ? "board.roaches.no-spray" : "board.roaches.anyway";
    return h(
      "div",
      { class: "answers", "data-key": "answers" },
      run.nests &&
        h(
          "div",
          { class: "nests" },
          run.nests.map((at) => answer(`${run.action} breed ${at}`, "small", at)),
        ),
      answer(run.action, run.spray ? "" : "danger", t(plain)),
      answer(`${run.action} spray`, "", glyph("spray"), t("board.roaches.spray")),
      h("button", { ...back, class: "quiet" }, t("board.roaches.back")),
    );
  }
}

customElements.define("roaches-board", RoachesBoard);
