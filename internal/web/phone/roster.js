// Every player's lives and supplies.

import { plight, supplies } from "../boards/labyrinth/explorer.js";
import { h } from "../lib/dom.js";
import { avatarOf, nameTag } from "../table/state.js";

/** @param {import("../table/state.js").State} state */
export function roster(state) {
  /** @type {import("../boards/labyrinth/stage.js").Stage} */
  const stage = state.scene.stage;
  return stage.explorers.map((explorer, i) => {
    const seat = i + 1;
    const remark = plight(explorer);
    return h(
      "li",
      { "data-seat": seat, "aria-current": seat === state.turn },
      avatarOf(state, seat),
      h("span", { class: "who" }, nameTag(state, seat), " ", remark && h("small", {}, remark)),
      supplies(stage, seat),
    );
  });
}
