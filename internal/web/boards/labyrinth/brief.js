// What the players were told of the maze, under the map.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { glyph } from "../icons.js";
import { counted, kindNow } from "./stage.js";

/**
 * The maze's size, and how many of each thing are still in it.
 * @param {import("./stage.js").Stage} stage
 */
export function briefLine(stage) {
  const item = (/** @type {import("./stage.js").Thing} */ { kind, count, gone = 0 }) => {
    const words = t(`board.labyrinth.brief.${kind}`);
    return h(
      "span",
      { title: `${words} ${count - gone}`, "data-kind": kind },
      glyph(kindNow(stage, kind)),
      h("span", { class: "wordy" }, words),
      count - gone,
    );
  };
  return h("p", { class: "brief" }, h("b", {}, `${stage.cols}×${stage.rows}`), counted(stage).map(item));
}
