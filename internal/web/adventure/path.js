// The path: levels along a winding trail, by game and chapter.

import { embedded, find, h, icon, svg } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";
import { offerSwitch } from "./party.js";
import { picture, stars } from "./pictures.js";
import { tryAt } from "./play.js";
import { offerChanges } from "./who.js";

/** @typedef {import("./play.js").Level & {open: boolean, unfinished: boolean, stars: number}} Stop */
/** @typedef {{game: string, title: string, levels: Stop[]}} Chapter */

/** Where one level after another lies, in hundredths of the path's width. */
const bends = [37, 16, 37, 63, 84, 63];
const middle = 50;

/** @type {Parameters<typeof offerChanges>[0] & {chapters: Chapter[], next: {id: string} | null}} */
const path = embedded("data");

const go = guarded(async ({ currentTarget }) => {
  const level = /** @type {HTMLElement} */ (currentTarget).dataset.level;
  location.assign(await tryAt({ adventurer: path.adventurer.id, level }));
});

for (const chapter of path.chapters) find(`#${chapter.game}`).append(...drawChapter(chapter));
offerSwitch();
offerChanges(path);
history.scrollRestoration = "manual";
showWhereToGo();
for (const link of document.querySelectorAll("#path nav a[href^='#']")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    history.replaceState(null, "", link.getAttribute("href"));
    showWhereToGo();
  });
}

/** Scrolls to the next level: of the game that the fragment names, or else of the whole path. */
function showWhereToGo() {
  const land = path.chapters.some(({ game }) => location.hash === `#${game}`) && find(location.hash);
  const place = land ? (land.querySelector(".waits") ?? land.firstElementChild) : find(path.next ? ".next" : "#finish");
  place?.scrollIntoView({ block: "center" });
}

/** @param {Chapter} chapter */
function drawChapter({ title, levels }) {
  const done = levels.every((level) => level.stars > 0);
  const bend = (/** @type {number} */ i) => (levels[i] ? bends[(levels[i].number - 1) % bends.length] : middle);
  return [
    h(
      "h3",
      { class: done ? "done" : levels[0].open ? "" : "ahead" },
      done && icon("award"),
      title,
      done && h("span", { class: "visually-hidden" }, `: ${t("path.chapter.done")}`),
    ),
    h(
      "ol",
      { class: "plain" },
      levels.map((level, i) => drawStop(level, bend(i - 1), bend(i))),
      h("li", { class: "onward", "aria-hidden": true }, trail(bend(levels.length - 1), middle, done)),
    ),
  ];
}

/**
 * @param {Stop} level
 * @param {number} from where the trail comes from
 * @param {number} at
 */
function drawStop(level, from, at) {
  const next = level.id === path.next?.id;
  const waits = level.open && level.stars === 0;
  const refuse = () => toast(t("path.locked.why"));
  const looks = [at > middle && "right", next && "next", waits && "waits", level.stars > 0 && "passed"];
  const standing = level.open ? t("path.level.stars", { Stars: level.stars }) : t("path.locked");
  return h(
    "li",
    { class: looks.filter(Boolean).join(" "), style: { "--at": `${at}%` } },
    trail(from, at, level.open),
    h(
      "button",
      {
        "data-level": level.id,
        "aria-disabled": !level.open,
        "aria-current": next && "step",
        onclick: level.open ? go : refuse,
      },
      h("span", { class: "spot" }, picture(level.icon), h("b", {}, level.number), next && walker()),
      h(
        "span",
        { class: "words" },
        h("span", {}, level.title),
        h("span", { class: "visually-hidden" }, `. ${standing}`),
        level.stars > 0 && stars(level.stars),
        waits && h("span", { class: "call" }, icon("play"), t(level.unfinished ? "path.resume" : "path.play")),
      ),
    ),
  );
}

/**
 * @param {number} from
 * @param {number} to
 * @param {boolean} walked
 */
function trail(from, to, walked) {
  return svg(
    "svg",
    {
      class: walked ? "trail walked" : "trail",
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      "aria-hidden": true,
    },
    svg("path", { d: `M${from} 0C${from} 70 ${to} 30 ${to} 100` }),
  );
}

function walker() {
  return /** @type {SVGElement} */ (find(".member[aria-pressed=true] svg", SVGElement).cloneNode(true));
}
