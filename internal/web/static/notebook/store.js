// What a player has written: a flat set of entries, as docs/notebook.md describes. Changes that the server has not
// yet taken wait in local storage, and are laid over whatever another device has saved meanwhile.

import { ApiError } from "../lib/api.js";
import { keep, recall } from "../lib/prefs.js";

/** @typedef {Record<string, string>} Entries in a change, "" rubs an entry out */
/** @typedef {Record<string, {was: string, now: string}>} Unsaved */
/** @typedef {"saved" | "saving" | "offline" | "full" | "foreign"} Status */

const format = 1;
const saveMs = 500;
const retryMs = 4000;
const undoDepth = 200;
const conflict = 409;
const tooLarge = 413;

/** Sends "change" when the entries or the status are new. */
export class Store extends EventTarget {
  /** @type {Status} */
  status = "saved";
  #table;
  #name;
  /** The server's version, or -1 until it has been read. */
  #version = -1;
  /** @type {Entries} */
  #saved = {};
  /** @type {Unsaved} */
  #unsaved;
  /** @type {Record<"undo" | "redo", Entries[]>} */
  #history = { undo: [], redo: [] };
  #timer = 0;
  #busy = false;
  #stale = true;

  /** @param {import("../table/table.js").Table} table */
  constructor(table) {
    super();
    this.#table = table;
    this.#name = `notebook.${table.state.id}.${table.state.mine[0]}`;
    this.#unsaved = recall(this.#name, {});
    const refresh = () => {
      this.#stale ||= !document.hidden;
      this.#sync();
    };
    table.addEventListener("line", refresh);
    document.addEventListener("visibilitychange", refresh);
    addEventListener("focus", refresh);
    this.#sync();
  }

  /** @returns {Entries} */
  get entries() {
    const entries = { ...this.#saved };
    for (const [key, { now }] of Object.entries(this.#unsaved)) {
      if (now) entries[key] = now;
      else delete entries[key];
    }
    return entries;
  }

  /**
   * @param {Entries} change
   * @param {boolean} [continued] makes it one step of undo with the change before
   */
  write(change, continued = false) {
    const back = this.#apply(change);
    const { undo } = this.#history;
    undo.push(continued ? { ...back, ...undo.pop() } : back);
    this.#history = { undo: undo.slice(-undoDepth), redo: [] };
    this.dispatchEvent(new Event("change"));
  }

  /** @param {"undo" | "redo"} way */
  can(way) {
    return this.#history[way].length > 0;
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const change = this.#history[way].pop();
    if (change) this.#history[way === "undo" ? "redo" : "undo"].push(this.#apply(change));
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Returns the change that takes it back.
   * @param {Entries} change
   */
  #apply(change) {
    const before = this.entries;
    // Another tab may have changes of its own waiting there.
    const waiting = recall(this.#name, /** @type {Unsaved} */ ({}));
    for (const [key, now] of Object.entries(change)) {
      waiting[key] = this.#unsaved[key] = { was: this.#unsaved[key]?.was ?? before[key] ?? "", now };
    }
    keep(this.#name, waiting);
    if (this.status === "saved") this.status = "saving";
    this.#timer ||= setTimeout(() => this.#sync(), saveMs);
    return Object.fromEntries(Object.keys(change).map((key) => [key, before[key] ?? ""]));
  }

  async #sync() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#busy || this.status === "foreign") return;
    this.#busy = true;
    try {
      while (this.#stale || Object.keys(this.#unsaved).length > 0) await (this.#stale ? this.#load() : this.#save());
      this.status = "saved";
    } catch (error) {
      if (!(error instanceof ApiError)) this.status = "foreign";
      else this.status = error.status === tooLarge ? "full" : "offline";
      if (this.status === "offline") this.#timer ||= setTimeout(() => this.#sync(), retryMs);
    }
    this.#busy = false;
    this.dispatchEvent(new Event("change"));
  }

  async #load() {
    const { version, data } = await this.#table.call("GET", "/notebook");
    this.#stale = false;
    if (version === this.#version) return;
    // What a later release or another program wrote must not be written over.
    if (data && (data.format !== format || data.entries?.constructor !== Object))
      throw new TypeError("a notebook in an unknown format");
    this.#version = version;
    this.#saved = data?.entries ?? {};
    for (const [key, { was, now }] of Object.entries(this.#unsaved)) {
      const theirs = String(this.#saved[key] ?? "");
      this.#unsaved[key] = { was: theirs, now: theirs === was ? now : reconciled(key, now, theirs) };
    }
  }

  async #save() {
    const [sent, entries] = [{ ...this.#unsaved }, this.entries];
    try {
      const answer = await this.#table.call("PUT", "/notebook", { version: this.#version, data: { format, entries } });
      this.#version = answer.version;
    } catch (error) {
      this.#stale = error instanceof ApiError && error.status === conflict;
      if (this.#stale) return;
      throw error;
    }
    this.#saved = entries;
    const waiting = recall(this.#name, /** @type {Unsaved} */ ({}));
    for (const [key, { now }] of Object.entries(sent)) {
      if (this.#unsaved[key].now === now) delete this.#unsaved[key];
      else this.#unsaved[key].was = now;
      if (!(key in this.#unsaved)) delete waiting[key];
    }
    keep(this.#name, { ...waiting, ...this.#unsaved });
  }
}

/**
 * What an entry becomes when two devices have both changed it. Writing beats rubbing out, and two notes both stay.
 * @param {string} key
 * @param {string} ours
 * @param {string} theirs
 */
function reconciled(key, ours, theirs) {
  if (!key.startsWith("note ")) return ours || theirs;
  if (theirs.includes(ours)) return theirs;
  return ours.includes(theirs) ? ours : `${theirs} / ${ours}`;
}
