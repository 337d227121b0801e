// The same pages serve a class and a tournament. Only a tournament's page is given its messages.

import { has, t as plain } from "../lib/i18n.js";

/**
 * Like `t` of lib/i18n.js, but "tournament.NAME" takes the place of "class.NAME".
 * @type {typeof plain}
 */
export function t(key, args) {
  const own = key.replace(/^class\./, "tournament.");
  return plain(has(own) ? own : key, args);
}

/** Writes points as on a wall chart: "2½". @param {number} value */
export function points(value) {
  const whole = Math.floor(value);
  const fraction = { 0: "", 0.25: "¼", 0.5: "½", 0.75: "¾" }[value - whole];
  if (fraction === undefined) return value.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 2 });
  return `${whole || !fraction ? whole : ""}${fraction}`;
}
