// What the server says of a table, and the questions that several parts of the page ask of it.
// api/openapi.yaml describes every field.

import { has, t } from "../lib/i18n.js";

/**
 * @typedef {object} Seat
 * @property {string} name empty while the seat is free
 * @property {string} bot a level, or empty
 * @property {boolean} standIn the bot plays for a person, who may come back
 * @property {boolean} ready
 */

/**
 * @typedef {object} Move
 * @property {number} seat
 * @property {string} action
 * @property {string} reply
 * @property {number} [dice]
 * @property {string} [text]
 */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {string} game
 * @property {string} preset
 * @property {Record<string, string>} fields
 * @property {"waiting" | "playing" | "over"} status
 * @property {number} seq
 * @property {number} turn
 * @property {number} dice the roll for the next move, or 0
 * @property {number} seat the viewer's; 0 for a spectator
 * @property {number[]} mine
 * @property {string[]} actions
 * @property {Move[]} moves
 * @property {Seat[]} seats
 * @property {number[]} offers
 * @property {number[]} out
 * @property {number[]} toDraw
 * @property {string} result
 * @property {string} resultText
 * @property {string} ending
 * @property {string} rematch
 * @property {number} clock seconds for a move, or 0
 * @property {number} left ms on the clock when this was sent
 * @property {number} waited ms that the table had waited when this was sent
 * @property {number} patience ms after which any player may act for an absent one
 * @property {string} help
 * @property {string} host
 * @property {boolean} owner
 * @property {boolean} paused
 * @property {boolean} sealed
 * @property {boolean} grouped
 * @property {boolean} supplied
 * @property {boolean} oneDevice
 * @property {boolean} realDice
 * @property {boolean} hints
 * @property {string} commitment
 * @property {{seed: string, header: string} | null} reveal
 * @property {any} [scene]
 */

/**
 * Lays an update over what was known. An update has all of the game's progress, but the set-up only when it changed.
 * @param {Partial<State>} known
 * @param {Partial<State> & {from?: number}} update
 * @returns {State}
 */
export function merged(known, update) {
  const state = /** @type {State} */ ({ ...known, ...update });
  state.moves = (known.moves ?? []).slice(0, update.from ?? 0).concat(update.moves ?? []);
  state.actions = update.actions ?? [];
  state.dice = update.dice ?? 0;
  state.resultText = update.resultText ?? "";
  return state;
}

/**
 * What to call the player in a seat.
 * @param {State} state
 * @param {number} seat
 */
export function nameOf(state, seat) {
  return state.seats[seat - 1].name || t("table.free");
}

/**
 * The side that a seat plays, such as "Tenants", in a game that has sides.
 * @param {State} state
 * @param {number} seat
 */
export function sideOf(state, seat) {
  const key = `side.${state.game}.${seat}`;
  return has(key) ? t(key) : "";
}

/** @param {State} state */
export function isReplaced(state) {
  return state.status !== "over" && state.seat > 0 && state.seats[state.seat - 1].standIn;
}

/**
 * Whether the table waits for the viewer, to move or to draw.
 * @param {State} state
 */
export function waitsForMe(state) {
  if (state.status === "waiting") return state.toDraw.length > 0;
  return state.status === "playing" && !state.paused && state.turn === state.seat && !isReplaced(state);
}
