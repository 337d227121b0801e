// At a table: the way back to the letter that it answers, or else a way to send its maze by post.

import { ApiError, url } from "../lib/api.js";
import { fill, find, h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { named } from "../lib/names.js";
import { complain } from "../lib/notify.js";
import { lead, tell } from "../table/result.js";

/** @typedef {import("../table/table.js").Table} Table */
/** @typedef {import("../table/page.js").Page} Page */

/** @type {import("../table/page.js").Part} */
export default function challenge(table, page) {
  if (!table.state.grouped || !table.state.owner) return offer(table, page);
  table.call("GET", "/post").then(
    (letter) => answer(table, page, letter),
    (error) => (error instanceof ApiError && error.status === 404 ? offer(table, page) : complain(error)),
  );
}

/**
 * @param {Table} table
 * @param {Page} page
 */
function offer(table, page) {
  if (table.state.game !== "labyrinth") return;
  const send = guarded(async () => (await import("./challenge.js")).askAndChallenge({ table: table.state.id }));
  const button = h("button", { onclick: send }, icon("letter"), t("challenge.send"));
  page.afterwards.append(button);
  // This game was begun on the page of play by post, in order to be sent.
  const meant = location.hash === "#post";
  const note = h("p", { class: "note small" }, t("challenge.first"));
  if (meant) {
    lead(button);
    page.notices.append(note);
  }
  table.watch((state) => {
    note.hidden = state.status === "over";
    button.hidden = state.status !== "over" || state.sealed;
  });
}

/**
 * @param {Table} table
 * @param {Page} page
 * @param {{from: string, rival?: import("./letter.js").Walk}} letter
 */
function answer(table, page, { from, rival }) {
  const told = rival
    ? t("challenge.rival", { Name: rival.name, Score: rival.score })
    : t("challenge.from", { Name: from });
  const toAnswer = async () => location.assign(url(`/post#${(await table.call("GET", "/post")).code}`));
  page.notices.append(h("p", { class: "note small" }, named(told, rival?.name ?? from)));
  const label = t(rival ? "challenge.compare" : "challenge.answer");
  lead(h("button", { onclick: guarded(toAnswer) }, icon("letter"), label));
  // The table knows only this walk, and would give a medal even to the slower one.
  table.watch((state) => {
    if (state.status !== "over") return;
    tell(state, { headline: t("challenge.walked") });
    fill(find("#reason"), named(t("challenge.walked.next", { Name: from }), from));
  });
}
