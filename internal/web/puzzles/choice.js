// Leads each grade to the puzzle that is next in it.

import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { reached } from "./progress.js";

for (const link of document.querySelectorAll("a[data-grade]")) {
  const grade = Number(link.getAttribute("data-grade"));
  const number = reached(grade);
  link.setAttribute("href", `?grade=${grade}&number=${number}`);
  find(".reached", HTMLElement, link).textContent = t("puzzles.reached", { Number: String(number) });
}
