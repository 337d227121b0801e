// At a table that takes a finished game up again: says that it is practice, and afterwards offers the same place.

import { h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { lead } from "../table/result.js";

/** @type {import("../table/page.js").Part} */
export default function retry(table, page) {
  const { id, retry: place, mine } = table.state;
  if (!place) return;
  page.notices.append(h("p", { class: "note small" }, t("retry.notice", { Move: place.seq + 1 })));
  if (mine.length === 0) return;
  const onclick = guarded(async () => (await import("./retry.js")).tryAgain(id, place));
  lead(h("button", { onclick }, icon("again"), t("retry.again")));
}
