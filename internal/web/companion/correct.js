// Corrects a move, after saying what becomes of those that follow it.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { named } from "../lib/names.js";
import { ask, toast } from "../lib/notify.js";
import { moveWords, pick, replyButtons } from "./dialogs.js";

/** @typedef {import("./logbook.js").Entry} Entry */
/** @typedef {import("./logbook.js").Choice} Choice */
/** @typedef {{move: Entry, kept: number, lost: Entry[], cause: string}} Preview */

/**
 * @param {Entry} entry
 * @param {Choice[]} choices
 * @param {string[]} players
 * @returns {Promise<{action: string, reply: string} | undefined>}
 */
function pickTruth(entry, choices, players) {
  return pick(t("companion.correct.title", { Number: entry.seq }), (picks) => {
    const options = choices.map(({ action, label }) => h("option", { selected: action === entry.action }, label));
    const select = h("select", {}, options);
    const replies = h("div");
    const show = () => {
      const choice = choices[select.selectedIndex];
      const present = choice.action === entry.action ? entry.reply : undefined;
      fill(
        replies,
        replyButtons(choice, players, (reply) => picks({ action: choice.action, reply }), present),
      );
    };
    select.addEventListener("change", show);
    show();
    return [
      h("p", { class: "move" }, moveWords(entry, players)),
      h("label", { class: "row" }, t("companion.correct.action"), select),
      replies,
    ];
  });
}

/**
 * @param {Preview} preview
 * @param {string[]} players
 */
function agree({ move, kept, lost, cause }, players) {
  const line = (/** @type {Entry} */ entry) => h("p", { class: "move" }, moveWords(entry, players));
  const loss = lost.length > 0 && [
    h("p", { class: "note bad" }, t("companion.correct.lost", { Count: lost.length })),
    line(lost[0]),
    h("p", {}, named(cause, ...players), " ", t("companion.correct.undo")),
  ];
  const stays = kept > 0 && h("p", {}, t("companion.correct.kept", { Count: kept }));
  return ask(t("companion.correct.ask"), t("companion.correct.yes"), line(move), stays, loss);
}

/**
 * @param {import("./logbook.js").Logbook} book
 * @param {import("./logbook.js").Log} seen the log in which the move was chosen
 * @param {Entry} entry
 */
export async function correct(book, { version, scene: { players } }, entry) {
  const path = `/moves/${entry.seq}`;
  const truth = await pickTruth(entry, (await book.call("GET", path)).choices, players);
  if (!truth) return;
  const preview = await book.call("PUT", path, { version, ...truth, preview: true });
  if (!(await agree(preview, players))) return;
  await book.change("PUT", path, { version, ...truth });
  toast(t("companion.corrected", { Number: entry.seq }), "good");
}
