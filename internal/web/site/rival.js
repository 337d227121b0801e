// How strong a computer the player meets without choosing one.

import { keep, recall } from "../lib/prefs.js";

/**
 * The player's latest games of one kind against the computer.
 * @typedef {object} Run
 * @property {string} table the last of them
 * @property {string} level its bots'
 * @property {number} streak wins in a row at that level, or losses if below 0
 * @property {string} next the level to meet now
 */

/** So many wins in a row lead a level up, and so many losses a level down. */
const decisive = 2;

/** @returns {Record<string, Run | undefined>} by game */
const runs = () => recall("runs", {});

/**
 * The level that suits the player's recent results, if there are any.
 * @param {string} game
 */
export function suitedLevel(game) {
  return runs()[game]?.next;
}

/**
 * @param {Run | undefined} run
 * @param {{table: string, level: string, outcome: number}} played the outcome is 1 for a win, -1 for a loss, else 0
 * @param {string[]} levels from the weakest
 * @returns {Run}
 */
function extend(run, { table, level, outcome }, levels) {
  if (run?.table === table) return run;
  const streak = outcome + (run?.level === level && Math.sign(run.streak) === outcome ? run.streak : 0);
  const step = Math.abs(streak) >= decisive ? outcome : 0;
  return { table, level, streak, next: levels[levels.indexOf(level) + step] ?? level };
}

/**
 * Notes a finished game, if the player met bots of one level and nobody else.
 * @param {import("../table/state.js").State} state
 * @param {string[]} levels from the weakest
 */
export function noteResult({ id, game, mine, seats, result }, levels) {
  const [level, ...others] = new Set(seats.filter((_, i) => !mine.includes(i + 1)).map((seat) => seat.bot));
  if (mine.length !== 1 || !level || others.length > 0 || seats.some((seat) => seat.standIn)) return;
  const outcome = result === String(mine[0]) ? 1 : result === "draw" ? 0 : -1;
  keep("runs", { ...runs(), [game]: extend(runs()[game], { table: id, level, outcome }, levels) });
}
