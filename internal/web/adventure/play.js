// The way to a level's table.

import { tableFrom } from "../lib/guest.js";

/**
 * api/openapi.yaml describes every field.
 * @typedef {object} Level
 * @property {string} id
 * @property {number} number
 * @property {string} title
 * @property {string} goal
 * @property {string} icon
 */

/**
 * Finds an unfinished try or has one dealt, and returns its address.
 * @param {{adventurer: string, level?: string, instead?: string}} wanted
 */
export function tryAt(wanted) {
  return tableFrom("/adventure/tries", wanted);
}
