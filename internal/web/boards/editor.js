// An editor of walls and marks, by touch, mouse and keyboard, with undo. What is drawn, and what is right, is
// up to its user: see duel/draft.js.

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { travelKey } from "../lib/keys.js";
import { announce } from "../lib/notify.js";
import { arrowKey, Drawing, next, sameCell } from "./drawing.js";
import { glyph } from "./icons.js";
import { cellWords, maze } from "./maze.js";
import { Panel } from "./panel.js";
import { box, pointed, sheet, walls, whole } from "./paper.js";

/** @typedef {import("./drawing.js").Cell} Cell */
/** @typedef {import("./drawing.js").Side} Side */
/** @typedef {import("../lib/dom.js").Child} Child */

/**
 * What is being edited. `places` has what a drawing has no mark for, such as the players' starts.
 * @typedef {{drawing: Drawing, places: Record<string, Cell[]>}} Work
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} label
 * @property {() => Child} icon
 * @property {string} [hint] how to use it, shown while it is chosen
 * @property {(work: Work, cell: Cell, from?: Cell) => void} [onCell] changes the work on a tap, and on each cell that
 *   a drag enters `from` another. A tool without it draws walls.
 */

/**
 * @typedef {object} Craft
 * @property {string} label
 * @property {Tool[]} tools
 * @property {number} [margin] the room around the drawing, for what stands outside its walls
 * @property {(work: Work) => Child} [layers] draws the work; as a maze by default
 * @property {(work: Work, cell: Cell) => string} [words] describes a cell
 * @property {(work: Work, side: Side, walled: boolean) => void} [setWall] by default only inner walls change
 */

const undoDepth = 200;
/** How near to a corner, in cells, a drag must come to reach it. */
const cornerReach = 0.42;

/** @returns {Tool} */
export function wallTool() {
  return { name: "wall", label: t("board.editor.wall"), icon: () => glyph("wall") };
}

/** @param {Work} work */
function save({ drawing, places }) {
  return JSON.stringify({ drawing: drawing.toString(), places });
}

/**
 * @param {string} saved
 * @returns {Work}
 */
function restore(saved) {
  const { drawing, places } = JSON.parse(saved);
  return { drawing: Drawing.parse(drawing), places };
}

/**
 * @param {Cell} spot
 * @returns {Side}
 */
function nearestSide(spot) {
  const cell = { col: Math.floor(spot.col), row: Math.floor(spot.row) };
  const [x, y] = [spot.col - cell.col - 0.5, spot.row - cell.row - 0.5];
  if (Math.abs(x) > Math.abs(y)) return { cell, dir: x > 0 ? "right" : "left" };
  return { cell, dir: y > 0 ? "down" : "up" };
}

/**
 * The sides along a line of the grid between two corners; none if they share no line.
 * @param {Cell} a
 * @param {Cell} b
 * @returns {Side[]}
 */
function sidesBetween(a, b) {
  const [col, row] = [Math.min(a.col, b.col), Math.min(a.row, b.row)];
  const length = Math.abs(a.col - b.col) + Math.abs(a.row - b.row);
  if (a.row === b.row) return Array.from({ length }, (_, i) => ({ cell: { col: col + i, row }, dir: "up" }));
  if (a.col === b.col) return Array.from({ length }, (_, i) => ({ cell: { col, row: row + i }, dir: "left" }));
  return [];
}

/** It sends a bubbling "edit" event after each change. */
export class Editor extends Panel {
  #craft;
  #tool;
  #cursor = { col: 0, row: 0 };
  /** @type {Side | undefined} */
  #hover;
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  /**
   * The drag under way. `at` is its last corner or cell, and `walled` whether it draws or rubs out.
   * @type {{before: string, at: Cell, walled?: boolean} | undefined}
   */
  #stroke;

  /**
   * @param {Craft} craft
   * @param {Work} work
   */
  constructor(craft, work) {
    super();
    this.#craft = craft;
    this.#tool = craft.tools[0];
    this.work = work;
    this.addEventListener("pointerdown", (event) => this.#begin(event));
    this.addEventListener("pointermove", (event) => this.#drag(event));
    this.addEventListener("pointerup", (event) => this.#end(event));
    this.addEventListener("pointercancel", () => this.#cancel());
    this.addEventListener("pointerleave", (event) => this.#stroke ?? this.#drag(event));
    this.addEventListener("keydown", (event) => this.#key(event));
  }

  connectedCallback() {
    // The buttons that clear or replace a drawing stand outside the editor, and keep the focus.
    document.addEventListener("keydown", this.#onShortcut);
    this.update();
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#onShortcut);
  }

  /**
   * Makes a change that can be undone.
   * @param {(work: Work) => void} change
   */
  edit(change) {
    const before = save(this.work);
    change(this.work);
    this.#commit(before);
  }

  /**
   * Takes up another drawing. Undo does not lead back to the last one.
   * @param {Work} work
   */
  reset(work) {
    this.work = work;
    this.#past = [];
    this.#future = [];
    this.#changed();
  }

  draw() {
    const { label, tools, margin = 10, layers = (work) => maze(work.drawing) } = this.#craft;
    const toolButton = (/** @type {Tool} */ tool) => {
      const choose = () => {
        this.#tool = tool;
        this.update();
      };
      return h(
        "button",
        { ...this.press(tool.name, choose), "aria-pressed": tool === this.#tool },
        tool.icon(),
        tool.label,
      );
    };
    /** @type {(name: string, from: string[], to: string[]) => Child} */
    const timeButton = (name, from, to) => {
      const control = this.press(name, from.length > 0 && (() => this.#travel(from, to)));
      const words = t(`board.editor.${name}`);
      return h("button", { ...control, class: "quiet", "aria-label": words, title: words }, glyph(name));
    };
    const attributes = { role: "application", tabindex: 0, "aria-description": t("board.editor.keys") };
    const large = Math.max(this.work.drawing.cols, this.work.drawing.rows) > 12;
    return [
      h(
        "div",
        { class: "tools" },
        tools.map(toolButton),
        timeButton("undo", this.#past, this.#future),
        timeButton("redo", this.#future, this.#past),
      ),
      h(
        "div",
        { class: `easel ${large ? "large" : ""}` },
        sheet(
          whole(this.work.drawing),
          { label, rulers: true, margin, attributes },
          svg("g", {}, layers(this.work)),
          walls(this.#hover ? [this.#hover] : [], "wall hover"),
          svg("path", { class: "cursor", d: box({ ...this.#cursor, cols: 1, rows: 1 }, 5) }),
        ),
      ),
      this.#tool.hint !== undefined && h("p", { class: "hint", "aria-live": "polite" }, this.#tool.hint),
      h("p", { class: "keys" }, t("board.editor.keys")),
    ];
  }

  /** @param {string} before */
  #commit(before) {
    if (before !== save(this.work)) {
      this.#past = [...this.#past.slice(1 - undoDepth), before];
      this.#future = [];
    }
    this.#changed();
  }

  #changed() {
    // The paper may have shrunk.
    if (!this.work.drawing.contains(this.#cursor)) this.#cursor = { col: 0, row: 0 };
    this.update();
    this.dispatchEvent(new Event("edit", { bubbles: true }));
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    const saved = from.pop();
    if (!saved) return;
    to.push(save(this.work));
    this.work = restore(saved);
    this.#changed();
  }

  /**
   * @param {Side} side
   * @param {boolean} [walled] left out, the side changes over
   */
  #setWall(side, walled = !this.work.drawing.hasWall(side.cell, side.dir)) {
    const { drawing } = this.work;
    if (!drawing.contains(side.cell) && !drawing.isOuter(side)) return;
    if (this.#craft.setWall) this.#craft.setWall(this.work, side, walled);
    else if (!drawing.isOuter(side)) drawing.setWall(side, walled);
  }

  /** @param {PointerEvent} event */
  #locate(event) {
    const picture = /** @type {Element} */ (this.querySelector(".sheet"));
    const spot = pointed(picture, event);
    return {
      picture,
      spot,
      onSheet: event.target instanceof Node && picture.contains(event.target),
      cell: { col: Math.floor(spot.col), row: Math.floor(spot.row) },
      corner: { col: Math.round(spot.col), row: Math.round(spot.row) },
    };
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const { picture, onSheet, cell, corner } = this.#locate(event);
    if (!onSheet || event.button !== 0 || this.#stroke) return;
    picture.setPointerCapture(event.pointerId);
    this.#stroke = { before: save(this.work), at: this.#tool.onCell ? cell : corner };
    if (!this.work.drawing.contains(cell)) return;
    this.#cursor = cell;
    this.#tool.onCell?.(this.work, cell);
    this.update();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const { spot, onSheet, cell, corner } = this.#locate(event);
    const { drawing } = this.work;
    const stroke = this.#stroke;
    if (!stroke) {
      const side = onSheet && !this.#tool.onCell && drawing.contains(cell) ? nearestSide(spot) : undefined;
      if (JSON.stringify(side) === JSON.stringify(this.#hover)) return;
      this.#hover = side;
    } else if (this.#tool.onCell) {
      if (sameCell(cell, stroke.at) || !drawing.contains(cell)) return;
      this.#tool.onCell(this.work, cell, stroke.at);
      stroke.at = cell;
    } else {
      const reached = Math.hypot(spot.col - corner.col, spot.row - corner.row) < cornerReach;
      if (!reached || sameCell(corner, stroke.at)) return;
      for (const side of sidesBetween(stroke.at, corner)) {
        stroke.walled ??= !drawing.hasWall(side.cell, side.dir);
        this.#setWall(side, stroke.walled);
      }
      stroke.at = corner;
      this.#hover = undefined;
    }
    this.update();
  }

  /** @param {PointerEvent} event */
  #end(event) {
    const stroke = this.#stroke;
    if (!stroke) return;
    if (!this.#tool.onCell && stroke.walled === undefined) this.#setWall(nearestSide(this.#locate(event).spot));
    this.#stroke = this.#hover = undefined;
    this.#commit(stroke.before);
  }

  /** The browser took the gesture for scrolling, so it draws nothing. */
  #cancel() {
    if (this.#stroke) this.work = restore(this.#stroke.before);
    this.#stroke = this.#hover = undefined;
    this.update();
  }

  /** @param {KeyboardEvent} event */
  #onShortcut = (event) => {
    const way = travelKey(event);
    if (way) event.preventDefault();
    if (way === "undo") this.#travel(this.#past, this.#future);
    if (way === "redo") this.#travel(this.#future, this.#past);
  };

  /** @param {KeyboardEvent} event */
  #key(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const dir = arrowKey(event);
    const onSheet = event.target instanceof SVGElement;
    if (modified || !onSheet || (!dir && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    const cell = this.#cursor;
    if (!dir) this.edit((work) => this.#tool.onCell?.(work, cell));
    else if (event.shiftKey) this.edit(() => this.#setWall({ cell, dir }));
    else if (this.work.drawing.contains(next(cell, dir))) this.#cursor = next(cell, dir);
    this.update();
    this.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    announce(this.#craft.words?.(this.work, this.#cursor) ?? cellWords(this.work.drawing, this.#cursor));
  }
}

customElements.define("paper-editor", Editor);
