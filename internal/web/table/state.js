// What the server says of a table, and the questions that several parts of the page ask of it.
// api/openapi.yaml describes every field.

import { fill, h } from "../lib/dom.js";
import { avatar } from "../lib/faces.js";
import { has, t } from "../lib/i18n.js";
import { withNames } from "../lib/names.js";
import { changed, logOf } from "./scene.js";

/**
 * @typedef {object} Seat
 * @property {string} name empty while the seat is free
 * @property {string} bot a level, or empty
 * @property {boolean} standIn the bot plays for a person, who may come back
 * @property {boolean} ready
 * @property {string} [help] with the map; a bot has none
 * @property {boolean} [invited] has yet to agree to a rematch
 * @property {boolean} [undrawn] the computer's maze was taken in place of the person's
 * @property {boolean} [lastChance] one more timeout puts the player out
 * @property {"helped" | "forfeited"} [stake] what the player has to lose, having made the game unrated
 */

/**
 * @typedef {object} Move
 * @property {number} seat
 * @property {string} action
 * @property {string} reply
 * @property {number} [dice]
 * @property {string} [cause] why it was made for the player
 * @property {string} [text]
 * @property {string} [cue]
 */

/** @typedef {{seq: number, seat: number}} Retry */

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
 * @property {string} limitText empty until the move limit is near
 * @property {string} ending
 * @property {string} rematch
 * @property {number} clock seconds for a move, or 0
 * @property {number} left ms on the clock when this was sent
 * @property {number} waited ms that the table had waited when this was sent
 * @property {number} patience ms after which any player may act for an absent one
 * @property {string} help
 * @property {string} myHelp what the viewer may have drawn now
 * @property {string} host
 * @property {boolean} owner
 * @property {boolean} paused
 * @property {boolean} sealed
 * @property {boolean} grouped
 * @property {boolean} practice the game counts for nothing
 * @property {boolean} rated
 * @property {string} unrated why not, or empty
 * @property {number} opening the moves within which a player may make the game unrated at no cost
 * @property {Retry} [retry] where the table took up a finished game
 * @property {boolean} supplied
 * @property {boolean} oneDevice
 * @property {boolean} realDice
 * @property {number} takeBacks
 * @property {boolean} hints
 * @property {string} commitment
 * @property {{seed: string, header: string} | null} reveal
 * @property {any} [scene]
 */

/**
 * Lays an update over what was known. An update has all of the game's progress, but the set-up only when it changed,
 * and either a scene or its changes.
 * @param {Partial<State>} known
 * @param {Partial<State> & {from?: number, changes?: import("./scene.js").Change[]}} update
 * @returns {State}
 */
export function merged(known, { changes = [], ...update }) {
  const state = /** @type {State} */ ({ ...known, ...update });
  state.moves = (known.moves ?? []).slice(0, update.from ?? 0).concat(update.moves ?? []);
  if (state.scene) state.scene = { ...changed(state.scene, changes), log: logOf(state.moves) };
  state.actions = update.actions ?? [];
  state.dice = update.dice ?? 0;
  state.resultText = update.resultText ?? "";
  state.limitText = update.limitText ?? "";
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
 * {@link nameOf} as an element, which a browser's translator leaves alone.
 * @param {State} state
 * @param {number} seat
 */
export function nameTag(state, seat) {
  const { name } = state.seats[seat - 1];
  return name ? h("b", { translate: "no" }, name) : h("i", {}, t("table.free"));
}

/**
 * A seat's token, with the portrait of the bot that plays it.
 * @param {State} state
 * @param {number} seat
 */
export function avatarOf(state, seat) {
  return avatar(seat, state.seats[seat - 1].bot);
}

/**
 * Fills an element with a sentence that may name the table's players, and returns the element.
 * @param {HTMLElement} element
 * @param {State} state
 * @param {string} sentence
 */
export function say(element, state, sentence) {
  const names = state.seats.map(({ name }) => name);
  return fill(element, withNames(sentence, names));
}

/**
 * The viewer's latest move, whoever made it.
 * @param {State} state
 */
export function myLastMove(state) {
  return state.moves.findLast(({ seat }) => seat === state.seat);
}

/**
 * Whether the table was closed before its game began.
 * @param {State} state
 */
export function isCancelled(state) {
  return state.ending === "cancelled";
}

/**
 * Whether the game has help with the map, and not everybody has the same.
 * @param {State} state
 */
export function helpDiffers({ game, seats }) {
  return has(`setup.help.${game}`) && new Set(seats.flatMap(({ help }) => help ?? [])).size > 1;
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

/**
 * Whether the viewer has a seat, and another is for a person at another device.
 * @param {State} state
 */
export function hasCompany({ seat, seats, mine }) {
  return seat > 0 && seats.some(({ bot, standIn }, i) => (!bot || standIn) && !mine.includes(i + 1));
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
