// Follows a log on the server, changes it, and has it checked. It draws nothing.

import { api } from "../lib/api.js";

/** @typedef {import("../boards/board.js").Entry} Entry */
/** @typedef {{action: string, label: string, replies: {reply: string, label: string}[]}} Choice */
/**
 * @typedef {object} Log
 * @property {string} id
 * @property {number} version
 * @property {string} help
 * @property {boolean} corrected the last change was a correction
 * @property {string} result
 * @property {Record<string, string>} fields
 * @property {Choice[]} choices
 * @property {import("../notebook/source.js").Scene} scene
 */
/**
 * @typedef {object} Check
 * @property {number} version
 * @property {"fits" | "clash" | "unsettled" | "failed"} verdict
 * @property {Entry[]} clash
 * @property {boolean} first
 * @property {import("../notebook/atlas.js").Chart} [chart]
 */

/** A long check may wait for its turn as long as it runs, and a map follows it. */
const checkMs = 50_000;

/** Sends "log" when there is a new version, and "check" when its check begins or ends. */
export class Logbook extends EventTarget {
  /** @type {Check | undefined} none while the present version is being checked */
  check;
  #checking = false;

  /** @param {Log} log */
  constructor(log) {
    super();
    this.log = log;
    // Another tab tells this one at once. Another device's moves come when this one is looked at again.
    this.tabs = new BroadcastChannel(`igroteka log ${log.id}`);
    this.tabs.addEventListener("message", () => this.#refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
  }

  /** @type {typeof api} */
  call(method, path, body, options) {
    return api(method, `/logs/${this.log.id}${path}`, body, options);
  }

  /**
   * @param {"POST" | "PUT" | "PATCH"} method
   * @param {string} path
   * @param {{version: number} & Record<string, unknown>} body with the version that the person saw
   */
  async change(method, path, body) {
    try {
      this.#take(await this.call(method, path, body));
    } catch (error) {
      // Somebody else was first, or the change was made and its answer lost.
      await this.#refresh();
      throw error;
    } finally {
      this.tabs.postMessage("changed");
    }
  }

  #refresh() {
    return this.call("GET", "").then(
      (log) => this.#take(log),
      () => {},
    );
  }

  /** @param {Log} log */
  #take(log) {
    if (log.version <= this.log.version) return;
    [this.log, this.check] = [log, undefined];
    this.dispatchEvent(new Event("log"));
    this.verify();
  }

  /** Asks for one check at a time, and again if the log has changed meanwhile. */
  async verify(long = false) {
    if (this.#checking) return;
    const { version } = this.log;
    [this.#checking, this.check] = [true, undefined];
    this.dispatchEvent(new Event("check"));
    /** @type {Check} */
    const failed = { version, verdict: "failed", clash: [], first: false };
    const check = await this.call("GET", long ? "/check?long" : "/check", undefined, { timeoutMs: checkMs }).catch(
      () => failed,
    );
    if (check.version > this.log.version) await this.#refresh();
    this.#checking = false;
    if (check.version < this.log.version) {
      this.verify();
      return;
    }
    this.check = check.version === this.log.version ? check : failed;
    this.dispatchEvent(new Event("check"));
  }
}
