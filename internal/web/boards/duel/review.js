// A step of Duel: each maze as it is, and as its walker knew it.

import { h } from "../../lib/dom.js";
import { avatar } from "../../lib/faces.js";
import { pair } from "../../review/pair.js";
import { Drawing, parseCell } from "../drawing.js";
import { drawingWords, pawn } from "../maze.js";
import { sheet, whole } from "../paper.js";
import { walked } from "./board.js";

/** @type {import("../../review/page.js").Pictures} */
export default function pictures({ scene }, _seat, seats) {
  /** @type {import("./board.js").Walk[]} */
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
      h("h2", { class: "walker", translate: "no" }, avatar(i + 1, seats[i].bot), scene.players[i]),
      pair(i + 1, picture(walk.truth), picture("")),
    ];
  });
}
