// The notebook: one map on squared paper, the tools above it, and the other maps in a tray below.

import { glyph } from "../boards/icons.js";
import { Panel } from "../boards/panel.js";
import { box, place, pointed, shade, sheet } from "../boards/paper.js";
import { h, svg, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { travelKey } from "../lib/keys.js";
import { keep, recall } from "../lib/prefs.js";
import { roomy } from "../lib/room.js";
import { boardId, membersOf, zero } from "./atlas.js";
import { Desk } from "./desk.js";
import { carrying, gestureAt, pressKey } from "./hands.js";
import { signsOf, toolIcon, toolName } from "./pencil.js";
import { clashes, land, possible, walkers } from "./picture.js";
import { fits, mapName, mapWords, pieceName, verdict } from "./words.js";

/** @typedef {import("./survey.js").Survey} Survey */

/** A pointer that has gone so many pixels is dragging, not tapping. */
const slop = 7;
const trayStep = 12;
const zoomStep = 1.3;

export class Notebook extends Panel {
  #desk;
  #table;
  #unaided = false;
  /** Whether the tools and the tray are out. Closed, it is only a map to walk by. */
  #open = false;
  /** For one who is learning to join: it is open only while a piece is held, and takes only a join that fits. */
  #joining;
  #sign;
  #traySize = trayStep;
  #dragged = false;

  /**
   * @param {import("../table/table.js").Table} table
   * @param {import("../boards/labyrinth/board.js").LabyrinthBoard} board
   * @param {import("../table/page.js").Page["notebook"]} [manner]
   */
  constructor(table, board, manner) {
    super();
    this.#desk = new Desk(table, board, () => this.update());
    this.#table = table;
    this.#sign = signsOf(board.stage)[0];
    this.#joining = manner === "joining";
    this.#suitHelp(manner ? false : undefined);
    this.addEventListener("pointerdown", (event) => this.#onPointer(event));
    // A mouse leaves the focus alone, so that the arrows go on walking.
    this.addEventListener(
      "mousedown",
      (event) => this.#paper?.contains(/** @type {Node} */ (event.target)) && event.preventDefault(),
    );
    this.addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("keydown", (event) => this.#onShortcut(event));
    new ResizeObserver(() => requestAnimationFrame(() => this.update())).observe(this);
  }

  get #paper() {
    return /** @type {SVGSVGElement | null} */ (this.querySelector(".leaf > .sheet"));
  }

  /** Whoever has paper gets the pencil at once. For others, a small screen always starts with the map alone. */
  #suitHelp(open = roomy.matches && recall("notebook.open", matchMedia("(hover: hover)").matches)) {
    this.#unaided = this.#table.state.myHelp === "paper";
    this.#open = this.#unaided || open;
    this.#desk.tool = this.#unaided ? "wall" : "walk";
  }

  update() {
    const desk = this.#desk;
    if (this.#unaided !== (this.#table.state.myHelp === "paper")) this.#suitHelp();
    desk.view = desk.look();
    if (this.#joining) this.#open = Boolean(desk.held);
    this.classList.toggle("open", this.#open);
    super.update();
    const { width = 0, height = 0 } = this.#paper?.getBoundingClientRect() ?? {};
    if (width === 0 || Math.hypot(width - desk.camera.width, height - desk.camera.height) < 1) return;
    // A longer reply takes a line from the paper's height, which is no reason to forget the player's zoom.
    if (Math.abs(width - desk.camera.width) >= 1) desk.camera.reset();
    Object.assign(desk.camera, { width, height });
    desk.view = desk.look();
    super.update();
  }

  /** @param {PointerEvent} down */
  #onPointer(down) {
    const [desk, paper, target] = [this.#desk, this.#paper, /** @type {Element} */ (down.target)];
    const taken = target.closest("[data-piece]")?.getAttribute("data-piece");
    this.#dragged = false;
    if (!paper || !down.isPrimary || down.button !== 0 || !(taken || paper.contains(target))) return;
    let gesture = taken ? undefined : gestureAt(desk, pointed(paper, down));
    const press = new AbortController();
    const move = (/** @type {PointerEvent} */ event) => {
      this.#dragged ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > slop;
      if (!this.#dragged || !(this.#open || taken)) return;
      if (taken && !gesture) {
        // It leaves the tray only on reaching the paper, so that the tray can still be scrolled.
        const { bottom, left } = paper.getBoundingClientRect();
        if (event.clientY > bottom || event.clientX < left) return;
        this.#open = true;
        desk.lift(taken);
        const { col, row, cols, rows } = desk.survey(desk.atlas.mapOf(taken)).area;
        gesture = carrying(desk, { col: col + cols / 2, row: row + rows / 2 });
      }
      desk.steady = true;
      gesture?.drag?.(pointed(this.#paper ?? paper, event));
    };
    const end = (/** @type {PointerEvent} */ event) => {
      press.abort();
      desk.steady = false;
      if (event.type === "pointerup" && !this.#dragged) gesture?.tap?.();
      if (gesture) this.update();
      if (gesture && desk.held) this.#paper?.focus({ preventScroll: true });
    };
    for (const [type, listener] of Object.entries({ pointermove: move, pointerup: end, pointercancel: end })) {
      const own = (/** @type {any} */ event) => event.pointerId === down.pointerId && listener(event);
      addEventListener(type, own, { signal: press.signal });
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.target !== this.#paper || !this.#open || event.ctrlKey || event.metaKey || event.altKey) return;
    if (pressKey(this.#desk, event)) event.preventDefault();
    else if (event.key === "Escape") this.#leavePaper();
  }

  #leavePaper() {
    this.#desk.cursor = undefined;
    this.#desk.board.refocus();
  }

  /** @param {KeyboardEvent} event */
  #onShortcut(event) {
    const way = travelKey(event);
    if (!way || !this.#open) return;
    event.preventDefault();
    this.#desk.store.travel(way);
  }

  /**
   * A small button.
   * @param {string} key
   * @param {string} label
   * @param {import("../lib/dom.js").Child} face
   * @param {(() => void) | false} act
   * @param {import("../lib/dom.js").Attributes} [attributes]
   */
  #button(key, label, face, act, attributes = {}) {
    const actAndShow = (/** @type {MouseEvent} */ event) => {
      const afterDrag = this.#dragged && event.detail > 0;
      if (act && !afterDrag) act();
      this.update();
    };
    const named = face === label ? {} : { "aria-label": label, title: label };
    return h(
      "button",
      { class: "small", ...this.press(`notebook ${key}`, act && actAndShow), ...named, ...attributes },
      face,
    );
  }

  draw() {
    const desk = this.#desk;
    const { status } = desk.store;
    this.dataset.status = status;
    const notes = desk.view.map.strokes.filter(({ kind }) => kind === "note");
    return [
      this.#open && !this.#joining && this.#tools(),
      h("div", { class: "spread-out", "data-key": "spread" }, this.#leaf(), this.#scraps()),
      this.#open && this.#remark(),
      this.#open && !this.#joining && this.#tray(),
      this.#open &&
        notes.length > 0 &&
        h(
          "ul",
          { class: "jottings", tabindex: 0 },
          notes.map(({ value }) => h("li", {}, value)),
        ),
      this.#open && h("p", { class: "keys", id: "notebook-keys", "data-key": "keys" }, t("notebook.keys")),
      !["saved", "saving"].includes(status) && h("p", { class: "note small", role: "status" }, t(`notebook.${status}`)),
      h(
        "ul",
        { class: "visually-hidden", "data-key": "words" },
        mapWords(desk).map((words) => h("li", {}, words)),
      ),
    ];
  }

  #tools() {
    const desk = this.#desk;
    const signs = signsOf(desk.board.stage);
    const choose = (/** @type {string} */ tool) => () => {
      desk.tool = tool;
      desk.held = undefined;
      if (signs.includes(tool)) this.#sign = tool;
    };
    /** @type {(tool: string, name: string) => Element[]} */
    const face = (tool, name) => [toolIcon(tool), h("small", {}, name)];
    const button = (/** @type {string} */ tool) =>
      this.#button(tool, toolName(tool), face(tool, toolName(tool)), choose(tool), {
        "aria-pressed": tool === desk.tool,
      });
    const marking = signs.includes(desk.tool);
    return h(
      "div",
      { class: "pencils", role: "group", "aria-label": t("notebook.tools"), "data-key": "tools" },
      ["walk", "wall", "open"].map(button),
      this.#button("signs", t("notebook.signs"), face(this.#sign, t("notebook.signs")), choose(this.#sign), {
        "aria-pressed": marking,
      }),
      [this.#unaided && "pawn", "note", "rub"].map((tool) => tool && button(tool)),
      marking && h("div", { class: "signs", role: "group", "aria-label": t("notebook.signs") }, signs.map(button)),
    );
  }

  #leaf() {
    const desk = this.#desk;
    const { camera, view, board, seat } = desk;
    const { map, held, both, chart } = view;
    const cursor = desk.cursor ?? map.placeOf(seat) ?? zero;
    const attributes = this.#open && { role: "application", tabindex: 0, "aria-describedby": "notebook-keys" };
    const label = `${t("notebook.title")}: ${mapName(desk, map)}`;
    const dots = desk.ways.map(({ cell }) =>
      place(
        cell,
        { class: "neighbour" },
        svg("rect", { x: -18, y: -18, width: 36, height: 36, rx: 8 }),
        svg("circle", { r: 2.5 }),
      ),
    );
    const zoom = (/** @type {string} */ key, /** @type {string} */ face, /** @type {number} */ times) =>
      this.#button(key, t(`notebook.${key}`), face, () => camera.zoom(times));
    const toggle = () => {
      this.#open = !this.#open;
      if (!this.#unaided && roomy.matches) keep("notebook.open", this.#open);
      Object.assign(desk, { tool: "walk", held: undefined, cursor: undefined });
    };
    const cover = this.#open
      ? this.#button("cover", t("notebook.close"), glyph("no"), toggle, { "aria-expanded": true })
      : this.#button("cover", t("notebook.title"), [toolIcon("pencil"), t("notebook.title")], toggle, {
          "aria-expanded": false,
        });
    return h(
      "figure",
      {
        class: "page leaf fitted",
        "data-seat": seat,
        "data-tool": held ? "carry" : desk.tool,
        "data-swipes": !this.#open,
      },
      sheet(
        camera.squares,
        { label, attributes: { viewBox: camera.viewBox, ...attributes } },
        svg(
          "g",
          { "data-key": view.id },
          possible(map, chart, seat),
          land(map),
          svg("g", {}, dots),
          walkers(map, board.scene, seat),
        ),
        held &&
          svg(
            "g",
            { class: "held", "data-key": "held" },
            shade([...held.cells.values()], "tracing"),
            land(held),
            walkers(held, board.scene),
            svg("path", { class: "rim", d: box(held.area, -3) }),
          ),
        clashes(both),
        !held && svg("path", { class: "cursor", d: box({ ...cursor, cols: 1, rows: 1 }, 3) }),
      ),
      h(
        "div",
        { class: "corner", hidden: this.#joining },
        cover,
        this.#open && [zoom("closer", "+", zoomStep), zoom("farther", "−", 1 / zoomStep)],
      ),
      h("figcaption", {}, desk.board.sentence(mapName(desk, map))),
    );
  }

  /**
   * A small picture of a map.
   * @param {Survey} survey
   */
  #thumbnail(survey) {
    const { view, seat, board } = this.#desk;
    const options = { label: "", margin: 8, attributes: { role: null, "aria-label": null, "aria-hidden": true } };
    return sheet(survey.area, options, possible(survey, view.chart, seat), land(survey), walkers(survey, board.scene));
  }

  /** What stays in sight beside the paper while the tray is away: the followed player's other maps. */
  #scraps() {
    const desk = this.#desk;
    const scrap = (/** @type {ReturnType<typeof desk.atlas.besides>[number]} */ { piece, layout }) => {
      const lift = () => {
        this.#open = true;
        desk.lift(piece.id);
      };
      const face = [this.#thumbnail(desk.survey(layout)), h("span", { class: "whose" }, piece.number)];
      return this.#button(piece.id, pieceName(desk, piece), face, lift, { class: "scrap", "data-piece": piece.id });
    };
    const others = this.#open ? [] : desk.atlas.besides(desk.view.layout);
    const own = others.filter(({ layout }) => membersOf(layout).some(({ piece }) => piece.seat === desk.seat));
    const scraps = [this.#whereabouts(), ...own.slice(0, trayStep).map(scrap)].filter(Boolean);
    return scraps.length > 0 && h("div", { class: "scraps" }, scraps);
  }

  /** The cartographer's board, for as long as the followed player's path has no certain place on it. */
  #whereabouts() {
    const desk = this.#desk;
    const { chart, map } = desk.view;
    if (!chart || map.frame) return null;
    const words = t("notebook.places", { Count: chart.seats[desk.seat - 1].maybe.length });
    const face = [this.#thumbnail(desk.survey(desk.atlas.mapOf(boardId))), h("small", {}, words)];
    return this.#button("board", `${t("notebook.board")}: ${words}`, face, () => desk.show(boardId), {
      class: "scrap whereabouts",
    });
  }

  /** One line under the paper: how the pieces agree, or what the tool does. */
  #remark() {
    const desk = this.#desk;
    const { held, view } = desk;
    const hint = signsOf(desk.board.stage).includes(desk.tool)
      ? t("notebook.hint.sign", { Sign: toolName(desk.tool) })
      : t(`notebook.hint.${desk.tool}`);
    const text = (/** @type {string} */ key, /** @type {(() => void) | false} */ act, className = "small") =>
      this.#button(key, t(`notebook.${key}`), t(`notebook.${key}`), act, { class: className });
    const travel = (/** @type {"undo" | "redo"} */ way) =>
      this.#button(way, t(`board.editor.${way}`), glyph(way), desk.store.can(way) && (() => desk.store.travel(way)));
    const said = verdict(desk);
    const bad = view.both.clashes > 0 || (view.both.oversize && !held);
    return h(
      "div",
      { class: `remark ${bad ? "bad" : ""}`, "data-key": "remark" },
      h("p", {}, said || hint),
      !held && [travel("undo"), travel("redo")],
      held && [
        text("join", (!this.#joining || fits(desk)) && (() => desk.join()), "small primary"),
        !this.#joining && text("show", () => desk.show(held.id)),
        this.#button("back", t("notebook.back"), glyph("no"), () => desk.putBack()),
      ],
    );
  }

  #tray() {
    const desk = this.#desk;
    const { layout } = desk.view;
    const others = desk.atlas.besides(layout);
    const tag = (/** @type {import("./atlas.js").NamedPiece} */ { seat, number }) =>
      seat ? h("span", { class: "whose" }, token(seat), number) : h("span", { class: "whose" }, t("notebook.board"));
    const waiting = (/** @type {(typeof others)[number]} */ { piece, layout }) => {
      const survey = desk.survey(layout);
      const lift = () => {
        desk.lift(piece.id);
        this.#paper?.focus({ preventScroll: true });
      };
      const attributes = { class: "piece", "data-piece": piece.id, "aria-pressed": piece.id === desk.held?.id };
      return this.#button(piece.id, pieceName(desk, piece), [this.#thumbnail(survey), tag(piece)], lift, attributes);
    };
    const part = (/** @type {(typeof layout)[number]} */ laid) => {
      const { piece } = membersOf([laid])[0];
      const label = t("notebook.part", { Piece: pieceName(desk, piece) });
      return this.#button(`part ${piece.id}`, label, [tag(piece), glyph("no")], () => desk.part(laid.sheet));
    };
    const more = () => {
      this.#traySize += trayStep;
    };
    return h(
      "div",
      { class: "tray", role: "group", "aria-label": t("notebook.tray"), "data-key": "tray" },
      others.slice(0, this.#traySize).map(waiting),
      others.length > this.#traySize && this.#button("more", t("notebook.more"), t("notebook.more"), more),
      layout.length > 1 && h("div", { class: "parts" }, h("small", {}, t("notebook.parts")), layout.map(part)),
    );
  }
}

customElements.define("map-notebook", Notebook);
