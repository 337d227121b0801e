// Roaches: the flat, and a move in up to three steps: a piece, a landing cell, and a question where there is one.

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { announce } from "../../lib/notify.js";
import { Board } from "../board.js";
import { Drawing, dirs, parseCell } from "../drawing.js";
import { arrow, die, figure, glyph, inline } from "../icons.js";
import { drawingWords } from "../maze.js";
import { lines, place, pointed, sheet, whole } from "../paper.js";
import { badge, portrait, tenant } from "./cast.js";
import { flat, flatMarkWords } from "./flat.js";
import { allFaint, Countdown, passingSwitch } from "./passing.js";
import { effects, gauges, moodOf, pieceName, pieces, positionWords, troubles } from "./stage.js";

/** @typedef {import("./stage.js").Run} Run */

/** How far from a marked cell's middle, in cells, a tap still counts for it. A finger is wider than a cell. */
const reach = 0.95;

/**
 * Tells the pieces that can run apart: a tenant and a roach may share a cell.
 * @param {Run} run
 */
function moverOf(run) {
  return run.piece === "roach" ? run.from : run.piece;
}

/** @extends {Board<import("./stage.js").Stage>} */
class RoachesBoard extends Board {
  #moment = "";
  #mover = "";
  /**
   * The run about which the player is being asked.
   * @type {Run | undefined}
   */
  #asked;
  /**
   * The run that the last tap may have meant, when it chose the piece on that run's landing cell.
   * @type {Run | undefined}
   */
  #instead;
  #seq = 0;
  #countdown = new Countdown(
    () => this.play("pass"),
    () => this.update(),
  );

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
    const { choices, dice, futile, last } = this.stage;
    const made = this.scene.log.findLast(({ action }) => action !== "draw")?.seq;
    const moment = JSON.stringify([last, dice, choices, made, this.can("pass")]);
    if (moment === this.#moment) return;
    this.#moment = moment;
    this.#asked = this.#instead = undefined;
    this.#mover = this.#movers.length === 1 ? moverOf(choices[0]) : "";
    // A pass that was taken back must not make itself again.
    const undone = this.scene.seq < this.#seq;
    this.#seq = this.scene.seq;
    if (futile && this.can("pass") && !undone) this.#countdown.start();
    else this.#countdown.stop();
    if (choices.length > 0 || this.can("pass")) announce(this.#prompt());
  }

  switches() {
    return [passingSwitch()];
  }

  /** @param {string} key */
  onKey(key) {
    if (key === "Escape") {
      if (!this.#asked) this.#mover = "";
      this.#asked = this.#instead = undefined;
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
    this.#countdown.stop();
    this.#mover = this.#mover === moverOf(run) && this.#movers.length > 1 ? "" : moverOf(run);
    this.#asked = this.#instead = undefined;
  }

  /** @param {Run} run */
  #pickByTap(run) {
    const landing = this.#runs.find(({ to }) => to === run.from);
    this.#pick(run);
    this.#instead = landing;
  }

  /** @param {Run} run */
  #run(run) {
    this.#countdown.stop();
    if (!(run.faints || run.spray || run.nests || run.poisoned || run.takenAway)) return this.play(run.action);
    this.#asked = run;
    announce(this.#prompt());
  }

  /**
   * What a tap on a cell does. The earlier wins a cell: a choice can be taken back, and a run cannot.
   * @returns {[string, () => void][]}
   */
  #targets() {
    const asked = this.#asked;
    const { stacks, tenants } = this.stage;
    /** @type {(at: string, act: () => void) => [string, () => void]} */
    const target = (at, act) => [at, act];
    if (asked?.nests) return asked.nests.map((at) => target(at, () => this.play(`${asked.action} breed ${at}`)));
    return [
      ...this.#movers.map((run) => target(run.from, () => this.#pickByTap(run))),
      ...this.#runs.map((run) => target(run.to, () => this.#run(run))),
      // A tap on a piece that cannot run is no near miss of the cell beside it.
      ...[...Object.keys(stacks), ...tenants.map(({ at }) => at)].map((at) => target(at, () => {})),
    ];
  }

  /**
   * The nearest of some things on the flat, if a pointer is within reach of it.
   * @template Thing
   * @param {MouseEvent} event
   * @param {[string, Thing][]} things by their cells
   */
  #under(event, things) {
    const spot = pointed(/** @type {Element} */ (this.querySelector(".sheet")), event);
    const away = (/** @type {string} */ at) => {
      const { col, row } = parseCell(at);
      return Math.hypot(col + 0.5 - spot.col, row + 0.5 - spot.row);
    };
    const [nearest] = things.sort(([a], [b]) => away(a) - away(b));
    return nearest && away(nearest[0]) < reach ? nearest[1] : undefined;
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    this.#under(event, this.#targets())?.();
    this.update();
  }

  /**
   * Runs the piece on which the swipe began, or else the chosen one.
   * @param {import("../drawing.js").Dir} dir
   * @param {PointerEvent} start
   */
  onSwipe(dir, start) {
    if (this.#asked) return;
    const touched = this.#under(
      start,
      this.#movers.map((run) => [run.from, run]),
    );
    if (touched && moverOf(touched) !== this.#mover) this.#pick(touched);
    if (this.#mover) this.onKey(dir);
  }

  draw() {
    const { stage, scene } = this;
    const drawing = Drawing.parse(stage.flat.drawing);
    const plan = JSON.stringify(stage.flat);
    const rooms = () => flat(drawing, stage.flat.kitchen.map(parseCell), stage.flat.seats.map(parseCell));
    const attributes = this.press("flat", (event) => this.#tap(event));
    return [
      h(
        "div",
        { class: "scene" },
        gauges(stage),
        h(
          "div",
          { class: "fitted", "data-swipes": this.playing },
          sheet(
            whole(drawing),
            { label: t("board.roaches.flat"), rulers: true, attributes },
            this.fixture(plan, rooms),
            svg("g", {}, this.#rings()),
            svg("path", { class: "aim", d: lines(this.#aimed.map((run) => [run.from, run.to].map(parseCell))) }),
            pieces(stage, scene.winner === 1),
            svg("g", {}, this.#landings()),
          ),
        ),
        !scene.over && troubles(stage).map((words) => h("p", { class: "trouble" }, glyph("star"), words)),
      ),
      h(
        "div",
        { class: "side" },
        this.caption(t("board.roaches.opening")),
        !scene.over && this.#controls(),
        positionWords(stage),
        this.log(),
        this.fixture(`${plan} in words`, () => drawingWords(drawing, flatMarkWords)),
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
    if (this.#countdown.running)
      return `${roll} ${t(`board.roaches.passing.${choices.length > 0 ? "faint" : "stuck"}`)}`;
    if (choices.length > 0 && allFaint(choices) && this.can("pass"))
      return `${roll} ${t("board.roaches.faint-or-pass")}`;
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
    const way = (/** @type {import("../drawing.js").Dir} */ dir) => {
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
      this.#instead && this.#insteadButton(this.#instead),
    ];
  }

  /** @param {Run} run */
  #insteadButton(run) {
    const control = this.changes("instead", () => {
      this.#pick(run);
      this.#run(run);
    });
    return h("button", { ...control, class: "small" }, t("board.roaches.instead", { From: run.from, To: run.to }));
  }

  /** @param {Run} run */
  #answers(run) {
    /** @type {(action: string, look: string, ...label: import("../../lib/dom.js").Child[]) => HTMLElement | false} */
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
