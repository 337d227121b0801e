// The pictures of levels, and their stars.

import { art, figure, inline, oval } from "../boards/icons.js";
import { roach, tenant } from "../boards/roaches/cast.js";
import { h } from "../lib/dom.js";

export const mostStars = 3;

/** @type {Record<string, (() => SVGElement | SVGElement[]) | undefined>} those that no board has an icon for */
const drawn = {
  join: () =>
    art([
      ["white", "M-17-15H3V7h-20z"],
      ["gold", "M-4-6h21v22H-4z"],
      ["line", "M-12-10v10H11v11"],
      ["black", oval(0, 0, 3)],
    ]),
  rival: () =>
    art([
      ["red", "M0 16C0 2 4 0 9 0s9 2 9 16z"],
      ["skin", oval(9, -7, 6.5)],
      ["steel", "M-18 16c0-14 4-16 9-16S0 2 0 16z"],
      ["skin", oval(-9, -7, 6.5)],
      ["line heavy", "M-9-8v.1M-5-8v.1M5-8v.1M9-8v.1"],
    ]),
  seat: () =>
    art([
      ["brown", "M-10-3h4l-4 20h-4zM10-3H6l4 20h4zM-8 7H8v3H-8z"],
      ["green", "M-16-11h32v8h-32z"],
    ]),
  roach: () => roach("rotate(25) scale(.9)"),
  breed: () => [roach("translate(-6 -1) rotate(-15) scale(.8)"), roach("translate(11 8) rotate(30) scale(.5)")],
  faint: () => tenant("wife", "fainted"),
  fear: () => tenant("husband", "fleeing"),
  rage: () => tenant("mother-in-law", "raging"),
};

/** @param {string} name a level's icon */
export function picture(name) {
  return h("span", { class: "flat-picture" }, inline(drawn[name]?.() ?? figure(name)));
}

/**
 * All the stars that a level has, with so many of them won.
 * @param {number} won
 */
export function stars(won) {
  const star = (/** @type {unknown} */ _, /** @type {number} */ i) =>
    h("span", { class: i < won ? "won" : "", style: { "--nth": i } }, inline(figure("star")));
  return h("span", { class: "level-stars" }, Array.from({ length: mostStars }, star));
}
