// At a class's table: the way back to the room, and on to the next round.

import { ApiError, url } from "../../lib/api.js";
import { h, icon, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @type {import("../page.js").Part} */
export default function classmate(table, page) {
  if (!table.state.grouped) return;
  table.call("GET", "/class").then(
    (state) => follow(table, page, state),
    (error) => error instanceof ApiError || reportError(error),
  );
}

/**
 * @param {import("../table.js").Table} table
 * @param {import("../page.js").Page} page
 * @param {import("../../class/room.js").State} first
 */
async function follow(table, page, first) {
  const { Room, isPlaying } = await import("../../class/room.js");
  const roomPath = url(`/class/${first.id}`);
  const back = (look = "") => h("a", { class: `button ${look}`, href: roomPath }, icon("class"), t("classmate.back"));
  const slip = h("div", { class: "note row spread" });
  const underBoard = back();
  page.notices.append(slip);
  page.buttons.append(underBoard);
  page.afterwards.prepend(back("primary"));
  table.watch((state) => {
    underBoard.hidden = state.status === "over";
  });
  if (first.role !== "pupil") return;

  new Room(first).watch((state, before) => {
    if (state.role !== "pupil") return location.assign(roomPath);
    const nextPath = isPlaying(state) && state.table && state.table !== table.state.id && url(`/t/${state.table}`);
    if (nextPath && before && before.table !== state.table) return location.assign(nextPath);
    if (nextPath) {
      const go = h("a", { class: "button small primary", href: nextPath, "data-key": "next" }, t("classmate.go"));
      return refill(slip, h("span", {}, t("classmate.next")), go);
    }
    if (isPlaying(state)) return refill(slip, state.round?.paused && t("classmate.paused"));
    const ranking = h("a", { class: "button small", href: roomPath, "data-key": "ranking" }, t("classmate.ranking"));
    refill(slip, h("span", {}, t("classmate.ended")), ranking);
  });
}
