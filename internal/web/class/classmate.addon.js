// At a class's table: the way back to the room, and on to the next round.

import { ApiError, url } from "../lib/api.js";
import { h, icon, refill } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { lead } from "../table/result.js";

/** How long the result of a match's game stays in view before the next game takes its place. */
const lingerMs = 4000;

/** @type {import("../table/page.js").Part} */
export default function classmate(table, page) {
  if (!table.state.grouped) return;
  table.call("GET", "/class").then(
    (state) => follow(table, page, state),
    (error) => error instanceof ApiError || reportError(error),
  );
}

/**
 * @param {import("../table/table.js").Table} table
 * @param {import("../table/page.js").Page} page
 * @param {import("./room.js").State} first
 */
async function follow(table, page, first) {
  const { Room, isPlaying } = await import("./room.js");
  const roomPath = url(`/class/${first.id}`);
  const word = (/** @type {string} */ name) =>
    t(first.tournament && has(`classmate.tournament.${name}`) ? `classmate.tournament.${name}` : `classmate.${name}`);
  const back = () =>
    h("a", { class: "button", href: roomPath }, icon(first.tournament ? "award" : "class"), word("back"));
  const slip = h("div", { class: "note row spread" });
  const underBoard = back();
  const afterwards = back();
  page.notices.append(slip);
  page.buttons.append(underBoard);
  lead(afterwards);
  table.watch((state) => {
    underBoard.hidden = state.status === "over";
  });
  if (first.role !== "pupil") return;

  new Room(first).watch((state, before) => {
    if (state.role === "gone") {
      afterwards.remove();
      return refill(slip, word("gone"));
    }
    if (state.role !== "pupil") return location.assign(roomPath);
    const seated = state.tournament ? state.tournament.status === "playing" : isPlaying(state);
    const nextPath = seated && state.table && state.table !== table.state.id && url(`/t/${state.table}`);
    afterwards.hidden = Boolean(nextPath);
    const game = state.tournament?.matches?.find(({ mine }) => mine)?.game ?? 1;
    if (nextPath && before && before.table !== state.table) {
      if (game === 1) return location.assign(nextPath);
      setTimeout(() => location.assign(nextPath), lingerMs);
    }
    if (nextPath) {
      const go = h("a", { class: "button small primary", href: nextPath, "data-key": "next" }, t("classmate.go"));
      const sequel = game > (state.tournament?.legs ?? 1) ? "decider" : "second";
      return refill(slip, h("span", {}, word(game === 1 ? "next" : sequel)), go);
    }
    if (isPlaying(state)) return refill(slip, state.round?.paused && word("paused"));
    const ranking = h("a", { class: "button small", href: roomPath, "data-key": "ranking" }, word("ranking"));
    refill(slip, h("span", {}, word(ending(state))), ranking);
  });
}

/** Names the message for a round that has ended. @param {import("./room.js").State} state */
function ending({ tournament }) {
  return ["out", "podium", "over"].includes(tournament?.status ?? "") ? "done" : "ended";
}
