// A level's table: only what has been taught, the coach's tips, and the ways back and afresh.

import { pawnPictures } from "../boards/maze.js";
import { url } from "../lib/api.js";
import { embedded, find, h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { lang, t } from "../lib/i18n.js";
import { ask } from "../lib/notify.js";
import { sound } from "../lib/sound.js";
import { voice } from "../table/voice.js";
import { picture } from "./pictures.js";
import { tryAt } from "./play.js";
import { showVerdicts } from "./verdict.js";

/**
 * api/openapi.yaml describes every field.
 * @typedef {object} Try
 * @property {string} adventurer
 * @property {string} picture
 * @property {import("./play.js").Level} level
 * @property {string[]} verbs
 * @property {"untaught" | "taught" | "known"} notebook
 * @property {number} seq
 * @property {string} tip
 * @property {string} do
 * @property {import("./verdict.js").Verdict | null} verdict
 */

const retryMs = 2000;

/** @type {import("../table/page.js").Part} */
export default function level(table, page) {
  /** @type {Try} */
  const first = embedded("data").inset;
  const board = /** @type {import("../boards/panel.js").Panel} */ (page.stage.querySelector(".board"));
  if (first.verbs.length > 0) Object.assign(board, { verbs: first.verbs });
  page.stage.classList.toggle("no-passing", first.verbs.length > 0 && !first.verbs.includes("pass"));
  if (table.state.seats.length === 1)
    pawnPictures.set(1, new URL(`adventurers.svg#${first.picture}`, import.meta.url).href);
  page.notebook = first.notebook === "taught" ? "joining" : "closed";
  board.update();

  const title = find(".table-head h1");
  const back = { id: "to-path", class: "button quiet", href: url("/adventure") };
  title.before(h("a", { ...back, "aria-label": t("level-page.path"), title: t("level-page.path") }, icon("previous")));
  title.prepend(picture(first.level.icon));
  title.after(movesLeft(table));

  // The new try takes this one's place in the history, so that Back leads to where the level was chosen.
  const afresh = async () =>
    location.replace(await tryAt({ adventurer: first.adventurer, level: first.level.id, instead: table.state.id }));
  const askFirst = async () => (await ask(t("level-page.afresh.ask"), t("level-page.afresh"))) && afresh();
  const restart = h("button", { onclick: guarded(askFirst) }, icon("again"), t("level-page.afresh"));
  page.buttons.prepend(restart);
  table.watch(({ status }) => {
    restart.hidden = status === "over";
    find("#coach").hidden = status === "over";
  });

  const coach = coachAt(board);
  const showVerdict = showVerdicts(table, page, first, afresh);
  follow(table, first, (now) => (now.verdict ? showVerdict(now.verdict) : coach(now)));
}

/**
 * In a level the limit brings no draw, so this takes the place of the table's own warning.
 * @param {import("../table/table.js").Table} table
 */
function movesLeft(table) {
  const count = h("small", { id: "moves-left" });
  table.watch(({ limitText, fields, seq, seats }) => {
    const words = seats.length > 1 ? "level-page.moves-left.all" : "level-page.moves-left";
    count.textContent = limitText && t(words, { Count: Number(fields.limit) - seq });
  });
  return count;
}

/**
 * Shows the try as it is now, and again whenever the player is to move or the game has ended.
 * @param {import("../table/table.js").Table} table
 * @param {Try} first
 * @param {(now: Try) => void} show
 */
function follow(table, first, show) {
  let asked = 0;
  const refresh = async () => {
    const question = ++asked;
    const now = await table.call("GET", `/adventure?lang=${lang}`).catch(() => null);
    if (question !== asked) return;
    if (now) show(now);
    else setTimeout(() => question === asked && refresh(), retryMs);
  };
  show(first);
  let seen = { seq: first.seq, over: first.verdict !== null };
  table.watch(({ seq, status, turn, seat }) => {
    const over = status === "over";
    if ((!over && turn !== seat) || (seq === seen.seq && over === seen.over)) return;
    seen = { seq, over };
    refresh();
  });
  if (first.notebook === "taught") table.addEventListener("notebook-saved", refresh);
}

/**
 * Returns the function that gives a tip. A tap on the coach turns the voice on or off.
 * @param {import("../boards/panel.js").Panel} board
 */
function coachAt(board) {
  const [goal, tip, cat] = [find("#goal"), find("#tip"), find("#coach button")];
  const say = (/** @type {unknown[]} */ ...words) => sound.on && voice.say(words.join(" "));
  const showVoice = () => {
    const speaks = sound.on && !voice.muted && voice.available;
    cat.ariaPressed = String(speaks);
    cat.replaceChildren(find(".cat", SVGElement, cat), voice.available ? icon(speaks ? "sound" : "mute") : "");
  };
  cat.addEventListener("click", () => {
    if (voice.muted || sound.on) voice.toggle();
    if (!voice.muted && !sound.on) find("button.sound").click();
    say(goal.textContent, tip.textContent);
    showVoice();
  });
  voice.addEventListener("change", showVoice);
  showVoice();
  say(goal.textContent, tip.textContent);

  return (/** @type {Try} */ now) => {
    // "wife left" is made with the controls "piece wife" and "left", and "blow up" with "blow" and "up".
    const [, subject, dir] = now.do.match(/^(.+) (up|right|down|left)\b/) ?? [];
    board.pointed = dir ? [subject, `piece ${subject}`, dir, now.do] : [now.do];
    board.update();
    find("#table").classList.toggle("prompted", now.do !== "");
    if (tip.textContent === now.tip) return;
    tip.textContent = now.tip;
    say(now.tip);
  };
}
