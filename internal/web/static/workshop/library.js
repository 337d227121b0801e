// The guest's own designs: saving, opening, renaming, sharing and deleting.

import { sheet, whole } from "../boards/paper.js";
import { ApiError, api } from "../lib/api.js";
import { embedded, find, h, icon, refill } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { ask, complain, copy, toast } from "../lib/notify.js";
import { workOf } from "./work.js";

/**
 * @typedef {{id: string, game: string, name: string, fields: import("./work.js").Fields, legal: boolean,
 *   link: string, reveals: boolean}} Entry
 */

const { maxName } = embedded("data");

/**
 * @param {string} question
 * @param {string} name what to offer
 * @param {...import("../lib/dom.js").Child} more
 * @returns {Promise<string>} the name, or "" if the player thought better of it
 */
async function askName(question, name, ...more) {
  const input = h("input", { value: name, required: true, maxlength: maxName });
  input.addEventListener("focus", () => input.select());
  const field = h("label", { class: "field" }, t("workshop.name"), input);
  return (await ask(question, t("workshop.save"), field, ...more)) ? input.value : "";
}

/** @type {(input: HTMLElement, title: string, about: string) => HTMLElement} */
const choice = (input, title, about) =>
  h("label", { class: "choice" }, input, h("span", {}, h("b", {}, title), " ", h("small", {}, about)));

export class Library {
  #bench;
  #shares;
  /** @type {Entry[]} */
  #entries = [];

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
  }

  #showStanding() {
    const { origin, unsaved } = this.#bench;
    const standing = !origin.id ? "draft" : unsaved ? "changed" : "saved";
    find("#standing").textContent = t(`workshop.standing.${standing}`, { Name: origin.name });
  }

  async #load() {
    const bench = this.#bench;
    const { designs, most } = await api("GET", "/library");
    this.#entries = designs.filter((/** @type {Entry} */ entry) => entry.game === bench.game);
    if (bench.origin.id) {
      // It may have been renamed or deleted, here or on another device.
      const kept = this.#entries.find(({ id }) => id === bench.origin.id);
      bench.origin = kept ? { ...bench.origin, name: kept.name } : { id: "", name: "", fields: "" };
      bench.touch();
    }
    const room = t("workshop.room", { Count: designs.length, Most: most });
    find("#room").textContent = this.#entries.length > 0 ? room : `${t(`${bench.name}.empty`)} ${room}`;
    refill(
      find("#library"),
      this.#entries.map((entry) => this.#card(entry)),
    );
  }

  async #save() {
    const bench = this.#bench;
    const { id } = bench.origin;
    const asCopy = h("input", { type: "checkbox" });
    const offered = bench.origin.name || t(`${bench.name}.untitled`, { Count: this.#entries.length + 1 });
    const copying = id && choice(asCopy, t("workshop.save.copy"), t("workshop.save.copy.about", { Name: offered }));
    const name = await askName(t("workshop.save.title"), offered, copying || null);
    if (!name) return;
    await signIn();
    const { fields } = bench;
    const add = () => api("POST", "/library", { game: bench.game, name, fields });
    const addIfGone = (/** @type {unknown} */ error) =>
      error instanceof ApiError && error.code === "library.missing" ? add() : Promise.reject(error);
    const saving = id && !asCopy.checked ? api("PATCH", `/library/${id}`, { name, fields }).catch(addIfGone) : add();
    bench.settle(await saving, fields);
    toast(t("workshop.saved"), "good");
    await this.#load();
  }

  /** @param {Entry} entry */
  #card(entry) {
    const { kind } = this.#bench;
    const work = workOf(kind, entry.fields);
    /** @type {(name: string, act: () => Promise<unknown>, picture?: string) => HTMLElement} */
    const button = (name, act, picture) => {
      const onclick = guarded(() => act().finally(() => this.#load()));
      const attributes = { class: "small", "data-key": `${name} ${entry.id}`, "aria-describedby": `name-${entry.id}` };
      return h("button", { ...attributes, onclick }, picture ? icon(picture) : null, t(`workshop.${name}`));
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
          entry.link !== "" && h("span", { class: "tag" }, t("workshop.shared")),
        ),
      ),
      h(
        "div",
        { class: "row" },
        button("open", () => this.#bench.open(entry.fields, entry), "pencil"),
        this.#shares && button("share", () => this.#share(entry), "share"),
        button("rename", () => this.#rename(entry)),
        button("delete", () => this.#delete(entry)),
      ),
    );
  }

  /** @param {Entry} entry */
  async #rename({ id, name: old }) {
    const name = await askName(t("workshop.rename"), old);
    if (name) await api("PATCH", `/library/${id}`, { name });
  }

  /** @param {Entry} entry */
  async #delete({ id, name, link }) {
    const warning = link !== "" && h("p", {}, t("workshop.delete.link"));
    if (!(await ask(t("workshop.delete.ask", { Name: name }), t("workshop.delete"), warning))) return;
    await api("DELETE", `/library/${id}`);
    find("#library-title").focus();
  }

  /** @param {Entry} entry */
  async #share({ id, reveals }) {
    const path = `/library/${id}/share`;
    const { link } = await api("PUT", path, { reveals });
    const address = h("input", { class: "grow", readonly: true, value: link, "aria-label": t("workshop.share.link") });
    const showing = h("input", { type: "checkbox", checked: reveals });
    const withdraw = async () => {
      await api("DELETE", path);
      address.closest("dialog")?.close();
      toast(t("workshop.share.withdrawn"), "good");
    };
    const agreed = await ask(
      t("workshop.share.link"),
      t("workshop.share.done"),
      h("p", {}, t("workshop.share.about")),
      h(
        "div",
        { class: "row" },
        address,
        h("button", { type: "button", onclick: () => copy(link) }, icon("copy"), t("ui.copy")),
      ),
      choice(showing, t("workshop.share.reveals"), t("workshop.share.reveals.about")),
      h("button", { type: "button", class: "danger small", onclick: guarded(withdraw) }, t("workshop.share.withdraw")),
    );
    if (agreed && showing.checked !== reveals) await api("PUT", path, { reveals: showing.checked });
  }
}
