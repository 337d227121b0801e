// What is shown of a player: the supplies, what ails them, and the last reply.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { arrow, figure, glyph, inline } from "../icons.js";
import { inPlay, weapons } from "./stage.js";

/** @typedef {import("../drawing.js").Dir} Dir */
/** @typedef {import("./stage.js").Stage} Stage */

/**
 * A player's lives, the supplies that are in play, and a treasure, a wound or a hospital.
 * @param {Stage} stage
 * @param {number} seat
 * @param {string[]} [verbs] those that the page shows
 */
export function supplies(stage, seat, verbs = Object.keys(weapons)) {
  const explorer = stage.explorers[seat - 1];
  const held = Object.entries(weapons).filter(([verb]) => verbs.includes(verb) && inPlay(stage, verb));
  const mortal = held.some(([verb]) => verb === "shoot") || stage.things.some(({ kind }) => kind === "minotaur");
  /** @type {(icon: string, name: string, count?: number) => HTMLElement} */
  const item = (icon, name, count) => {
    const words = t(`board.labyrinth.${name}`);
    const label = h("span", { class: "visually-hidden" }, count === undefined ? `, ${words}` : `, ${words}: `);
    return h("span", { class: count === 0 ? `${name} none` : name, title: words }, glyph(icon), label, count);
  };
  const hurt = explorer.wounded && explorer.lives > 0;
  // A carrier is not safe in a hospital, and a wounded player carries nothing.
  const state =
    (explorer.carrying && item("treasure", "carries")) ||
    (hurt && item("wounds", "hurt")) ||
    (explorer.inHospital && explorer.lives > 0 && item("hospital", "sheltered"));
  return h(
    "span",
    { class: "supplies" },
    mortal && !stage.carefree && item("life", "lives", explorer.lives),
    held.map(([verb, name]) => item(verb, name, explorer[name])),
    state,
  );
}

/**
 * Why a player is not up and about, in a word.
 * @param {import("./stage.js").Explorer} explorer
 */
export function plight({ lives, down, stuck, skipped }) {
  const word = lives === 0 ? "out" : (down && "down") || ((stuck || skipped) && "stuck");
  return word && t(`board.labyrinth.${word}`);
}

/**
 * A verb's icon. A weapon that spends no move has a flash.
 * @param {Stage} stage
 * @param {string} verb
 */
export function verbGlyph({ house }, verb) {
  return inline(figure(verb), Boolean(house.quick) && verb in weapons && figure("quick", "translate(22 -4) scale(.7)"));
}

/**
 * What the button to pass says where a pass may move the player on.
 * @param {"pit" | "river"} by
 */
export function rideLabel(by) {
  return [glyph(by === "pit" ? "pit" : "ride"), t(`board.labyrinth.ride.${by}`)];
}

/** @type {Record<string, string>} the icons of the replies that have none of their own name */
const replyIcons = {
  passed: "yes",
  "outer-wall": "outer",
  escaped: "exit",
  miss: "no",
  hit: "bump",
  "hit minotaur": "slain",
  built: "yes",
  "not-built": "no",
  blown: "yes",
  "not-blown": "no",
};

/** @param {string} reply as a record writes it */
export function replyGlyph(reply) {
  const [word] = reply.split(/,| \d/);
  return glyph(replyIcons[word] ?? word);
}

/**
 * A player's last move and its reply at a glance. The log has them in words.
 * @param {import("../board.js").Entry | undefined} entry
 */
export function heard(entry) {
  if (!entry?.reply) return null;
  const [verb, dir] = entry.action.split(" ");
  return h(
    "small",
    { title: entry.text, "aria-hidden": true },
    verb !== "go" && glyph(dir ? verb : "ride"),
    dir && arrow(/** @type {Dir} */ (dir)),
    replyGlyph(entry.reply),
  );
}
