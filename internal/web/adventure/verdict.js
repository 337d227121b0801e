// The end of a level: the stars, why so many, and the one next step.

import { url } from "../lib/api.js";
import { find, h, icon, prefersReducedMotion } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { sound } from "../lib/sound.js";
import { lead, tell } from "../table/result.js";
import { voice } from "../table/voice.js";
import { mostStars, stars } from "./pictures.js";
import { tryAt } from "./play.js";

/**
 * @typedef {object} Verdict
 * @property {number} stars 0 unless the level is passed
 * @property {string} reason
 * @property {string} chapter
 * @property {"" | "chapter" | "path"} ends
 * @property {import("./play.js").Level | null} next
 */

/** A star's bell, and when verdict.css has the star land. */
const bells = [1319, 1568, 2093].map((pitch, i) => ({ pitch, at: 0.2 + 0.35 * i, lasts: 0.5, gain: 1.5 }));
const scraps = 28;

/**
 * Returns the function that shows a verdict in the card of the result.
 * @param {import("../table/table.js").Table} table
 * @param {import("../table/page.js").Page} page
 * @param {import("./level.js").Try} first
 * @param {() => Promise<void>} afresh
 */
export function showVerdicts(table, page, first, afresh) {
  /** @type {Verdict | undefined} */
  let shown;
  const word = () => {
    const headline = shown ? headlineOf(shown) : t("level-page.judging");
    const reason = shown && (shown.reason || t("level-page.left"));
    tell(table.state, { headline, reason, won: Boolean(shown?.stars) });
  };
  table.watch(({ status }) => status === "over" && word());
  page.afterwards.prepend(
    h("a", { class: "button", href: url("/adventure") }, icon("flag"), t("level-page.path")),
    find("#review"),
  );

  return (/** @type {Verdict} */ verdict) => {
    if (shown) return;
    shown = verdict;
    word();
    const again = h("button", { id: "again", onclick: guarded(afresh) }, icon("again"), t("level-page.again"));
    lead(again);
    if (verdict.stars > 0) {
      lead(onward(first.adventurer, verdict));
      page.earned.append(prize(verdict));
    }
    // A game that was over before the page came is no news.
    if (!first.verdict) celebrate(verdict);
  };
}

/** @param {Verdict} verdict */
function headlineOf({ stars, ends, chapter }) {
  return t(ends ? `level-page.ends.${ends}` : `level-page.stars.${stars}`, { Chapter: chapter });
}

/** @param {Verdict} verdict */
function prize({ stars: won }) {
  return h("div", { id: "stars", role: "img", "aria-label": t("level-page.won", { Stars: won }) }, stars(won));
}

/**
 * @param {string} adventurer
 * @param {Verdict} verdict
 */
function onward(adventurer, { next }) {
  if (!next)
    return h("a", { id: "onward", class: "button", href: url("/adventure") }, icon("award"), t("level-page.finish"));
  const go = async () => location.replace(await tryAt({ adventurer, level: next.id }));
  return h(
    "button",
    { id: "onward", onclick: guarded(go) },
    icon("play"),
    t("level-page.next", { Number: next.number }),
  );
}

/** @param {Verdict} verdict */
function celebrate(verdict) {
  const words = `${headlineOf(verdict)} ${verdict.reason}`;
  announce(verdict.stars ? `${t("level-page.won", { Stars: verdict.stars })}. ${words}` : words);
  if (sound.on) voice.say(words);
  if (verdict.stars === 0) return;
  find("#stars").classList.add("landing");
  sound.play(bells.slice(0, verdict.stars), { urgent: true });
  if ((verdict.stars === mostStars || verdict.ends) && !prefersReducedMotion()) throwConfetti();
}

function throwConfetti() {
  const scrap = (/** @type {unknown} */ _, /** @type {number} */ i) =>
    h("i", { "data-seat": 1 + (i % 7), style: { "--across": Math.random(), "--late": Math.random() } });
  document.body.append(h("div", { id: "confetti", "aria-hidden": true }, Array.from({ length: scraps }, scrap)));
}
