// The rules that the guest has named, which a form offers after its presets.

import { api } from "../lib/api.js";
import { fill, h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { ask, toast } from "../lib/notify.js";

/** @typedef {{id: string, game: string, name: string, preset: string, settings: Record<string, string>}} Ruleset */

const longestName = 40;

/**
 * The guest's rules for a game, and how many sets a guest may keep.
 * @param {string} game
 */
export async function listRulesets(game) {
  /** @type {{rulesets: Ruleset[], most: number}} */
  const { rulesets, most } = await api("GET", "/rulesets");
  return { kept: rulesets.filter((kept) => kept.game === game), most };
}

/** Draws them as radio buttons named "preset", and sends "change" whenever it has drawn them anew. */
export class OurRules extends EventTarget {
  /** @type {Ruleset[]} */
  #kept = [];
  #most = 0;

  /**
   * @param {string} game
   * @param {Element} place
   */
  constructor(game, place) {
    super();
    this.game = game;
    this.place = place;
  }

  /** @param {string} id */
  find(id) {
    return this.#kept.find((kept) => kept.id === id);
  }

  async load() {
    ({ kept: this.#kept, most: this.#most } = await listRulesets(this.game));
    const cards = this.#kept.map((kept) => this.#card(kept));
    fill(this.place, cards);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Asks for a name, and keeps the rules under it.
   * @param {Pick<Ruleset, "preset" | "settings">} rules
   * @param {string | undefined} name the one to offer
   * @param {string} guest the name that the guest goes by
   * @returns {Promise<Ruleset | null>}
   */
  async keep(rules, name, guest) {
    await this.load(); // another device may have kept some
    const input = h("input", { value: name ?? t("ours.name.usual"), maxlength: longestName, required: true });
    const warning = h("p", { class: "note", role: "status" });
    const warn = () => {
      const same = this.#kept.find((kept) => folded(kept.name) === folded(input.value));
      fill(warning, same && t("ours.replaces", { Name: same.name }));
    };
    input.addEventListener("input", warn);
    warn();
    const field = h("label", { class: "field" }, t("ours.name"), input);
    const about = h("p", { class: "small faint" }, t("ours.about", { Count: this.#most }));
    const answer = ask(t("ours.keep"), t("ours.save"), field, warning, about);
    input.select();
    if (!(await answer)) return null;
    await signIn(guest);
    const kept = await api("POST", "/rulesets", { game: this.game, name: input.value, ...rules });
    await this.load();
    toast(t("ours.kept", { Name: kept.name }), "good");
    return kept;
  }

  /** @param {Ruleset} kept */
  #card({ id, name }) {
    const label = t("ours.delete", { Name: name });
    const remove = async () => {
      if (!(await ask(t("ours.delete.ask", { Name: name }), t("ours.delete.yes")))) return;
      await api("DELETE", `/rulesets/${id}`);
      await this.load();
    };
    const words = h("span", {}, h("b", { translate: "no" }, name), " ", h("small", {}, t("ours.yours")));
    const button = { type: "button", class: "quiet", "aria-label": label, title: label, onclick: guarded(remove) };
    return h(
      "div",
      {},
      h("label", { class: "choice" }, h("input", { type: "radio", name: "preset", value: id }), words),
      h("button", button, icon("close")),
    );
  }
}

/** @param {string} name as the server compares it */
function folded(name) {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase().replaceAll("ё", "е");
}
