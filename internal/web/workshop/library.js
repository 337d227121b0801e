// The guest's own designs: saving, opening, renaming and deleting.

import { sheet, whole } from "../boards/paper.js";
import { ApiError, api } from "../lib/api.js";
import { embedded, find, h, icon, refill } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { ask, complain, toast } from "../lib/notify.js";
import { choice } from "./choice.js";
import { linkRow, share } from "./link.js";
import { workOf } from "./work.js";

/**
 * @typedef {import("./work.js").Fields} Fields
 * @typedef {{id: string, game: string, name: string, fields: Fields, legal: boolean, link: string,
 *   reveals: boolean}} Entry
 */

const { maxName } = embedded("data");

/** @param {string} name what to offer */
function nameInput(name) {
  const input = h("input", { value: name, required: true, maxlength: maxName });
  input.addEventListener("focus", () => input.select());
  return input;
}

/**
 * The box "Save as a copy". The name that is offered follows it, until the player types their own.
 * @param {HTMLInputElement} input
 * @param {boolean} checked
 */
function copyBox(input, checked) {
  const plain = input.value;
  const marked = t("workshop.save.copy.name", { Name: plain });
  const copied = marked.length <= maxName ? marked : plain;
  const box = h("input", { type: "checkbox", checked });
  const follow = () => {
    if ([plain, copied].includes(input.value)) input.value = box.checked ? copied : plain;
  };
  box.addEventListener("change", follow);
  follow();
  return box;
}

/**
 * @param {string} question
 * @param {HTMLInputElement} input
 * @param {...import("../lib/dom.js").Child} more
 */
function askName(question, input, ...more) {
  return ask(question, t("workshop.save"), h("label", { class: "field" }, t("workshop.name"), input), ...more);
}

export class Library {
  #bench;
  #shares;
  /** @type {Entry[]} */
  #entries = [];
  #loads = 0;

  /**
   * @param {import("./bench.js").Bench} bench
   * @param {{shares: boolean}} options whether a design can have a link
   */
  constructor(bench, { shares }) {
    this.#bench = bench;
    this.#shares = shares;
    find("#save").addEventListener(
      "click",
      guarded(() => this.#save()),
    );
    bench.addEventListener("change", () => this.#showStanding());
    this.#showStanding();
    this.#load().catch(complain);
    // Another device may have changed the library. If this fails, the server still refuses a stale save.
    document.addEventListener("visibilitychange", () => document.hidden || this.#load().catch(() => {}));
  }

  /** The entry that the design in hand came from, as the library last listed it. */
  get #kept() {
    return this.#entries.find(({ id }) => id === this.#bench.origin.id);
  }

  /** Whether that entry has been redrawn since, in another tab or on another device. */
  get #overtaken() {
    const kept = this.#kept;
    return kept !== undefined && this.#bench.textOf(kept.fields) !== this.#bench.origin.fields;
  }

  #showStanding() {
    const { origin, unsaved } = this.#bench;
    const standing = !origin.id ? "draft" : !unsaved ? "saved" : this.#overtaken ? "overtaken" : "changed";
    find("#standing").textContent = t(`workshop.standing.${standing}`, { Name: origin.name });
  }

  /** Brings the design in hand up to date with its entry, unless that would lose work. */
  #follow() {
    const bench = this.#bench;
    const kept = this.#kept;
    if (!kept) {
      bench.origin = { id: "", name: "", fields: "" };
      bench.touch();
    } else if (this.#overtaken && !bench.unsaved) {
      bench.takeUp(kept.fields, kept);
      toast(t("workshop.updated", { Name: kept.name }));
    } else if (this.#overtaken && bench.textOf(kept.fields) === JSON.stringify(bench.fields)) {
      bench.settle(kept);
      bench.touch();
    } else {
      bench.origin.name = kept.name;
      this.#showStanding();
    }
  }

  async #load() {
    const bench = this.#bench;
    const turn = ++this.#loads;
    const { designs, most } = await api("GET", "/library");
    if (turn !== this.#loads) return;
    this.#entries = designs.filter((/** @type {Entry} */ entry) => entry.game === bench.game);
    if (bench.origin.id) this.#follow();
    const room = t("workshop.room", { Count: designs.length, Most: most });
    find("#room").textContent = this.#entries.length > 0 ? room : `${t(`${bench.name}.empty`)} ${room}`;
    refill(
      find("#library"),
      this.#entries.map((entry) => this.#card(entry)),
    );
  }

  /** @returns {Promise<void>} */
  async #save() {
    const bench = this.#bench;
    const { id, name: old } = bench.origin;
    const newer = this.#overtaken ? this.#kept : undefined;
    const was = newer?.fields ?? (id && JSON.parse(bench.origin.fields));
    const name = nameInput(old || t(`${bench.name}.untitled`, { Count: this.#entries.length + 1 }));
    const asCopy = copyBox(name, newer !== undefined);
    const agreed = await askName(
      t("workshop.save.title"),
      name,
      newer ? h("p", { class: "note" }, t("workshop.save.overtaken", { Name: old })) : null,
      id ? choice(asCopy, t("workshop.save.copy"), t("workshop.save.copy.about", { Name: old })) : null,
    );
    if (!agreed) return;
    await signIn();
    const { fields, origin } = bench;
    const saved = await this.#send(asCopy.checked ? "" : id, { name: name.value, fields, was });
    // Another design may have been opened while this one was on its way.
    if (saved && bench.origin === origin) {
      bench.settle(saved, fields);
      this.#entries = this.#entries.map((entry) => (entry.id === saved.id ? saved : entry));
      bench.touch();
    }
    if (saved) toast(t("workshop.saved"), "good");
    await this.#load();
    if (!saved && bench.origin === origin) return this.#save();
  }

  /**
   * Stores a design over an entry, or as a new one if there is none.
   * @param {string} id
   * @param {{name: string, fields: Fields, was: Fields}} design
   * @returns {Promise<Entry | undefined>} nothing if the entry is no longer what it was
   */
  async #send(id, { name, fields, was }) {
    try {
      if (id) return await api("PATCH", `/library/${id}`, { name, fields, was });
    } catch (error) {
      const code = error instanceof ApiError && error.code;
      if (code === "library.changed") return undefined;
      if (code !== "library.missing") throw error;
    }
    return api("POST", "/library", { game: this.#bench.game, name, fields });
  }

  /** @param {Entry} entry */
  #card(entry) {
    const { kind } = this.#bench;
    const work = workOf(kind, entry.fields);
    /** @type {(name: string, act: () => Promise<unknown>, picture?: string, label?: string) => HTMLElement} */
    const button = (name, act, picture, label = name) => {
      const onclick = guarded(() => act().finally(() => this.#load()));
      const attributes = { class: "small", "data-key": `${name} ${entry.id}`, "aria-describedby": `name-${entry.id}` };
      return h("button", { ...attributes, onclick }, picture ? icon(picture) : null, t(`workshop.${label}`));
    };
    return h(
      "li",
      { class: "card" },
      sheet(whole(work.drawing), { label: entry.name, margin: 12 }, kind.layers(work)),
      h(
        "div",
        { class: "stack" },
        h("h3", { id: `name-${entry.id}` }, entry.name),
        h(
          "p",
          { class: "row" },
          h("span", { class: "tag" }, `${work.drawing.cols}×${work.drawing.rows}`),
          !entry.legal && h("span", { class: "tag" }, t("workshop.unfinished")),
        ),
      ),
      entry.link !== "" && linkRow(entry),
      h(
        "div",
        { class: "row" },
        button("open", () => this.#bench.open(entry.fields, entry), "pencil"),
        this.#shares && button("share", () => share(entry), "share", entry.link ? "link" : "share"),
        button("rename", () => this.#rename(entry)),
        button("delete", () => this.#delete(entry)),
      ),
    );
  }

  /** @param {Entry} entry */
  async #rename({ id, name: old }) {
    const name = nameInput(old);
    if (await askName(t("workshop.rename"), name)) await api("PATCH", `/library/${id}`, { name: name.value });
  }

  /** @param {Entry} entry */
  async #delete({ id, name, link }) {
    const warning = link !== "" && h("p", {}, t("workshop.delete.link"));
    if (!(await ask(t("workshop.delete.ask", { Name: name }), t("workshop.delete"), warning))) return;
    await api("DELETE", `/library/${id}`);
    find("#library-title").focus();
  }
}
