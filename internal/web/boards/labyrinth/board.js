// Labyrinth: the players' supplies, the pieces of their paths, the compass, and at the end the maze itself.

import { h, prefersReducedMotion } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { announce } from "../../lib/notify.js";
import { Board } from "../board.js";
import { Drawing, dirs } from "../drawing.js";
import { glyph } from "../icons.js";
import { drawingWords } from "../maze.js";
import { sheet } from "../paper.js";
import { briefLine } from "./brief.js";
import { heard, plight, rideLabel, supplies, verbGlyph } from "./explorer.js";
import { Intent, verbOf, verbs } from "./intent.js";
import { areaOf, endOf, isWall, piecesOf } from "./known.js";
import { pieceLayer, pieceWords, scrap, titleOf, walker } from "./piece.js";
import { moments, revealed } from "./reveal.js";
import { hindrance, inPlay, kindNow, weapons } from "./stage.js";

/** @typedef {import("../drawing.js").Dir} Dir */
/** @typedef {import("./known.js").Piece} Piece */
/** @typedef {import("./stage.js").Explorer} Explorer */
/** @typedef {import("./stage.js").Stage} Stage */

/** The reveal takes at most so many frames, however long the game was. */
const revealFrames = 60;
const frameMs = 170;

/** @extends {Board<Stage>} */
export class LabyrinthBoard extends Board {
  /** The kinds of action to show, if the rules have them. A page that teaches them one by one narrows this, and calls `update`. */
  verbs = [...verbs, "pass"];
  #intent = new Intent();
  #revealed = false;
  #veiled = false;
  /** The last move that the reveal has drawn. */
  #until = Infinity;
  #timer = 0;
  /** @type {import("../panel.js").Panel | undefined} */
  #notebook;

  /**
   * Puts a panel of the page's own, such as a map to draw on, in place of the pieces. It is updated with the board.
   * @param {import("../panel.js").Panel | undefined} element
   */
  set notebook(element) {
    this.#notebook = element;
    if (this.state) this.update();
  }

  /**
   * Hides the true maze from a host who shares the screen.
   * @param {boolean} veiled
   */
  set veiled(veiled) {
    this.#veiled = veiled;
    if (this.state) this.update();
  }

  /** The action that an arrow would now make, less its direction. */
  get verb() {
    return this.#intent.verb;
  }

  get #verbs() {
    return this.verbs.filter((verb) => inPlay(this.stage, verb));
  }

  arrive() {
    const { over } = this.scene;
    this.#intent.follow(this.scene);
    if (!over) this.#stopReveal();
    else if (!this.#revealed && this.stage.truth && !prefersReducedMotion()) this.#reveal();
    this.#revealed ||= over && this.stage.truth !== null;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopReveal();
  }

  /** @param {string} action */
  play(action) {
    const sent = super.play(action);
    if (sent) this.#intent.use();
    return sent;
  }

  /** @param {string} key */
  onKey(key) {
    if (dirs.some((dir) => dir === key)) {
      this.play(`${this.verb} ${key}`);
      return true;
    }
    const verb = verbOf(key);
    if (!verb || !this.#verbs.includes(verb)) return false;
    this.#intent.choose(verb);
    announce(t(`board.verb.${verb}`));
    this.update();
    return true;
  }

  /** @param {string} verb */
  #offers(verb) {
    return verb === "go" || dirs.some((dir) => this.can(`${verb} ${dir}`));
  }

  #reveal() {
    const all = this.stage.truth ? moments(this.stage.truth) : [];
    const frames = all.filter((_, i) => i % Math.ceil(all.length / revealFrames) === 0);
    this.#stopReveal();
    this.#until = frames.shift() ?? Infinity;
    this.#timer = setInterval(() => {
      // The result's banner can push the maze off a small screen, and nobody should miss the show.
      const { top = 0, height = 0 } = this.querySelector(".truth")?.getBoundingClientRect() ?? {};
      if (top + height / 2 > innerHeight) return;
      this.#until = frames.shift() ?? Infinity;
      if (this.#until === Infinity) this.#stopReveal();
      this.update();
    }, frameMs);
  }

  #stopReveal() {
    clearInterval(this.#timer);
    this.#until = Infinity;
  }

  update() {
    super.update();
    const place = this.querySelector(".notebook-place");
    if (place && this.#notebook && this.#notebook.parentNode !== place) place.replaceChildren(this.#notebook);
    this.#notebook?.update();
  }

  draw() {
    const { explorers, things } = this.stage;
    const truth = this.#veiled ? null : this.stage.truth;
    const drawn = piecesOf(explorers[0]).length > 0;
    const notebook = this.#notebook && h("div", { class: "notebook-place", "data-key": "notebook", "data-keep": true });
    const page = truth ? this.#truth(truth) : (notebook ?? (drawn && this.#pages()));
    const bare = explorers.length === 1 && this.#verbs.length === 1 && !things.some(({ kind }) => kind === "minotaur");
    return [
      h(
        "ul",
        { class: "explorers plain", hidden: bare },
        explorers.map((explorer, i) => this.#explorer(explorer, i + 1)),
      ),
      h("div", { class: "scene" }, page, briefLine(this.stage)),
      h(
        "div",
        { class: "side" },
        this.caption(t("board.labyrinth.opening")),
        this.playing && explorers[this.scene.seat - 1].lives > 0 && this.#controls(),
        this.log(t("board.labyrinth.replies")),
      ),
      truth && (notebook ? h("div", { class: "pieces" }, notebook) : drawn && this.#pieces()),
    ];
  }

  /**
   * @param {Explorer} explorer
   * @param {number} seat
   */
  #explorer(explorer, seat) {
    const { extra } = this.stage;
    const toMove = seat === this.scene.turn;
    const status = plight(explorer) || (toMove && extra > 0 && t("board.labyrinth.extra", { Count: extra }));
    const follow = this.changes(`follow ${seat}`, () => {
      this.filter = this.filter === seat ? 0 : seat;
    });
    const looks = [toMove && "to-move", explorer.lives === 0 && "out", seat === this.#followed && "followed"];
    return h(
      "li",
      { "data-seat": seat, class: looks.filter(Boolean).join(" ") },
      h(
        "button",
        { ...follow, "aria-pressed": this.filter === seat },
        h("span", { class: "who" }, this.avatar(seat), h("b", { translate: "no" }, this.name(seat))),
        supplies(this.stage, seat, this.#verbs),
        status ? h("small", {}, status) : heard(this.scene.log.findLast((entry) => entry.seat === seat)),
      ),
    );
  }

  /**
   * A player's latest pieces, with each thing as it is by now.
   * @param {Explorer} explorer
   */
  #piecesOf(explorer) {
    return piecesOf(explorer).map((piece) => ({
      ...piece,
      cells: piece.cells.map((cell) => ({ ...cell, mark: kindNow(this.stage, cell.mark) })),
    }));
  }

  /** The player whose path is on the paper. */
  get #followed() {
    const { seat, turn, log } = this.scene;
    return this.filter || seat || log.at(-1)?.seat || turn || 1;
  }

  /** The followed player's current piece, and beside it the earlier ones. */
  #pages() {
    const seat = this.#followed;
    const pieces = this.#piecesOf(this.stage.explorers[seat - 1]);
    const earlier = pieces.slice(0, -1).reverse();
    const shelf = { class: "scraps", tabindex: 0, role: "group", "aria-label": t("board.labyrinth.pieces") };
    return h(
      "div",
      { class: "spread-out", "data-seat": seat },
      this.#page(seat, pieces),
      earlier.length > 0 &&
        h(
          "div",
          shelf,
          earlier.map((piece) => scrap(piece)),
        ),
    );
  }

  /**
   * @param {number} seat
   * @param {Piece[]} pieces
   */
  #page(seat, pieces) {
    const { seat: own, log } = this.scene;
    const piece = pieces[pieces.length - 1];
    const at = endOf(piece);
    const title = `${this.name(seat)} · ${titleOf(piece)}`;
    const last = log.findLast((entry) => entry.seat === seat);
    const key = `${seat} ${piece.number}`;
    return h(
      "figure",
      { class: "page fitted", "data-swipes": true },
      sheet(
        areaOf(piece, 1, { cols: 7, rows: 5 }),
        { label: title, attributes: { "data-key": key } },
        pieceLayer(piece),
        seat === own &&
          this.neighbours(
            this.verb,
            at,
            dirs.filter((dir) => this.verb !== "go" || !isWall(at.sides[dir])),
          ),
        walker(seat, at, { aside: at.mark !== "passed", carries: this.stage.explorers[seat - 1].carrying, last }),
      ),
      h("figcaption", {}, this.sentence(title)),
      h(
        "ul",
        { class: "visually-hidden" },
        pieceWords(piece).map((words) => h("li", {}, words)),
      ),
    );
  }

  /** @param {import("./reveal.js").Truth} truth */
  #truth(truth) {
    const running = this.#until !== Infinity;
    const again = this.changes("reveal", () => (running ? this.#stopReveal() : this.#reveal()));
    const whereabouts = truth.trails.map((trail, i) => `${this.name(i + 1)}: ${trail.at(-1)?.to}`);
    return h(
      "figure",
      { class: "page truth" },
      h("div", { class: "fitted" }, revealed(this.stage, truth, { until: this.#until, only: this.filter })),
      h(
        "figcaption",
        {},
        t("board.labyrinth.truth"),
        this.scene.over &&
          h("button", { ...again, class: "small" }, t(running ? "board.labyrinth.skip" : "board.labyrinth.again")),
      ),
      h("p", { class: "visually-hidden" }, this.sentence(whereabouts.join("; "))),
      drawingWords(Drawing.parse(truth.maze)),
    );
  }

  #controls() {
    const explorer = this.stage.explorers[this.scene.seat - 1];
    const pieces = piecesOf(explorer);
    const sides = pieces.length > 0 ? endOf(pieces[pieces.length - 1]).sides : {};
    const label = (/** @type {Dir} */ dir) => {
      const known = sides[dir] ? `: ${t(`board.way.${sides[dir]}`)}` : "";
      return `${t(`board.verb.${this.verb}`)} ${t(`dir.${dir}`)}${known}`;
    };
    const verbButton = (/** @type {string} */ verb, /** @type {number} */ i) => {
      if (!this.#verbs.includes(verb)) return null;
      const control = this.changes(verb, this.#offers(verb) && (() => this.#intent.choose(verb)));
      return h(
        "button",
        { ...control, "aria-pressed": verb === this.verb, "aria-keyshortcuts": i + 1 },
        verbGlyph(this.stage, verb),
        t(`board.verb.${verb}`),
      );
    };
    const impossible = this.scene.turn === this.scene.seat && !this.#offers(this.verb);
    const armed = this.#verbs.some((verb) => verb in weapons);
    const hindered = (armed || explorer.wounded) && hindrance(explorer);
    const remark =
      (hindered && t(`board.labyrinth.${hindered}`)) ||
      (impossible && t("board.labyrinth.impossible", { Verb: t(`board.verb.${this.verb}`) }));
    const keys =
      verbs.every((verb) => this.#verbs.includes(verb)) && h("p", { class: "keys" }, t("board.labyrinth.keys"));
    const pass = this.#verbs.includes("pass") && this.passButton(explorer.rides && rideLabel(explorer.rides));
    return h(
      "div",
      { class: "controls", "data-key": "controls" },
      remark ? h("p", { class: "aside-note" }, remark) : keys,
      this.#verbs.length > 1 && h("div", { class: "verbs" }, verbs.map(verbButton), pass),
      this.compass(this.verb, label, glyph(this.verb)),
    );
  }

  /** Everybody's pieces at one scale, the latest first, to be compared and joined by eye. */
  #pieces() {
    const { seat: own } = this.scene;
    const shelf = (/** @type {Explorer} */ explorer, /** @type {number} */ i) => {
      const pieces = this.#piecesOf(explorer);
      const seat = i + 1;
      const thumbnail = (/** @type {Piece} */ piece) => scrap(piece, piece === pieces.at(-1) ? seat : 0);
      return h(
        "div",
        { "data-seat": seat, "data-key": seat },
        h("h3", { translate: "no" }, this.avatar(seat), this.name(seat)),
        h("div", { class: "shelf" }, pieces.toReversed().map(thumbnail)),
      );
    };
    const shelves = this.stage.explorers.map(shelf);
    const ordered = own ? [shelves[own - 1], ...shelves.toSpliced(own - 1, 1)] : shelves;
    return h(
      "section",
      { class: "pieces" },
      h("h2", {}, t("board.labyrinth.pieces")),
      this.filter ? shelves[this.filter - 1] : ordered,
    );
  }
}

customElements.define("labyrinth-board", LabyrinthBoard);
