// The design in hand: its editor, its settings, the server's findings on it, and the draft that outlives a reload.

import { parseCell } from "../boards/drawing.js";
import { Editor } from "../boards/editor.js";
import { api } from "../lib/api.js";
import { embedded, fill, find, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ask } from "../lib/notify.js";
import { keep, recall } from "../lib/prefs.js";
import { HouseRules } from "../site/house.js";
import { fieldsOf, resized, rings, workOf } from "./work.js";

/** @typedef {import("./work.js").Fields} Fields */
/** @typedef {import("./work.js").Report} Report */

/**
 * Where the design came from: the library's entry, if any, and its fields as they were then, in JSON.
 * @typedef {{id: string, name: string, fields: string}} Origin
 */

/** @type {{game: string, name: string, blank: Fields, house: import("../site/mix.js").Rule[]}} */
const { game, name, blank, house } = embedded("data");
const draftName = `draft.${game}`;
const draftVersion = 1;
const usualPlayers = 2;
const settleMs = 120;
const retryMs = 3000;

/** Sends "change" when the design, or where it is kept, is no longer what it was. */
export class Bench extends EventTarget {
  game = game;
  /** The prefix of this editor's messages. */
  name = name;
  /** @type {Origin} */
  origin = { id: "", name: "", fields: "" };
  /** @type {Report} */
  #report = { legal: false, findings: [], stools: [], file: "" };
  #editor;
  #seen = "";
  #timer = 0;
  #size = ["#cols", "#rows"].map((id) => find(id, HTMLSelectElement));
  #players = find("#players", HTMLSelectElement);
  /** @type {HTMLInputElement[]} */
  #options = Array.from(find("#options").querySelectorAll("[name]"));
  #house = new HouseRules(house);

  /** @param {import("./work.js").Kind} kind */
  constructor(kind) {
    super();
    this.kind = kind;
    const layers = (/** @type {import("./work.js").Work} */ work) => [
      /** @type {SVGElement[]} */ (kind.layers(work, this.#report.stools.map(parseCell))),
      rings(this.#report.findings),
    ];
    const tools = kind.tools.map((tool) => ({ ...tool, hint: t(`${name}.hint.${tool.name}`) }));
    this.#editor = new Editor({ ...kind, tools, label: t(`${name}.sheet`), layers }, workOf(kind, blank));
    this.#setOptions(blank);
    this.players = usualPlayers;
    this.settle();
    this.#restore();
    find("#easel").append(this.#editor);
    if (kind.counts) find("#house").replaceWith(this.#house.element);
    this.#listen();
    this.#changed();
  }

  /** @returns {Fields} */
  get fields() {
    const chosen = this.#options.map(({ name, type, value }) => [name, value && type === "number" ? +value : value]);
    return this.#written({ ...Object.fromEntries(chosen), ...this.#house.settings }, this.#editor.work);
  }

  /** Replaces the design. What is drawn can be had back by undo. */
  set fields(fields) {
    this.#setOptions(fields);
    this.#editor.edit((work) => Object.assign(work, workOf(this.kind, fields)));
  }

  get players() {
    return Number(this.#players.value);
  }

  set players(count) {
    this.#players.value = String(count);
  }

  get unsaved() {
    return JSON.stringify(this.fields) !== this.origin.fields;
  }

  /**
   * A design's fields in JSON, written so that equal designs give equal texts.
   * @param {Fields} fields
   */
  textOf(fields) {
    return JSON.stringify(this.#written(fields, workOf(this.kind, fields)));
  }

  /**
   * Notes that the design now matches a library's entry, or a file.
   * @param {{id: string, name: string}} [entry]
   * @param {Fields} [fields]
   */
  settle({ id, name } = { id: "", name: "" }, fields = this.fields) {
    this.origin = { id, name, fields: JSON.stringify(fields) };
  }

  /**
   * Takes up another design, unless the player would rather keep the one that is not saved.
   * @param {Fields} [fields]
   * @param {{id: string, name: string}} [entry]
   */
  async open(fields = blank, entry = undefined) {
    if (this.unsaved && !(await ask(t("workshop.replace"), t("workshop.replace.yes")))) return;
    this.takeUp(fields, entry);
    this.#editor.scrollIntoView({ block: "nearest" });
  }

  /**
   * Takes up another design. Undo stops there, or it would draw the last design under this one's name.
   * @param {Fields} fields
   * @param {{id: string, name: string}} [entry]
   */
  takeUp(fields, entry) {
    this.#setOptions(fields);
    this.#editor.reset(workOf(this.kind, fields));
    this.players = this.#editor.work.places.starts?.length || this.players;
    this.settle(entry);
    this.touch();
  }

  /**
   * Calls the API on the design as it stands.
   * @param {string} verb
   * @param {object} [more] further fields of the request
   */
  call(verb, more = {}) {
    return api("POST", `/designs/${game}/${verb}`, { fields: this.fields, ...more });
  }

  /** Throws the fault of the design as it stands, if it has one. */
  async legal() {
    const report = await this.call("check");
    if (!report.legal) throw new Error(report.findings[0].text);
  }

  /** Keeps the draft, and tells the rest of the page. */
  touch() {
    keep(draftName, { version: draftVersion, fields: this.fields, players: this.players, origin: this.origin });
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Record<string, string | number>} options
   * @param {import("./work.js").Work} work
   * @returns {Fields}
   */
  #written(options, work) {
    const given = this.#options.map(({ name }) => [name, String(options[name] ?? "")]).filter(([, value]) => value);
    // The server works out the rules that follow from the drawing.
    const rules = house.filter(({ key, usual, drawn }) => !drawn && (options[key] || usual) !== usual);
    given.push(...rules.map(({ key }) => [key, String(options[key])]));
    return { ...Object.fromEntries(given), ...fieldsOf(this.kind, work) };
  }

  #restore() {
    const draft = recall(draftName, { version: 0, fields: blank, players: usualPlayers, origin: this.origin });
    if (draft.version !== draftVersion) return;
    this.#editor.work = workOf(this.kind, draft.fields);
    this.#setOptions(draft.fields);
    this.players = draft.players;
    this.origin = draft.origin;
  }

  /** @param {Fields} fields */
  #setOptions(fields) {
    for (const control of this.#options) control.value = fields[control.name] ?? "";
    this.#house.settings = fields;
    this.#countMarks(workOf(this.kind, fields));
  }

  /** @param {import("./work.js").Work} work */
  #countMarks(work) {
    this.#house.drawnMaze = this.kind.counts?.(work) ?? {};
  }

  #listen() {
    const edited = () => {
      this.#countMarks(this.#editor.work);
      this.#changed();
      this.touch();
    };
    this.#editor.addEventListener("edit", edited);
    find("#options").addEventListener("input", edited);
    this.#house.element.addEventListener("change", edited);
    this.#players.addEventListener("change", () => this.touch());
    for (const select of this.#size) select.addEventListener("change", () => this.#resize());
  }

  #resize() {
    const [cols, rows] = this.#size.map((select) => Number(select.value));
    this.#editor.edit((work) => {
      const before = work.drawing;
      work.drawing = resized(before, cols, rows);
      this.kind.refit(work, before);
    });
  }

  #changed() {
    const now = JSON.stringify(this.fields);
    if (now === this.#seen) return;
    this.#seen = now;
    const { drawing, places } = this.#editor.work;
    [this.#size[0].value, this.#size[1].value] = [String(drawing.cols), String(drawing.rows)];
    this.players = Math.max(this.players, places.starts?.length ?? 0);
    find("#findings").ariaBusy = "true";
    this.#checkIn(settleMs);
  }

  /** @param {number} ms */
  #checkIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const asked = this.#seen;
      const answer = await this.call("check").catch((/** @type {Error} */ error) => error);
      if (asked !== this.#seen) return;
      if (!(answer instanceof Error)) return this.#show(answer);
      const unchecked = /** @type {const} */ ({ level: "warning", code: "", text: answer.message });
      this.#show({ legal: false, findings: [{ ...unchecked, cells: [] }], stools: [], file: "" });
      this.#checkIn(retryMs);
    }, ms);
  }

  /** @param {Report} report */
  #show(report) {
    const list = find("#findings");
    list.ariaBusy = "false";
    if (JSON.stringify(report) === JSON.stringify(this.#report)) return;
    this.#report = report;
    this.#editor.update();
    const notes = report.findings.filter(({ level }) => level === "note");
    const troubles = report.findings.filter(({ level }) => level !== "note");
    const items = notes.map(({ text }) => h("li", {}, text));
    fill(
      list,
      // A fault that names no cell is something not yet drawn, which is no reason for red.
      troubles.map(({ level, text, cells }) =>
        h("p", { class: `note ${level === "fault" && cells.length > 0 ? "bad" : ""}` }, text),
      ),
      report.legal &&
        h("div", { class: "note good" }, h("b", {}, t("workshop.legal")), h("ul", { class: "plain small" }, items)),
    );
  }
}
