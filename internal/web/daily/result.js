// A day's result in words. All of it comes from counts of moves and of players, so it can spoil nothing.

import { t } from "../lib/i18n.js";

/** @typedef {{day: string, botMoves: number, limit: number, table: string, outcome: string, moves: number}} Day */
/** @typedef {{quicker: number, level: number, slower: number, notOut: number}} Standing the others who have finished */

/** @param {Day} day */
export function verdict({ outcome, moves, botMoves, limit }) {
  if (outcome === "failed" && moves >= limit) return t("daily.verdict.limit");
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

/**
 * Where a result stands so far, and the counts of the others that it follows from.
 * @param {Day} day
 * @param {Standing} standing
 */
export function placing({ outcome }, standing) {
  const { quicker, level, slower, notOut } = standing;
  const others = quicker + level + slower + notOut;
  if (others === 0) return { headline: t("daily.standing.alone"), counts: [] };
  if (outcome !== "escaped")
    return { headline: t("daily.standing.out", { Out: quicker, Total: others + 1 }), counts: [] };
  return {
    headline: t(level > 0 ? "daily.standing.shared" : "daily.standing.place", {
      Place: quicker + 1,
      Total: others + 1,
    }),
    counts: Object.entries({ quicker, level, slower, "not-out": notOut })
      .filter(([, count]) => count > 0)
      .map(([kind, Players]) => t(`daily.standing.${kind}`, { Players })),
  };
}
