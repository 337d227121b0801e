// A day's result in words. All of it comes from two counts of moves, so it can spoil nothing.

import { t } from "../lib/i18n.js";

/** @typedef {{day: string, botMoves: number, table: string, outcome: string, moves: number}} Day */

/** @param {Day} day */
export function verdict({ outcome, moves, botMoves }) {
  if (outcome !== "escaped") return t(`daily.verdict.${outcome}`);
  if (botMoves === 0) return t("daily.verdict.alone");
  if (moves === botMoves) return t("daily.verdict.level");
  return t(moves < botMoves ? "daily.verdict.ahead" : "daily.verdict.behind", { Count: Math.abs(moves - botMoves) });
}

/**
 * The player's lane and the bot's, each with its part of the longer one's length.
 * @param {Day} day
 */
export function lanes({ outcome, moves, botMoves }) {
  const mine = outcome === "failed" ? 0 : moves;
  return [mine, botMoves].map((Count, i) => ({
    who: t(i === 0 ? "daily.you" : "daily.bot"),
    score: Count ? t("daily.moves", { Count }) : t("daily.outcome.failed"),
    part: Count / Math.max(mine, botMoves, 1),
  }));
}
