// The state of an open notebook, and all that can be done to it. It knows neither pointers nor keys.

import { dirs, next, sameCell } from "../boards/drawing.js";
import { isWall, piecesOf } from "../boards/labyrinth/known.js";
import { mazeKinds } from "../boards/marks.js";
import { around } from "../boards/paper.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce, ask } from "../lib/notify.js";
import { Atlas, joining, membersOf, pieceId, shifted, zero } from "./atlas.js";
import { Camera } from "./camera.js";
import { openStore } from "./keeper.js";
import { drawingCell, drawingEdge, inCell, movingPawn, onEdge, rubbing } from "./pencil.js";
import { Source } from "./source.js";
import { corners, Survey } from "./survey.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("../boards/drawing.js").Side} Side */
/** @typedef {import("./atlas.js").Layout} Layout */

const maxNote = 80;

export class Desk {
  camera = new Camera();
  tool = "walk";
  /** @type {Cell | undefined} where the keyboard draws, once it has been used */
  cursor;
  /** @type {{id: string, at: Cell} | undefined} the map that is held over the one on the paper */
  held;
  /** Whether a pointer is down, under which the paper must not move. */
  steady = false;
  atlas = new Atlas([], {});
  /** The piece whose map is on the paper, and the one that was last followed there. */
  #shown = "";
  #followed = "";
  #moment = 0;
  #source;

  /**
   * @param {import("../table/table.js").Table} table
   * @param {import("../boards/labyrinth/board.js").LabyrinthBoard} board
   * @param {() => void} changed
   */
  constructor(table, board, changed) {
    this.board = board;
    this.changed = changed;
    this.store = openStore(table);
    this.store.addEventListener("change", changed);
    this.#source = new Source(table, changed);
    this.view = this.look();
  }

  /** The player whom the paper follows. */
  get seat() {
    return this.board.filter || this.board.scene.seat || 1;
  }

  /** @param {Layout} layout */
  survey(layout) {
    return new Survey(layout, this.board.stage);
  }

  /** Works out what is on the paper now. */
  look() {
    const { scene } = this.board;
    const chart = this.#source.chart(scene);
    this.atlas = new Atlas(this.#source.pieces(scene), this.store.entries, chart);
    this.#follow();
    const layout = this.atlas.mapOf(this.#shown);
    const onPaper = membersOf(layout).some(({ piece }) => piece.id === this.held?.id);
    if (onPaper || !this.atlas.has(this.held?.id ?? "")) this.held = undefined;
    const heldLayout = this.held ? shifted(this.atlas.mapOf(this.held.id), this.held.at) : [];
    const map = this.survey(layout);
    const held = this.held && this.survey(heldLayout);
    const both = held ? this.survey([...layout, ...heldLayout]) : map;
    const focus = this.held?.at ?? this.cursor ?? map.placeOf(this.seat) ?? zero;
    if (!this.steady) this.camera.frame(around([...corners(both.area), focus]), focus);
    return { id: this.#shown, chart, layout, heldLayout, map, held, both };
  }

  /** Turns to the followed player's piece when they begin one, or when the viewer moves. */
  #follow() {
    const { log, seat, stage } = this.board.scene;
    const followed = pieceId(this.seat, stage.explorers[this.seat - 1].pieces);
    const moment = log.findLast((entry) => entry.seat === seat)?.seq ?? 0;
    const news = followed !== this.#followed || moment !== this.#moment;
    if (this.atlas.has(this.#shown) && (!news || this.held || this.steady)) return;
    [this.#followed, this.#moment] = [followed, moment];
    this.camera.release();
    if (!membersOf(this.atlas.mapOf(this.#shown)).some(({ piece }) => piece.id === followed)) this.show(followed);
  }

  /** @param {string} id a piece, whose map is put on the paper */
  show(id) {
    this.#shown = id;
    this.held = this.cursor = undefined;
    this.camera.reset();
  }

  /**
   * Holds another map beside the one on the paper.
   * @param {string} id
   */
  lift(id) {
    const [here, there] = [this.view.map.area, this.survey(this.atlas.mapOf(id)).area];
    const row = here.row + Math.round((here.rows - there.rows) / 2) - there.row;
    this.held = { id, at: { col: here.col + here.cols + 1 - there.col, row } };
    this.camera.reset();
    this.changed();
  }

  /** @param {Cell} at */
  carry(at) {
    if (!this.held || sameCell(at, this.held.at)) return;
    this.held.at = at;
    this.changed();
  }

  join() {
    if (!this.held) return;
    announce(t("notebook.joined"));
    this.camera.reset();
    this.store.write(joining(this.view.layout, this.view.heldLayout));
  }

  putBack() {
    this.held = undefined;
    this.camera.reset();
    this.changed();
  }

  /** @param {import("./atlas.js").Sheet} sheet */
  part(sheet) {
    this.store.write(this.atlas.parting(this.view.layout, sheet));
  }

  /** The ways in which the viewer may now act by a tap beside their pawn. */
  get ways() {
    const { board, view } = this;
    const at = view.map.placeOf(board.scene.seat);
    const explorer = board.stage.explorers[board.scene.seat - 1];
    const drawn = explorer && piecesOf(explorer).length > 0;
    if (!at || !drawn || this.held || this.tool !== "walk") return [];
    const { sides } = view.map.at(at);
    const open = dirs.filter(
      (dir) => board.can(`${board.verb} ${dir}`) && (board.verb !== "go" || !isWall(sides[dir])),
    );
    return open.map((dir) => ({ cell: next(at, dir), action: `${board.verb} ${dir}` }));
  }

  /**
   * What a stroke that begins on a side leaves there: an edge, or "" if that is there already.
   * @param {Side} side
   * @param {string} edge
   */
  toggled(side, edge) {
    return onEdge(this.view.map, side).some(({ value }) => value === edge) ? "" : edge;
  }

  /**
   * Makes a change, and reports whether it changed anything.
   * @param {import("./store.js").Entries} change
   * @param {boolean} [continued]
   */
  write(change, continued) {
    const { entries } = this.store;
    const real = Object.entries(change).some(([key, value]) => value !== (entries[key] ?? ""));
    if (real) this.store.write(change, continued);
    return real;
  }

  /**
   * @param {Side} side
   * @param {string} edge
   * @param {boolean} [continued]
   */
  drawEdge(side, edge, continued) {
    return this.write(drawingEdge(this.view.map, side, edge), continued);
  }

  /**
   * Uses the chosen tool on a cell.
   * @param {Cell} cell
   */
  async drawCell(cell) {
    const { tool, seat } = this;
    const { map } = this.view;
    if (tool === "rub") this.write(rubbing(inCell(map, cell)));
    if (tool === "pawn") this.write(movingPawn(map, this.store.entries, cell, seat));
    if (tool === "note") await this.#jot(cell);
    if (mazeKinds.includes(tool)) {
      const again = inCell(map, cell, "mark").some(({ value }) => value === tool);
      this.write(drawingCell(map, cell, "mark", again ? "" : tool));
    }
  }

  /** @param {Cell} cell */
  async #jot(cell) {
    const { map } = this.view;
    const value = inCell(map, cell, "note")
      .map((note) => note.value)
      .join(" / ");
    const input = h("input", { value, maxlength: maxNote, autocomplete: "off" });
    const field = h("label", { class: "field" }, t("notebook.note.about"), input);
    if (await ask(t("notebook.tool.note"), t("notebook.note.write"), field)) {
      this.write(drawingCell(map, cell, "note", input.value.trim()));
    }
  }
}
