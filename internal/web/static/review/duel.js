// A step of Duel: each maze as it is, and as its walker knew it.

import { Drawing, parseCell } from "../boards/drawing.js";
import { walked } from "../boards/duel.js";
import { drawingWords, pawn } from "../boards/maze.js";
import { sheet, whole } from "../boards/paper.js";
import { h, token } from "../lib/dom.js";
import { pair } from "./pair.js";

/** @type {import("./page.js").Pictures} */
export default function pictures({ scene }) {
  /** @type {import("../boards/duel.js").Walk[]} */
  const walks = scene.stage.walks;
  return walks.map((walk, i) => {
    const picture = (/** @type {string} */ truth) => {
      const drawing = Drawing.parse(truth || walk.known);
      const options = { label: `${scene.players[i]}: ${walk.at}`, rulers: true };
      return [
        sheet(whole(drawing), options, walked({ ...walk, truth }), pawn(i + 1, parseCell(walk.at))),
        drawingWords(drawing),
      ];
    };
    return [
      h("h2", { class: "walker" }, token(i + 1), scene.players[i]),
      pair(i + 1, picture(walk.truth), picture("")),
    ];
  });
}
