// Labyrinth: the players' supplies, their sketched paths, the compass, and at the end the maze itself.

import { h, prefersReducedMotion, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { Board } from "./board.js";
import { Drawing, dirs } from "./drawing.js";
import { arrow, glyph } from "./icons.js";
import { drawingWords, pawn } from "./maze.js";
import { sheet } from "./paper.js";
import { moments, revealed } from "./reveal.js";
import { areaOf, endOf, sketched, sketchWords, titleOf, walker } from "./sketch.js";

/** @typedef {import("./drawing.js").Dir} Dir */
/** @typedef {import("./sketch.js").Sketch} Sketch */

/**
 * @typedef {object} Explorer
 * @property {number} lives
 * @property {number} bullets
 * @property {number} sacks
 * @property {number} grenades
 * @property {boolean} down
 * @property {boolean} inArsenal
 * @property {number} pieces
 * @property {Sketch[]} sketches
 */

/**
 * @typedef {object} Stage
 * @property {number} cols
 * @property {number} rows
 * @property {number} arsenals
 * @property {number} robbers
 * @property {number} pits
 * @property {number} river
 * @property {Explorer[]} explorers
 * @property {number} carrier
 * @property {number} extra
 * @property {import("./reveal.js").Truth | null} truth
 */

const verbs = ["go", "shoot", "build", "blow"];
const supplies = /** @type {const} */ ([
  ["lives", "life"],
  ["bullets", "shoot"],
  ["sacks", "build"],
  ["grenades", "blow"],
]);

/** The reveal takes at most so many frames, however long the game was. */
const revealFrames = 60;
const frameMs = 170;

/** @type {Record<string, string>} the icons of the replies that have none of their own name */
const replyIcons = {
  passed: "yes",
  escaped: "exit",
  miss: "no",
  hit: "bump",
  built: "yes",
  "not-built": "no",
  blown: "yes",
  "not-blown": "no",
};

/**
 * A player's last move and its reply at a glance. The log has them in words.
 * @param {import("./board.js").Entry | undefined} entry
 */
function heard(entry) {
  if (!entry?.reply) return null;
  const [verb, dir] = entry.action.split(" ");
  const [reply] = entry.reply.split(" ");
  return h(
    "small",
    { title: entry.text, "aria-hidden": true },
    verb !== "go" && glyph(verb),
    arrow(/** @type {Dir} */ (dir)),
    glyph(replyIcons[reply] ?? reply),
  );
}

/** @extends {Board<Stage>} */
export class LabyrinthBoard extends Board {
  #verb = "go";
  #moment = "";
  #revealed = false;
  #veiled = false;
  /** The last move that the reveal has drawn. */
  #until = Infinity;
  #timer = 0;
  /** @type {import("./panel.js").Panel | undefined} */
  #notebook;

  /**
   * Puts a panel of the page's own, such as a map to draw on, in place of the sketches. It is updated with the board.
   * @param {import("./panel.js").Panel | undefined} element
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
    return this.#verb;
  }

  arrive() {
    const { log, seat, over } = this.scene;
    const moment = `${seat} ${log.findLast((entry) => entry.seat === seat)?.seq}`;
    if (moment !== this.#moment) this.#verb = "go";
    this.#moment = moment;
    if (!over) this.#stopReveal();
    else if (!this.#revealed && this.stage.truth && !prefersReducedMotion()) this.#reveal();
    this.#revealed ||= over && this.stage.truth !== null;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopReveal();
  }

  /** @param {string} key */
  onKey(key) {
    if (dirs.some((dir) => dir === key)) {
      this.play(`${this.#verb} ${key}`);
      return true;
    }
    const verb = key === "Escape" ? "go" : verbs[Number(key) - 1];
    if (!verb || !this.#offers(verb)) return false;
    this.#verb = verb;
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
    const { explorers } = this.stage;
    const truth = this.#veiled ? null : this.stage.truth;
    const sketches = explorers[0].sketches.length > 0;
    const notebook = this.#notebook && h("div", { class: "notebook-place", "data-key": "notebook", "data-keep": true });
    const page = truth ? this.#truth(truth) : (notebook ?? (sketches && this.#page()));
    return [
      h(
        "ul",
        { class: "explorers plain" },
        explorers.map((explorer, i) => this.#explorer(explorer, i + 1)),
      ),
      h("div", { class: "scene" }, page, this.#brief()),
      h(
        "div",
        { class: "side" },
        this.caption(t("board.labyrinth.opening")),
        this.playing && explorers[this.scene.seat - 1].lives > 0 && this.#controls(),
        this.log(t("board.labyrinth.replies")),
      ),
      notebook ? truth && h("div", { class: "sketchbook" }, notebook) : sketches && this.#sketchbook(),
    ];
  }

  /**
   * @param {Explorer} explorer
   * @param {number} seat
   */
  #explorer(explorer, seat) {
    const { carrier, extra } = this.stage;
    const toMove = seat === this.scene.turn;
    const status = [
      explorer.lives === 0 && t("board.labyrinth.out"),
      explorer.lives > 0 && explorer.down && t("board.labyrinth.down"),
      toMove && extra > 0 && t("board.labyrinth.extra", { Count: extra }),
    ].find(Boolean);
    const follow = this.changes(`follow ${seat}`, () => {
      this.filter = this.filter === seat ? 0 : seat;
    });
    const supply = (/** @type {(typeof supplies)[number]} */ [name, icon]) => {
      const words = t(`board.labyrinth.${name}`);
      const label = h("span", { class: "visually-hidden" }, `, ${words}: `);
      return h("span", { class: explorer[name] ? "" : "none", title: words }, glyph(icon), label, explorer[name]);
    };
    const treasure = [glyph("treasure"), h("span", { class: "visually-hidden" }, t("board.labyrinth.carries"))];
    return h(
      "li",
      { "data-seat": seat, class: `${toMove ? "to-move" : ""} ${explorer.lives ? "" : "out"}` },
      h(
        "button",
        { ...follow, "aria-pressed": this.filter === seat },
        h(
          "span",
          { class: "who" },
          token(seat),
          h("b", {}, this.name(seat)),
          carrier === seat && treasure,
          status ? h("small", {}, status) : heard(this.scene.log.findLast((entry) => entry.seat === seat)),
        ),
        h("span", { class: "supplies" }, supplies.map(supply)),
      ),
    );
  }

  /** What the players were told of the maze. */
  #brief() {
    const { cols, rows, pits, arsenals, robbers, river } = this.stage;
    const counts = Object.entries({ pit: pits, arsenal: arsenals, robbers, river }).filter(([, count]) => count > 0);
    return h(
      "p",
      { class: "brief" },
      h("b", {}, `${cols}×${rows}`),
      counts.map(([name, count]) =>
        h("span", {}, glyph(name), h("span", { class: "wordy" }, t(`board.labyrinth.brief.${name}`)), count),
      ),
    );
  }

  /** The current sketch of the player who is followed. */
  #page() {
    const { seat: own, turn, log } = this.scene;
    const seat = this.filter || own || log.at(-1)?.seat || turn || 1;
    const { sketches } = this.stage.explorers[seat - 1];
    const sketch = sketches[sketches.length - 1];
    const at = endOf(sketch);
    const title = `${this.name(seat)} · ${titleOf(sketch)}`;
    const last = log.findLast((entry) => entry.seat === seat);
    const key = `${seat} ${sketch.number}`;
    return h(
      "figure",
      { class: "page", "data-seat": seat },
      sheet(
        areaOf(sketch, 1, { cols: 9, rows: 5 }),
        { label: title, attributes: { "data-key": key } },
        sketched(sketch),
        seat === own &&
          this.neighbours(
            this.#verb,
            at,
            dirs.filter((dir) => this.#verb !== "go" || at.sides[dir] !== "wall"),
          ),
        walker(seat, at, { aside: at.mark !== "passed", carries: this.stage.carrier === seat, last }),
      ),
      h("figcaption", {}, h("span", {}, title)),
      h(
        "ul",
        { class: "visually-hidden" },
        sketchWords(sketch).map((words) => h("li", {}, words)),
      ),
    );
  }

  /** @param {import("./reveal.js").Truth} truth */
  #truth(truth) {
    const { explorers, carrier } = this.stage;
    const running = this.#until !== Infinity;
    const out = explorers.flatMap((explorer, i) => (explorer.lives || running ? [] : [i + 1]));
    const again = this.changes("reveal", () => (running ? this.#stopReveal() : this.#reveal()));
    const whereabouts = truth.trails.map((trail, i) => `${this.name(i + 1)}: ${trail.at(-1)?.to}`);
    return h(
      "figure",
      { class: "page truth" },
      revealed(truth, { until: this.#until, carrier: running ? 0 : carrier, only: this.filter, out }),
      h(
        "figcaption",
        {},
        t("board.labyrinth.truth"),
        this.scene.over &&
          h("button", { ...again, class: "small" }, t(running ? "board.labyrinth.skip" : "board.labyrinth.again")),
      ),
      h("p", { class: "visually-hidden" }, whereabouts.join("; ")),
      drawingWords(Drawing.parse(truth.maze)),
    );
  }

  #controls() {
    const { sketches, inArsenal } = this.stage.explorers[this.scene.seat - 1];
    const sides = sketches.length > 0 ? endOf(sketches[sketches.length - 1]).sides : {};
    const label = (/** @type {Dir} */ dir) => {
      const known = sides[dir] ? `: ${t(`board.way.${sides[dir]}`)}` : "";
      return `${t(`board.verb.${this.#verb}`)} ${t(`dir.${dir}`)}${known}`;
    };
    const verbButton = (/** @type {string} */ verb, /** @type {number} */ i) => {
      const choose = () => {
        this.#verb = verb;
      };
      const control = this.changes(verb, this.#offers(verb) && choose);
      return h(
        "button",
        { ...control, "aria-pressed": verb === this.#verb, "aria-keyshortcuts": i + 1 },
        glyph(verb),
        t(`board.verb.${verb}`),
      );
    };
    return h(
      "div",
      { class: "controls", "data-key": "controls" },
      h("div", { class: "verbs" }, verbs.map(verbButton), this.passButton()),
      this.compass(this.#verb, label, glyph(this.#verb)),
      inArsenal
        ? h("p", { class: "aside-note" }, t("board.labyrinth.in-arsenal"))
        : h("p", { class: "keys" }, t("board.labyrinth.keys")),
    );
  }

  /** Everybody's sketches at one scale, the latest first, to be compared and joined by eye. */
  #sketchbook() {
    const { seat: own } = this.scene;
    const shelf = (/** @type {Explorer} */ { sketches }, /** @type {number} */ i) => {
      const seat = i + 1;
      const scrap = (/** @type {Sketch} */ sketch) => {
        const current = sketch === sketches.at(-1);
        const label = `${titleOf(sketch)}. ${sketchWords(sketch).join("; ")}`;
        return h(
          "figure",
          { "data-key": sketch.number },
          sheet(
            areaOf(sketch),
            { label, margin: 12 },
            sketched(sketch),
            current && pawn(seat, endOf(sketch), { scale: 0.8 }),
          ),
          h("figcaption", { "aria-hidden": true }, sketch.number),
        );
      };
      return h(
        "div",
        { "data-seat": seat, "data-key": seat },
        h("h3", {}, token(seat), this.name(seat)),
        h("div", { class: "scraps" }, sketches.toReversed().map(scrap)),
      );
    };
    const shelves = this.stage.explorers.map(shelf);
    const ordered = own ? [shelves[own - 1], ...shelves.toSpliced(own - 1, 1)] : shelves;
    return h(
      "section",
      { class: "sketchbook" },
      h("h2", {}, t("board.labyrinth.sketches")),
      this.filter ? shelves[this.filter - 1] : ordered,
    );
  }
}

customElements.define("labyrinth-board", LabyrinthBoard);
