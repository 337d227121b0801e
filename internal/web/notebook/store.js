// What a player has written: a flat set of entries, as docs/developers/stored-formats.md describes. Changes that the
// server has not yet taken wait in local storage, and are laid over whatever another device has saved meanwhile.

/** @typedef {Record<string, string>} Entries in a change, "" rubs an entry out */
/** @typedef {{stamp: string, value: string}} Sending a save that got no answer, and so may have arrived */
/** @typedef {{was: string, now: string, sent?: Sending[]}} Edit */
/** @typedef {Record<string, Edit>} Unsaved */
/** @typedef {"saved" | "saving" | "offline" | "full" | "foreign"} Status */

/**
 * The two places where a notebook lies.
 * @typedef {object} Keeper
 * @property {(known: number) => Promise<any>} get asks the server; a failure has a `status`
 * @property {(notebook: {version: number, data: unknown}) => Promise<any>} put
 * @property {() => Unsaved} recall reads local storage, which all tabs share
 * @property {(unsaved: Unsaved) => void} keep
 */

const format = 1;
const saveMs = 500;
const retryMs = 4000;
const undoDepth = 200;
const stampsKept = 20;
const conflict = 409;
const tooLarge = 413;

/** Sends "change" when the entries or the status are new. */
export class Store extends EventTarget {
  /** @type {Status} */
  status = "saved";
  #keeper;
  /** The server's version, or -1 until it has been read. */
  #version = -1;
  /** A version that the server has told of since the last reading began. */
  #told = -1;
  /** @type {Entries} */
  #saved = {};
  /** @type {Unsaved} */
  #unsaved;
  /** @type {string[]} the stamps of the latest saves that the server took, from any device */
  #stamps = [];
  /** @type {Record<"undo" | "redo", Entries[]>} */
  #history = { undo: [], redo: [] };
  #timer = 0;
  #busy = false;
  #stale = true;

  /** @param {Keeper} keeper */
  constructor(keeper) {
    super();
    this.#keeper = keeper;
    this.#unsaved = keeper.recall();
    this.#sync();
  }

  /**
   * Saves what is waiting now.
   * @param {boolean} reread whether to look for another device's changes too
   */
  refresh(reread) {
    this.#stale ||= reread;
    this.#sync();
  }

  /**
   * Reads a version that the server has told of, unless it is this page's own.
   * @param {number} version
   */
  catchUp(version) {
    this.#told = Math.max(this.#told, version);
    if (this.#behind) this.#sync();
  }

  get #behind() {
    return this.#stale || this.#told > this.#version;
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
    for (const [key, now] of Object.entries(change)) {
      this.#unsaved[key] = { ...(this.#unsaved[key] ?? { was: before[key] ?? "" }), now };
    }
    this.#keepLocally(Object.keys(change));
    if (this.status === "saved") this.status = "saving";
    this.#timer ||= setTimeout(() => this.#sync(), saveMs);
    return Object.fromEntries(Object.keys(change).map((key) => [key, before[key] ?? ""]));
  }

  /**
   * Brings some entries up to date in local storage, where another tab may have changes of its own waiting.
   * @param {string[]} keys
   */
  #keepLocally(keys) {
    const waiting = this.#keeper.recall();
    for (const key of keys) {
      if (key in this.#unsaved) waiting[key] = this.#unsaved[key];
      else delete waiting[key];
    }
    this.#keeper.keep(waiting);
  }

  async #sync() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#busy || this.status === "foreign") return;
    this.#busy = true;
    const before = { version: this.#version, status: this.status };
    try {
      while (this.#behind || Object.keys(this.#unsaved).length > 0) await (this.#behind ? this.#load() : this.#save());
      this.status = "saved";
    } catch (error) {
      const status = statusOf(error);
      if (status === undefined) this.status = "foreign";
      else this.status = status === tooLarge ? "full" : "offline";
      if (this.status === "offline") this.#timer ||= setTimeout(() => this.#sync(), retryMs);
    }
    this.#busy = false;
    if (this.#version !== before.version || this.status !== before.status) this.dispatchEvent(new Event("change"));
  }

  async #load() {
    this.#stale = true;
    this.#told = -1;
    const { version, data } = await this.#keeper.get(this.#version);
    this.#stale = false;
    if (version === this.#version) return;
    // What a later release or another program wrote must not be written over.
    if (data && (data.format !== format || data.entries?.constructor !== Object))
      throw new TypeError("a notebook in an unknown format");
    this.#version = version;
    this.#saved = data?.entries ?? {};
    this.#stamps = Array.isArray(data?.stamps) ? data.stamps : [];
    for (const [key, edit] of Object.entries(this.#unsaved)) {
      const theirs = String(this.#saved[key] ?? "");
      this.#unsaved[key] = { was: theirs, now: rebased(key, edit, theirs, this.#stamps) };
    }
  }

  async #save() {
    const stamp = Math.random().toString(36).slice(2, 10);
    const data = { format, entries: this.entries, stamps: [...this.#stamps, stamp].slice(-stampsKept) };
    const keys = Object.keys(this.#unsaved);
    // This is noted first, because the page may be gone before the answer comes.
    for (const edit of Object.values(this.#unsaved)) {
      edit.sent = [...(edit.sent ?? []), { stamp, value: edit.now }].slice(-stampsKept);
    }
    this.#keepLocally(keys);
    try {
      this.#version = (await this.#keeper.put({ version: this.#version, data })).version;
    } catch (error) {
      // Only a reading tells what became of a save that got no answer.
      this.#stale ||= statusOf(error) !== tooLarge;
      if (statusOf(error) === conflict) return;
      throw error;
    }
    [this.#saved, this.#stamps] = [data.entries, data.stamps];
    for (const key of keys) {
      const [was, { now }] = [data.entries[key] ?? "", this.#unsaved[key]];
      if (now === was) delete this.#unsaved[key];
      else this.#unsaved[key] = { was, now };
    }
    this.#keepLocally(keys);
  }
}

/** @type {(error: any) => number | undefined} */
const statusOf = (error) => error.status;

/**
 * What an edit makes of an entry that the server now has as `theirs`.
 * @param {string} key
 * @param {Edit} edit
 * @param {string} theirs
 * @param {string[]} stamps of the saves that led to `theirs`
 */
function rebased(key, { was, now, sent }, theirs, stamps) {
  const arrived = sent?.find(({ stamp }) => stamps.includes(stamp))?.value;
  if (now === arrived) return theirs;
  return theirs === (arrived ?? was) ? now : reconciled(key, now, theirs);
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
