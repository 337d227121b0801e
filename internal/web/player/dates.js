// Only the browser knows on which day a moment fell for its reader.

import { lang } from "../lib/i18n.js";

// The site's English is British, with the day first.
const format = new Intl.DateTimeFormat(lang === "en" ? "en-GB" : lang, { dateStyle: "long" });
for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
