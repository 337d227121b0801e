// The three tenants in all their moods, and the roaches.

import { svg } from "../../lib/dom.js";
import { art, figure, oval } from "../icons.js";

/** @typedef {import("../icons.js").Strokes} Strokes */
/** @typedef {"calm" | "fainted" | "fleeing" | "raging" | "happy"} Mood */

const shoulders = "M-15 19C-15 6 15 6 15 19z";
const head = oval(0, -2, 11, 11.5);

/**
 * What lies behind each tenant's face, and what lies over it.
 * @type {Record<string, {behind: Strokes, over: Strokes}>}
 */
const looks = {
  husband: {
    behind: [
      ["white", shoulders],
      ["stripes", "M-11 13h22M-13 16.7h26"],
      ["skin", oval(-11.5, -1, 2.5) + oval(11.5, -1, 2.5)],
    ],
    over: [
      ["blue", "M-12-8C-14-21 12-22 12-9zM-13-8Q2-12 17-7Q4-5-13-8z"],
      ["black", "M0 1.5C-4-1-7 4-10 3C-7 7-2 5 0 3.5C2 5 7 7 10 3C7 4 4-1 0 1.5z"],
    ],
  },
  wife: {
    behind: [
      ["ginger", "M0-17C-15-17-13-2-17 6Q-16 13-7 10H7Q16 13 17 6C13-2 15-17 0-17z"],
      ["pink", shoulders],
      ["white", oval(-5, 12, 1.8) + oval(0, 13.5, 1.8) + oval(5, 12, 1.8)],
    ],
    over: [
      ["ginger", "M-12-3C-14-19 14-19 12-3Q5-5 2-11Q-3-5-12-3z"],
      ["red", "M8-14l-5-5v9zM8-14l7-3-1 9z"],
      ["blush", oval(-7, 2.5, 2.2) + oval(7, 2.5, 2.2)],
    ],
  },
  "mother-in-law": {
    behind: [
      ["violet", "M-18 19C-18 4 18 4 18 19z"],
      ["gold", oval(0, 14, 2.6)],
      ["silver", oval(0, -16, 6, 4.5)],
      ["line", "M-10-20l5 3M10-20l-5 3"],
    ],
    over: [
      ["silver", "M-11 0C-18-1-16-9-11-9C-10-16-2-16 0-13C2-16 10-16 11-9C16-9 18-1 11 0Q10-8 0-9Q-10-8-11 0z"],
      ["white", oval(-5, -2, 4.3) + oval(5, -2, 4.3)],
    ],
  },
};

const eyes = oval(-4.7, -2.3, 0.9) + oval(4.7, -2.3, 0.9);

/** @type {Record<Mood, Strokes>} */
const faces = {
  calm: [
    ["black", eyes],
    ["line", "M-3 5.5q3 2 6 0"],
  ],
  happy: [
    ["line", "M-7-1.5q2.3-3 4.6 0M7-1.5q-2.3-3-4.6 0"],
    ["red", "M-4 4.5h8q-4 6-8 0z"],
  ],
  fainted: [["line", "M-7-4.5l4.5 4.5m0-4.5l-4.5 4.5M7-4.5l-4.5 4.5m0-4.5l4.5 4.5M-4 6.5q2-2 4 0t4 0"]],
  fleeing: [
    ["black", eyes + oval(0, 5.5, 2.4, 3)],
    ["sky", "M17-17q-6 7-1 8t1-8zM-17-15q6 7 1 8t-1-8z"],
    ["pencil", "M-23 1h6M-24 7h6M17 1h6M18 7h6"],
  ],
  raging: [
    ["black", eyes],
    ["line heavy", "M-9-8l7 4M9-8l-7 4"],
    ["white", "M-5 4h10v3.5h-10z"],
    ["gold", "M-17-21l-5 8h4l-2 7 7-9h-4l3-6zM17-21l5 8h-4l2 7-7-9h4l-3-6z"],
  ],
};

/**
 * @param {string} piece
 * @param {Mood} [mood]
 */
export function tenant(piece, mood = "calm") {
  const { behind, over } = looks[piece];
  const body = art([...behind, [mood === "raging" ? "flushed" : "skin", head], ...over, ...faces[mood]]);
  return svg("g", {}, svg("g", { class: `tenant ${mood}` }, body), mood === "fainted" && stars());
}

/** What one sees in a faint. */
function stars() {
  const circling = [0, 120, 240].map((turn) => figure("star", `rotate(${turn}) translate(0 -19) scale(.32)`));
  return svg("g", { class: "stars" }, circling);
}

/**
 * A roach that faces up.
 * @param {string} [transform]
 * @param {boolean} [onItsBack]
 */
export function roach(transform, onItsBack = false) {
  const legs = "M-4-5l-6-3-2-4M4-5l6-3 2-4M-5 1l-7 0-4 4M5 1l7 0 4 4M-5 6l-6 4-1 8M5 6l6 4 1 8";
  return art(
    [
      ["pencil", `${legs}M-1-11C-2-19-8-21-15-19M1-11C2-19 8-21 15-19`],
      ["shell-dark", oval(0, -9.5, 3.4, 3)],
      [onItsBack ? "tan" : "shell", "M0-7C-9-7-8 12 0 16C8 12 9-7 0-7z"],
      ["shell-dark", "M-5.5-3C-6-10 6-10 5.5-3Q0-1-5.5-3z"],
      ["line", onItsBack ? "M-5 2h10M-5 6h10M-4 10h8" : "M0-2V15"],
      ["gleam", "M-3.3 1q-.5 4 .6 7"],
    ],
    transform,
  );
}

/** Where each roach of a stack sits, and how large it is, by the stack's size. */
const huddles = [
  ["rotate(25) scale(.92)"],
  ["translate(-7 -3) rotate(-20) scale(.68)", "translate(7 2) rotate(30) scale(.68)"],
  [
    "translate(-9 -5) rotate(-35) scale(.6)",
    "translate(7 -7) rotate(35) scale(.6)",
    "translate(-3 8) rotate(250) scale(.6)",
  ],
];

/**
 * The roaches on one cell, with their number where there are several.
 * @param {number} count
 * @param {boolean} [fainted] whether the top one lies on its back
 */
export function stack(count, fainted = false) {
  const beneath = ["translate(8 7) rotate(140) scale(.6)", "rotate(80) scale(.6)"].slice(0, Math.max(0, count - 3));
  const spots = [...beneath, ...huddles[Math.min(count, 3) - 1]];
  return svg(
    "g",
    {},
    svg("circle", { class: "halo", r: 16 }),
    spots.map((spot, i) => {
      const out = fainted && i === spots.length - 1;
      return roach(out ? `${spot} rotate(180)` : spot, out);
    }),
    fainted && stars(),
    count > 1 && badge(count),
  );
}

/**
 * A number in a cell's corner.
 * @param {string | number} text
 * @param {string} [corner] a transform
 */
export function badge(text, corner = "translate(12 12)") {
  const width = String(text).length > 1 ? 24 : 17;
  const plate = svg("rect", { x: -width / 2, y: -8.5, width, height: 17, rx: 8.5 });
  return svg("g", { class: "badge", transform: corner }, plate, svg("text", {}, text));
}

/**
 * Any piece's figure.
 * @param {string} piece
 */
export function portrait(piece) {
  return piece === "roach" ? roach("rotate(25)") : tenant(piece);
}
