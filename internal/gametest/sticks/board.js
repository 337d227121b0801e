// The imports are those of web/boards/sticks/board.js, which is where this is served.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { Board } from "../board.js";

/** @extends {Board<{heap: number}>} */
class SticksBoard extends Board {
  draw() {
    const take = (/** @type {number} */ n) =>
      h("button", this.plays(`take-${n}`, `take ${n}`), t("board.sticks.take", { Sticks: n }));
    return [
      h("p", { class: "note" }, t("board.sticks.heap", { Heap: this.stage.heap })),
      this.playing && h("div", { class: "row" }, take(1), take(2)),
      this.log(),
    ];
  }
}

customElements.define("sticks-board", SticksBoard);
