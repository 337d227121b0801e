// What the table page gains when its players share one device.

import { find } from "../lib/dom.js";
import { stayAwake } from "./awake.js";
import cover from "./cover.js";
import realDie from "./die.js";
import { undoButton } from "./undo.js";

/** @type {import("../table/page.js").Part} */
export default function sharedTable(table, page) {
  const { mine, realDice } = table.state;
  // Only in Duel does one player know what another must not.
  if (page.board === "duel" && mine.length > 1) cover(table, page);
  else find("#table").dataset.cover = "off";
  if (realDice) realDie(table, page);
  page.buttons.prepend(undoButton(table));
  page.panels.prepend(stayAwake(table));
}
