// The bots as people meet them: a portrait, a name, and the level in words.

import { h, svg, token } from "./dom.js";
import { t } from "./i18n.js";

/** @type {(level: string) => string} the head of the level's family, such as "Mouse" */
export const botName = (level) => t(`bot.${level}.name`);

/** @type {(level: string) => string} such as "gentle bot" */
export const botTitle = (level) => t(`bot.${level}.title`);

/**
 * A level's portrait, hidden from screen readers. Its scarf has the colour of the `data-seat` around it.
 * @param {string} level
 */
export function face(level) {
  const href = new URL(`../art/faces.svg#${level}`, import.meta.url).href;
  return svg("svg", { class: "face", "aria-hidden": true }, svg("use", { href }));
}

/**
 * What stands for a seat: its token, or its bot's portrait with the number in a corner.
 * @param {number} seat
 * @param {string} [level] of the bot that plays it
 */
export function avatar(seat, level) {
  return level ? h("span", { class: "avatar", "data-seat": seat }, face(level), h("span", {}, seat)) : token(seat);
}

/**
 * Such as "Mouse, gentle bot".
 * @param {string} level
 */
export function introduce(level) {
  return `${botName(level)}, ${botTitle(level)}`;
}

/**
 * Radio buttons that choose a level by its portrait.
 * @param {object} choice
 * @param {string} choice.name of the buttons, which no other group on the page has
 * @param {string} choice.label
 * @param {string[]} choice.levels
 * @param {string} choice.chosen
 * @param {(level: string) => void} choose
 */
export function facePicker({ name, label, levels, chosen }, choose) {
  const tile = (/** @type {string} */ level) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name,
        value: level,
        checked: level === chosen,
        "data-key": `${name} ${level}`,
        onchange: () => choose(level),
      }),
      face(level),
      h("b", {}, botName(level)),
      " ",
      h("small", {}, botTitle(level)),
    );
  return h("div", { class: "faces", role: "radiogroup", "aria-label": label }, levels.map(tile));
}
