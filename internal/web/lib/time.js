import { lang } from "./i18n.js";

/** @type {[string, number][]} */
const units = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/**
 * Words a length of time in the largest unit that divides it: "2 minutes".
 * @param {number} seconds
 */
export function duration(seconds) {
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return amount(seconds / size, unit, "long");
}

/**
 * What a clock shows: "0:42", or "2d 5h" from an hour up.
 * @param {number} ms
 */
export function countdown(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const [[big, bigSize], [small, smallSize]] = units.filter(([, size]) => size <= seconds);
  const rest = Math.floor((seconds % bigSize) / smallSize);
  return `${amount(Math.floor(seconds / bigSize), big, "narrow")} ${amount(rest, small, "narrow")}`;
}

/**
 * @param {number} count
 * @param {string} unit
 * @param {"long" | "narrow"} unitDisplay
 */
function amount(count, unit, unitDisplay) {
  return new Intl.NumberFormat(lang, { style: "unit", unit, unitDisplay }).format(count);
}
