// Says whether the host's replies can all be true.

import { fill, h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";
import { correct } from "./correct.js";
import { pickMove } from "./dialogs.js";

/** @typedef {import("./logbook.js").Logbook} Logbook */

/** @param {Logbook} book */
async function explain(book) {
  const { log, check } = book;
  if (check?.verdict !== "clash") return;
  const { clash, first } = check;
  const kind = ["unnamed", "one"][clash.length] ?? "some";
  const entry = await pickMove(
    t("companion.clash"),
    clash.length > 0 ? clash : log.scene.log.toReversed(),
    log.scene.players,
    h("p", {}, t(`companion.clash.${kind}`)),
    clash.length > 0 && !first && h("p", {}, t("companion.clash.earlier")),
  );
  if (entry) await correct(book, log, entry);
}

/**
 * Keeps a place up to date. A new clash is also put before the table at once.
 * @param {HTMLElement} place
 * @param {Logbook} book
 */
export function showVerdicts(place, book) {
  /** @type {string | undefined} the move at which the clash that was last put before the table arises */
  let told;
  const button = (/** @type {string} */ key, /** @type {() => Promise<unknown>} */ work) =>
    h("button", { class: "small", onclick: guarded(work) }, t(`companion.verdict.${key}`));
  const offers = {
    clash: button("show", () => explain(book)),
    unsettled: button("longer", () => book.verify(true)),
    failed: button("retry", () => book.verify()),
  };

  book.addEventListener("check", () => {
    const { check, log } = book;
    const verdict = check?.verdict ?? "checking";
    const words = verdict === "fits" && log.scene.seq === 0 ? "blank" : verdict;
    place.dataset.verdict = verdict;
    fill(
      place,
      words === "fits" && icon("check"),
      h("span", {}, t(`companion.verdict.${words}`)),
      verdict !== "fits" && verdict !== "checking" && offers[verdict],
    );
    if (verdict === "fits") told = undefined;
    if (check?.verdict !== "clash") return;
    const clash = JSON.stringify(check.clash.at(-1) ?? null);
    if (clash !== told) explain(book).catch(complain);
    told = clash;
  });
}
