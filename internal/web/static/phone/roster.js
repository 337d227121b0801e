// Every player's lives and supplies.

import { glyph } from "../boards/icons.js";
import { h, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { nameOf } from "../table/state.js";

/** @typedef {import("../boards/labyrinth.js").Stage} Stage */

const icons = /** @type {const} */ ([
  ["lives", "life"],
  ["bullets", "shoot"],
  ["sacks", "build"],
  ["grenades", "blow"],
]);

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function supplies({ explorers, carrier }, seat) {
  /** @type {(icon: string, name: string, count?: number) => HTMLElement} */
  const item = (icon, name, count) => {
    const words = t(`board.labyrinth.${name}`);
    return h("span", { title: words }, glyph(icon), h("span", { class: "visually-hidden" }, ` ${words} `), count);
  };
  return h(
    "span",
    { class: "supplies" },
    carrier === seat && item("treasure", "carries"),
    icons.map(([name, icon]) => item(icon, name, explorers[seat - 1][name])),
  );
}

/** @param {import("../table/state.js").State} state */
export function roster(state) {
  /** @type {Stage} */
  const stage = state.scene.stage;
  return stage.explorers.map(({ lives, down }, i) => {
    const seat = i + 1;
    const remark = lives === 0 ? t("board.labyrinth.out") : down && t("board.labyrinth.down");
    return h(
      "li",
      { "data-seat": seat, "aria-current": seat === state.turn },
      token(seat),
      h("span", { class: "who" }, h("b", {}, nameOf(state, seat)), " ", remark && h("small", {}, remark)),
      supplies(stage, seat),
    );
  });
}
