// Checks that the server played with the maze and the dice to which it bound itself before the first move.

import { keep, recall } from "../lib/prefs.js";
import { sha256 } from "../lib/sha256.js";

/** @typedef {import("./state.js").State} State */

const tablesKept = 100;

/** @returns {[id: string, commitment: string][]} */
const noted = () => recall("commitments", []);

/**
 * Notes a running game's hash in this browser, so that the server cannot offer another at the end.
 * @param {State} state
 */
export function noteCommitment({ id, status, commitment }) {
  if (status !== "playing" || !commitment) return;
  const known = noted();
  if (!known.some(([table]) => table === id)) keep("commitments", [...known, [id, commitment]].slice(-tablesKept));
}

/**
 * @param {State} state of a finished game
 * @param {string} record
 * @param {number} die its faces
 * @returns {"fair" | "broken"}
 */
export function checkFairness({ id, commitment, reveal, realDice }, record, die) {
  if (!reveal) return "broken";
  const promised = new Map(noted()).get(id) ?? commitment;
  const [header, moves] = record.split(/^moves:\n/m);
  const rolls = realDice ? [] : Array.from(moves.matchAll(/^dice (\d+)$/gm), (match) => Number(match[1]));
  const fair =
    sha256(`${reveal.seed}\n${reveal.header}`) === promised &&
    unnamed(header) === unnamed(reveal.header) &&
    rolls.every((roll, k) => roll === 1 + (Number.parseInt(sha256(`${reveal.seed}:${k}`).slice(0, 8), 16) % die));
  return fair ? "fair" : "broken";
}

/**
 * Players may be renamed during a game, so the hash leaves their names out.
 * @param {string} header
 */
function unnamed(header) {
  return header.replace(/^players:.*\n/m, "");
}
