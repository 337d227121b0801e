// Writes the first letter of a game by post. A page that uses it needs the messages "challenge.*".

import { api, url } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { guestName, signIn } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { ask, toast } from "../lib/notify.js";

/** A bot may first have to walk the maze, and to wait for its turn. */
const patienceMs = 45_000;

/** @typedef {{game: string, maze?: string, table?: string, fields?: Record<string, string>}} Source */

/** A field for the name that a letter is signed with. */
export function nameField() {
  const input = h("input", { value: guestName(), autocomplete: "nickname" });
  return { input, field: h("label", { class: "field" }, t("challenge.name"), input) };
}

/**
 * Writes the letter, and goes to the page that sends it.
 * @param {Source} source
 * @param {string} name
 */
export async function challenge(source, name) {
  await signIn(name);
  const { code } = await api("POST", "/post/challenges", source, { timeoutMs: patienceMs });
  location.assign(url(`/post#${code}`));
}

/**
 * Asks who sends a maze of Labyrinth, and then makes the {@link challenge}.
 * @param {Omit<Source, "game">} source
 */
export async function askAndChallenge(source) {
  const { field, input } = nameField();
  const about = h("p", {}, t(source.table ? "challenge.about.played" : "challenge.about.drawn"));
  if (!(await ask(t("challenge.send"), t("challenge.make"), about, field))) return;
  toast(t("challenge.making"));
  await challenge({ game: "labyrinth", ...source }, input.value);
}
