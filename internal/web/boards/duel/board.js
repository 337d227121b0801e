// Duel: the editor first, then both mazes side by side.

import { api } from "../../lib/api.js";
import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { announce, complain } from "../../lib/notify.js";
import { roomy } from "../../lib/room.js";
import { Board } from "../board.js";
import { cellName, Drawing, dirs, next, parseCell } from "../drawing.js";
import { figure, glyph } from "../icons.js";
import { marks } from "../marks.js";
import { drawingWords, markLayer, pawn } from "../maze.js";
import { cropped, lines, onSide, place, shade, sheet, walls, whole } from "../paper.js";
import { emptyMaze, mazeEditor, survey, surveyed } from "./draft.js";
import { forgetDrafts, keepDraft, recallDraft, samePlace } from "./drafts.js";
import { Stride } from "./stride.js";

/** @typedef {import("../drawing.js").Dir} Dir */
/** @typedef {import("../editor.js").Editor} Editor */
/** @typedef {{at: string, bumps: number, known: string, tried: string, fresh: string[], truth: string}} Walk */
/** @typedef {{drafting?: undefined, walks: Walk[], lastTurn: boolean}} Race */
/** @typedef {{drafting: true, cols: number, rows: number, drawn: string}} Draft */

/** The side of the window that follows a walker through a maze too large to read whole. */
const closeUp = 9;
const largeSide = 12;

/** @extends {Board<Race | Draft>} */
class DuelBoard extends Board {
  /** @type {{place: import("./drafts.js").Place, editor: Editor} | undefined} */
  #draft;
  #stride = new Stride((action) => super.play(action));
  #reachable = true;
  #close = !roomy.matches;

  /**
   * Fetches a ready maze's drawing.
   * @type {(size: string) => Promise<string>}
   */
  surprise = async (size) => (await api("POST", "/games/duel/surprise", { size })).drawing;

  constructor() {
    super();
    this.addEventListener("edit", () => this.#edited());
  }

  connectedCallback() {
    super.connectedCallback();
    addEventListener("storage", this.#followOtherTab);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    removeEventListener("storage", this.#followOtherTab);
  }

  arrive() {
    const { stage } = this;
    const place = { table: this.state.id, seat: this.scene.seat };
    if (!stage.drafting) forgetDrafts(place.table);
    if (!stage.drafting || stage.drawn || !place.seat) {
      this.#draft = undefined;
    } else if (!this.#draft || !samePlace(this.#draft.place, place)) {
      const kept = recallDraft(place);
      this.#draft = { place, editor: mazeEditor(kept ? Drawing.parse(kept) : emptyMaze(stage.cols, stage.rows)) };
    }
    this.#stride.follow(this.scene);
  }

  /** @param {string} action */
  play(action) {
    if (!this.can(action)) return false;
    this.#stride.add(action);
    this.update();
    return true;
  }

  refused() {
    this.#stride.drop();
    super.refused();
  }

  /** @param {string} key */
  onKey(key) {
    if (this.stage.drafting || !dirs.some((dir) => dir === key)) return false;
    this.play(`go ${key}`);
    return true;
  }

  update() {
    super.update();
    const editor = this.#draft?.editor;
    if (editor && !editor.isConnected) this.querySelector("[data-keep]")?.replaceChildren(editor);
  }

  draw() {
    const { stage } = this;
    if (!stage.drafting) return this.#race(stage);
    if (this.#draft) return this.#drafting(this.#draft.editor, stage);
    const drawing = stage.drawn && Drawing.parse(stage.drawn);
    return h(
      "div",
      { class: "drafted" },
      h("p", { class: "note" }, t(drawing ? "board.duel.handed-in" : "board.duel.drawing")),
      drawing && sheet(whole(drawing), { label: t("board.duel.draft"), rulers: true }, surveyed(drawing)),
    );
  }

  #followOtherTab = () => {
    if (!this.#draft) return;
    const { place, editor } = this.#draft;
    const text = recallDraft(place);
    if (!text || text === editor.work.drawing.toString()) return;
    editor.edit((work) => Object.assign(work, { drawing: Drawing.parse(text) }));
  };

  #edited() {
    if (!this.#draft) return;
    const { drawing } = this.#draft.editor.work;
    const { way } = survey(drawing);
    keepDraft(this.#draft.place, drawing.toString());
    if (this.#reachable !== Boolean(way)) announce(verdict(way));
    this.#reachable = Boolean(way);
    this.update();
  }

  /**
   * @param {Editor} editor
   * @param {Draft} draft
   */
  #drafting(editor, { cols, rows }) {
    const { drawing } = editor.work;
    const { way } = survey(drawing);
    // To hand in a maze with no walls is allowed, but loses at once.
    const bare = drawing.walls().every((side) => drawing.isOuter(side));
    const replace = (/** @type {Drawing} */ drawing) => {
      editor.edit((work) => Object.assign(work, { drawing }));
      announce(verdict(survey(drawing).way));
    };
    const surprise = () => this.surprise(`${cols}x${rows}`).then((text) => replace(Drawing.parse(text)), complain);
    const clear = () => replace(emptyMaze(cols, rows));
    const handIn = () => this.send("drawn", { drawing: editor.work.drawing.toString() });
    return [
      h("div", { class: "scene desk", "data-key": "desk", "data-keep": true }),
      h(
        "div",
        { class: "side drafting", "data-key": "drafting" },
        h("header", {}, h("h2", {}, t("board.duel.draw")), h("p", {}, t("board.duel.draw.how"))),
        bare && way
          ? h("p", { class: "verdict note" }, t("board.duel.bare", { Count: way.length - 1 }))
          : h("p", { class: `verdict note ${way ? "good" : "bad"}` }, glyph(way ? "yes" : "no"), verdict(way)),
        h(
          "div",
          { class: "row" },
          h("button", { ...this.press("surprise", surprise), class: bare ? "primary" : "" }, t("board.duel.surprise")),
          h("button", { ...this.press("clear", clear), class: "quiet" }, t("board.duel.clear")),
          h("button", { ...this.press("done", way && handIn), class: bare ? "" : "primary" }, t("board.duel.done")),
        ),
      ),
    ];
  }

  /** @param {Race} race */
  #race({ walks, lastTurn }) {
    const { seat } = this.scene;
    const seats = walks.map((_, i) => i + 1).sort((a, b) => Number(b === seat) - Number(a === seat));
    const { cols, rows } = Drawing.parse(walks[0].known);
    const large = Math.max(cols, rows) > largeSide;
    const zoom = this.changes("zoom", () => {
      this.#close = !this.#close;
    });
    return [
      h(
        "div",
        { class: `scene mazes ${this.playing ? "own-first" : ""}`, "data-key": "mazes", "data-swipes": this.playing },
        seats.map((walker) => this.#maze(walker, walks[walker - 1], large && this.#close)),
      ),
      h(
        "div",
        { class: "side", "data-key": "race" },
        lastTurn && h("p", { class: "note" }, this.sentence(t("board.duel.last-turn", { Name: this.name(2) }))),
        this.caption(t("board.duel.opening")),
        h(
          "div",
          { class: "controls", "data-key": "controls" },
          this.playing && this.#compass(walks[seat - 1]),
          h(
            "div",
            { class: "stack" },
            this.playing && this.passButton(),
            large && h("button", { ...zoom, "aria-pressed": this.#close }, t("board.duel.close-up")),
            this.playing && h("p", { class: "keys" }, t("board.duel.keys")),
          ),
        ),
        this.log(),
      ),
    ];
  }

  /** @param {Walk} walk */
  #compass(walk) {
    const [known, tried, at] = [Drawing.parse(walk.known), Drawing.parse(walk.tried), parseCell(walk.at)];
    const label = (/** @type {Dir} */ dir) => {
      const there = known.hasWall(at, dir) ? "wall" : tried.hasWall(at, dir) ? "open" : "untried";
      return `${t("board.verb.go")} ${t(`dir.${dir}`)}: ${t(`board.way.${there}`)}`;
    };
    return this.compass("go", label, walk.at);
  }

  /**
   * @param {number} seat
   * @param {Walk} walk
   * @param {boolean} close
   */
  #maze(seat, walk, close) {
    const [known, at] = [Drawing.parse(walk.known), parseCell(walk.at)];
    const truth = walk.truth ? Drawing.parse(walk.truth) : undefined;
    const last = this.scene.log.findLast((entry) => entry.seat === seat);
    const bump = last?.reply === "wall" && { cell: at, dir: /** @type {Dir} */ (last.action.split(" ")[1]) };
    const treasure = known.find(marks.treasure).map(cellName).join(", ");
    const label = t("board.duel.maze", { Name: this.name(seat), At: walk.at, Treasure: treasure });
    const ways = dirs.filter((dir) => !known.hasWall(at, dir));
    const area = close ? around(at, known) : whole(known);
    const layers = [
      ...walked(walk),
      // A second tap on a cell does not mean the cell beyond it.
      seat === this.scene.seat && this.neighbours("go", at, this.#stride.waiting ? [] : ways),
      pawn(seat, at, { carries: known.mark(at) === marks.treasure }),
      bump &&
        svg("g", { "data-key": last.seq }, onSide(bump, svg("g", { class: "pops" }, figure("bump", "scale(.7)")))),
    ];
    return h(
      "figure",
      { "data-seat": seat, "data-key": `maze ${seat}`, class: seat === this.scene.turn ? "to-move" : "" },
      h(
        "figcaption",
        {},
        this.avatar(seat),
        h("b", { translate: "no" }, this.name(seat)),
        h("span", {}, glyph("bump"), walk.bumps, h("span", { class: "visually-hidden" }, ` ${t("board.duel.bumps")}`)),
      ),
      h(
        "div",
        { class: "fitted" },
        sheet(
          area,
          { label, rulers: true },
          close ? [cropped(area, layers), pointer(area, at, known.find(marks.treasure)[0])] : layers,
        ),
      ),
      h("small", {}, t(this.#whose(seat, Boolean(truth)))),
      this.fixture(`${seat} ${walk.truth || walk.known}`, () => drawingWords(truth ?? known)),
    );
  }

  /**
   * @param {number} seat
   * @param {boolean} shown
   */
  #whose(seat, shown) {
    if (!shown) return "board.duel.dark";
    return this.scene.seat && seat !== this.scene.seat ? "board.duel.yours" : "board.duel.shown";
  }
}

/**
 * What a walker has found, as layers of a sheet, over the true maze or else in the dark.
 * @param {Walk} walk
 */
export function walked(walk) {
  const known = Drawing.parse(walk.known);
  const passages = Drawing.parse(walk.tried)
    .walls()
    .filter(({ cell, dir }) => !known.hasWall(cell, dir))
    .map(({ cell, dir }) => [cell, next(cell, dir)]);
  const seen = new Set([walk.at, ...passages.flat().map(cellName)]);
  return [
    shade(walk.truth ? [] : known.cells().filter((cell) => !seen.has(cellName(cell))), "dark"),
    svg("path", { class: "walked old", d: lines(passages) }),
    svg("path", { class: "walked", d: lines([walk.fresh.map(parseCell)]) }),
    markLayer(known),
    walls(walk.truth ? Drawing.parse(walk.truth).walls() : [], "wall unfound"),
    walls(known.walls()),
  ];
}

/** @param {unknown[] | undefined} way */
function verdict(way) {
  return way ? t("board.duel.reachable", { Count: way.length - 1 }) : t("board.duel.unreachable");
}

/**
 * @param {import("../drawing.js").Cell} cell
 * @param {Drawing} drawing
 */
function around(cell, drawing) {
  const [cols, rows] = [Math.min(closeUp, drawing.cols), Math.min(closeUp, drawing.rows)];
  /** @type {(at: number, room: number) => number} */
  const from = (at, room) => Math.max(0, Math.min(at - Math.floor(closeUp / 2), room));
  return { col: from(cell.col, drawing.cols - cols), row: from(cell.row, drawing.rows - rows), cols, rows };
}

/**
 * Points the way to a treasure that lies outside the window.
 * @param {import("../paper.js").Area} area
 * @param {import("../drawing.js").Cell} from
 * @param {import("../drawing.js").Cell} to
 */
function pointer(area, from, to) {
  const col = Math.max(area.col, Math.min(to.col, area.col + area.cols - 1));
  const row = Math.max(area.row, Math.min(to.row, area.row + area.rows - 1));
  if (col === to.col && row === to.row) return null;
  const degrees = (Math.atan2(to.col - from.col, from.row - to.row) * 180) / Math.PI;
  const needle = figure("arrow", `rotate(${degrees}) translate(0 -12) scale(.5)`);
  return place(
    { col, row },
    {},
    needle,
    figure("treasure", `rotate(${degrees}) translate(0 7) rotate(${-degrees}) scale(.55)`),
  );
}

customElements.define("duel-board", DuelBoard);
