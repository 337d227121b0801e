// The board of a game that has none of its own: a button for each action, and the log.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { Board } from "../board.js";

/** @typedef {{dice: number, choices: {action: string, label: string}[]}} Stage */

/** @extends {Board<Stage>} */
class PlainBoard extends Board {
  draw() {
    const { dice, choices } = this.stage;
    return [
      dice > 0 && h("p", { class: "note" }, t("board.dice", { Roll: dice })),
      h(
        "div",
        { class: "row" },
        choices.map(({ action, label }) => h("button", { ...this.plays(action, action), "data-focus": true }, label)),
      ),
      this.log(),
    ];
  }
}

customElements.define("plain-board", PlainBoard);
