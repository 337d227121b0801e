// At a table of the maze of the day: the moves against the bot's, and the way to the result.

import { ApiError, url } from "../../lib/api.js";
import { fill, h, icon } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @type {import("../page.js").Part} */
export default function daily(table, page) {
  if (!table.state.grouped) return;
  table.call("GET", "/daily").then(
    (day) => follow(table, page, day),
    (error) => error instanceof ApiError || reportError(error),
  );
}

/**
 * @param {import("../table.js").Table} table
 * @param {import("../page.js").Page} page
 * @param {import("../../daily/result.js").Day} day
 */
function follow(table, page, { botMoves }) {
  const slip = h("p", { class: "note small" });
  const label = t(table.state.mine.length > 0 ? "daily.to-result" : "daily.to-page");
  page.notices.append(slip);
  page.afterwards.prepend(h("a", { class: "button primary", href: url("/daily") }, icon("calendar"), label));
  table.watch(({ moves }) => {
    const Moves = moves.filter((move) => move.action !== "resign").length;
    fill(slip, t("daily.score", { Moves, Bot: botMoves || t("daily.outcome.failed") }));
  });
}
