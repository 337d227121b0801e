// At a table of the maze of the day: the moves against the bot's, and the way to the result or to another past maze.

import { ApiError, url } from "../lib/api.js";
import { fill, h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { lead } from "../table/result.js";
import { spell } from "./days.js";

/** @type {import("../table/page.js").Part} */
export default function daily(table, page) {
  if (!table.state.grouped) return;
  table.call("GET", "/daily").then(
    (day) => follow(table, page, day),
    (error) => error instanceof ApiError || reportError(error),
  );
}

/**
 * @param {import("../table/table.js").Table} table
 * @param {import("../table/page.js").Page} page
 * @param {import("./result.js").Day} day
 */
function follow(table, page, { day, botMoves, limit }) {
  const { practice, mine } = table.state;
  const slip = h("p", { class: "note small" });
  const label = practice ? "daily.archive.more" : mine.length > 0 ? "daily.to-result" : "daily.to-page";
  page.notices.append(slip);
  lead(h("a", { class: "button", href: url(practice ? "/daily/past" : "/daily") }, icon("calendar"), t(label)));
  table.watch(({ moves }) => {
    const Moves = moves.filter((move) => move.action !== "resign").length;
    const score = { Day: spell(day), Moves, Limit: limit, Bot: botMoves || t("daily.outcome.failed") };
    fill(slip, t(practice ? "daily.score.practice" : "daily.score", score));
  });
}
