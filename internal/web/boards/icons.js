// Small drawings. Each fills one cell, from -20 to 20, and is a list of strokes: a crayon's class and a path.

import { svg } from "../lib/dom.js";

/** @typedef {[crayon: string, path: string][]} Strokes */

/**
 * An ellipse, as path data.
 * @param {number} x
 * @param {number} y
 * @param {number} rx
 * @param {number} [ry]
 */
export function oval(x, y, rx, ry = rx) {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
}

/** @type {Record<string, Strokes>} */
const icons = {
  arrow: [["bold", "M0 14Q1 0 0-13M-10-3Q-4-8 0-14Q4-8 10-3"]],
  life: [["red", "M0 15C-22 0-16-16-6-13Q-2-12 0-7Q2-12 6-13C16-16 22 0 0 15z"]],
  go: [
    ["brown", "M-13-3C-16-18-2-20-3-4l-1 4h-8zM-12 4h8c1 9-9 9-8 0z"],
    ["brown", "M13 2C16-13 2-15 3 1l1 4h8zM12 9H4c-1 9 9 9 8 0z"],
  ],
  shoot: [
    ["steel", "M-6-3Q-6-13 0-18Q6-13 6-3z"],
    ["gold", "M-6-3H6v16H-6zM-8 13H8v4H-8z"],
  ],
  build: [
    ["tan", "M-4-8C-20 4-16 17 0 17S20 4 4-8l5-8-6 2-3-3-3 3-6-2z"],
    ["line", "M-6-8H6M-5 5l9 5M4 5l-9 5"],
  ],
  blow: [
    ["steel", "M-4-14h8v7h-8z"],
    ["green", oval(0, 5, 11, 12.5)],
    ["line", "M-10 1H10M-10 9H10M-3-7Q-7 5-3 17M3-7Q7 5 3 17"],
    ["pencil", `M4-13Q15-11 15 1${oval(-9, -13, 4)}`],
  ],
  treasure: [
    ["brown", "M-14-1h28v14h-28z"],
    ["gold", "M-14-1C-14-15 14-15 14-1z"],
    ["line", "M-8-9v22M8-9v22"],
    ["gold", "M-3-3h6v8h-6z"],
    ["spark", "M0-14v-4M-11-12l-3-3M11-12l3-3"],
  ],
  arsenal: [
    ["gold", "M-11 0v-9q3-8 6 0v9zM-3 0v-12q3-8 6 0v12zM5 0v-9q3-8 6 0v9z"],
    ["green", "M-15-2h30v16h-30z"],
    ["white", "M0 0l1.6 4h4.2l-3.4 2.8 1.3 4.2L0 8.6-3.7 11l1.3-4.2L-5.8 4h4.2z"],
  ],
  robbers: [
    ["skin", oval(0, 2, 12, 13)],
    ["red", "M-12-3C-13-18 13-18 12-3Q0-8-12-3zM11-5l8-3-3 5 3 4z"],
    ["black", "M-12-1Q0-4 12-1v5Q5 8 0 3Q-5 8-12 4z"],
    ["glint", oval(-5, 1.5, 2, 1.4) + oval(5, 1.5, 2, 1.4)],
    ["line", "M-4 10q5 3 9-1"],
  ],
  pit: [
    ["tan", oval(0, 1, 16, 13)],
    ["black", oval(0, 2, 12.5, 9.5)],
  ],
  river: [["wave", "M-14-8q4-5 7 0t7 0t7 0t7 0M-14 1q4-5 7 0t7 0t7 0t7 0M-14 10q4-5 7 0t7 0t7 0t7 0"]],
  flow: [["wave", "M0 14q-5-5 0-10t0-10v-7M-7-6l7-8 7 8M-12 12q-3-3 0-6t0-6M12 12q-3-3 0-6t0-6"]],
  mouth: [["wave", "M0 0q3-3 5 1t-4 7t-9-7t8-10t13 9t-12 14t-15-11"]],
  hospital: [
    ["white", "M-13 15V-4L0-15 13-4v19z"],
    ["red", "M-17-3L0-18 17-3l-2 3L0-12-15 0z"],
    ["green", "M-2.5-4h5v5.5H8v5H2.5V12h-5V6.5H-8v-5h5.5z"],
  ],
  "false-treasure": [
    ["steel", "M-14-1h28v14h-28zM-14-1C-14-15 14-15 14-1z"],
    ["line", "M-8-9v22M8-9v22"],
    ["red", "M-14-12l3-3L0-3l11-12 3 3L3 0l11 13-3 3L0 3l-11 13-3-3L-3 0z"],
  ],
  swamp: [
    ["green", "M-17 9C-17 2-7 4 0 3S17 3 17 9 7 16 0 16-17 15-17 9z"],
    ["pencil", "M0 8V-18M-5 9Q-6-2-10-14M5 9Q6 1 11-10"],
    ["brown", "M-2.5-13q2.5-4 5 0v8q-2.5 4-5 0zM-11.5-9q1-5 4.5-1.5l2 6q-1 5-4.5 1.5zM7-6q4-4 4.5 2L9.5 1q-4 3-4.5-2z"],
    ["line", "M-12 10h4M-3 12h6M8 10h4"],
  ],
  minotaur: [
    ["white", "M-7-10Q-14-10-15-19Q-22-4-9-3zM7-10Q14-10 15-19Q22-4 9-3z"],
    ["brown", "M-11-6Q0-17 11-6L8 9H-8z"],
    ["skin", oval(0, 8, 10, 6.5)],
    ["glint", oval(-4.5, -2, 2.4) + oval(4.5, -2, 2.4)],
    ["black", oval(-4, -2, 0.7) + oval(4, -2, 0.7) + oval(-4, 7, 1) + oval(4, 7, 1)],
    ["line", "M-8-7l6 3M8-7L2-4"],
    ["spark", "M-3 11.5a4 4 0 1 0 6 0"],
  ],
  exit: [
    ["green", "M-9 13v-19q9-14 18 0v19z"],
    ["line", "M0-13v26M4 3h1M-5 3h1"],
  ],
  start: [
    ["pencil", "M-8 15V-15"],
    ["green", "M-8-15q6-3 11 0t10 0v13q-5 3-10 0t-11 0z"],
  ],
  wall: [
    ["red", "M-16-12h32v24h-32z"],
    ["line", "M-16-4h32M-16 4h32M-5-12v8M7-12v8M-9-4v8M2-4v8M-5 4v8M7 4v8"],
  ],
  outer: [
    ["steel", "M-17 15v-28h7v6h6.5v-6h7v6H10v-6h7v28z"],
    ["line", "M-17 0h34M-17 8h34M-7 0v8M7 0v8M0-7v7M0 8v7"],
  ],
  wounds: [
    ["skin", "M-15 6L6-15c7-5 14 2 9 9L-6 15c-7 5-14-2-9-9z"],
    ["white", "M-9 0l9-9 9 9-9 9z"],
    ["red", oval(0, 0, 2.8)],
  ],
  quick: [["gold", "M5-18L-12 3h10l-4 15L12-5H2z"]],
  extra: [
    ["brown", "M-14 2C-17-13-3-15-4 1l-1 4h-8zM-13 9h8c1 9-9 9-8 0z"],
    ["green", "M6-14h5v6h6v5h-6v6H6v-6H0v-5h6z"],
  ],
  current: [["wave", "M-17-9q4-4 7 0t7 0M-17 0q4-4 7 0t7 0M-17 9q4-4 7 0t7 0M1-10L9 0 1 10M9-10L17 0 9 10"]],
  ride: [
    ["white", "M0-17L11 0H0z"],
    ["brown", "M-15 3h30l-6 8H-9z"],
    ["pencil", "M0-17V3"],
    ["wave", "M-17 14q4-5 8.5 0t8.5 0t8.5 0t8.5 0"],
  ],
  bump: [["gold", "M0-13l3 7 8-4-3 8 6 4-8 2 1 9-7-6-7 6 1-9-8-2 6-4-3-8 8 4z"]],
  star: [["gold", "M0-16l4.5 11H16L7 3l3 12-10-7-10 7 3-12-9-8h11.5z"]],
  spray: [
    ["steel", "M-8-8q6-8 12 0zM-4-17h4v5h-4z"],
    ["violet", "M-9-8H5v25H-9z"],
    ["white", "M-9 0H5v9H-9z"],
    ["pencil", "M5-15h4M13-18l3-1M13-14h4M12-10l3 2"],
  ],
  cloud: [
    ["mist", "M-10 12C-21 11-20-2-12-3C-15-15 0-19 4-11C14-16 21-4 14 1C21 9 11 17 5 12C1 18-8 17-10 12z"],
    ["line", `${oval(-6, 1, 2)}${oval(5, -3, 1.4)}${oval(4, 6, 1.7)}`],
  ],
  warning: [
    ["gold", "M0-16L17 15h-34z"],
    ["line heavy", "M0-5V5M0 10v.1"],
  ],
  yes: [["bold", "M-13 1l9 10Q2-4 14-12"]],
  no: [["bold", "M-11-11L11 11M11-11L-11 11"]],
  undo: [["bold", "M-6-13l-8 8 8 7M-13-5H3c15 0 15 18 0 18h-6"]],
  redo: [["bold", "M6-13l8 8-8 7M13-5H-3c-15 0-15 18 0 18h6"]],
};

icons.slain = [
  ...icons.minotaur.slice(0, 3),
  ["line", "M-7-5l5 5m0-5l-5 5M7-5L2 0m0-5l5 5M-4 7h.1M4 7h.1"],
  ["red", "M-2 11h6v5q-3 4-6 0z"],
];

// A house rule's icon is named by its key.
Object.assign(icons, {
  bullets: icons.shoot,
  sacks: icons.build,
  grenades: icons.blow,
  exits: icons.exit,
  hospitals: icons.hospital,
  "false-treasures": icons["false-treasure"],
  swamps: icons.swamp,
  minotaurs: icons.minotaur,
});

/**
 * Draws strokes.
 * @param {Strokes} strokes
 * @param {string} [transform]
 */
export function art(strokes, transform) {
  return svg(
    "g",
    { class: "crayons", transform },
    strokes.map(([crayon, d]) => svg("path", { class: crayon, d })),
  );
}

/**
 * An icon for a sheet.
 * @param {string} name
 * @param {string} [transform]
 */
export function figure(name, transform) {
  return art(icons[name], transform);
}

/**
 * Sets figures in a line of text, hidden from screen readers.
 * @param {...import("../lib/dom.js").Child} figures
 */
export function inline(...figures) {
  return svg("svg", { class: "glyph", viewBox: "-20 -20 40 40", "aria-hidden": true }, ...figures);
}

/**
 * An icon for a line of text.
 * @param {string} name
 */
export function glyph(name) {
  return inline(figure(name));
}

/**
 * The transform that turns a figure from facing up.
 * @param {import("./drawing.js").Dir} dir
 */
export function facing(dir) {
  return `rotate(${{ up: 0, right: 90, down: 180, left: 270 }[dir]})`;
}

/** @param {import("./drawing.js").Dir} dir */
export function arrow(dir) {
  return inline(figure("arrow", facing(dir)));
}

/**
 * A die that shows a roll, or a blank one for 0.
 * @param {number} roll
 */
export function die(roll) {
  const pairs = [
    oval(-8, 8, 2.6) + oval(8, -8, 2.6),
    oval(-8, -8, 2.6) + oval(8, 8, 2.6),
    oval(-8, 0, 2.6) + oval(8, 0, 2.6),
  ];
  return art([
    ["white", "M-11-17Q0-18 11-17q6 0 6 6Q18 0 17 11q0 6-6 6Q0 18-11 17q-6 0-6-6Q-18 0-17-11q0-6 6-6z"],
    ["black", pairs.slice(0, Math.floor(roll / 2)).join("") + (roll % 2 ? oval(0, 0, 2.6) : "")],
  ]);
}
