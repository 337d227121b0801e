// Gives the whole screen to the board, once the lobby has gone.

import { find } from "../lib/dom.js";
import { foldRest } from "../lib/room.js";

/** @type {import("./page.js").Part} */
export default function screen(table, page) {
  const arrange = foldRest();
  table.watch(() => {
    find("#table").classList.toggle("screenful", !page.stage.hidden && Boolean(find("#lobby").hidden));
    arrange();
  });
}
