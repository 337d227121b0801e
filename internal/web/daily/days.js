// Days in the reader's language. They are those of UTC.

import { lang } from "../lib/i18n.js";

/**
 * @param {string} day such as "2027-01-31"
 * @param {"long" | "short"} [month]
 */
export function spell(day, month = "long") {
  return new Intl.DateTimeFormat(lang, { day: "numeric", month, timeZone: "UTC" }).format(new Date(day));
}

/**
 * Spells every day on the page.
 * @param {"long" | "short"} [month]
 */
export function spellDays(month) {
  for (const time of document.querySelectorAll("time")) time.textContent = spell(time.dateTime, month);
}
