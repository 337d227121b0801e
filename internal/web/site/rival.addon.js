// Notes how a game against the computer ends, for the choice of the next opponent.

import { isCancelled } from "../table/state.js";
import { noteResult } from "./rival.js";

/** @type {import("../table/page.js").Part} */
export default function rival(table, page) {
  table.watch((state, before) => {
    // An old game that is opened again is no news.
    const justEnded = before?.status === "playing" && state.status === "over";
    if (justEnded && !state.practice && !isCancelled(state) && state.result !== "open") noteResult(state, page.levels);
  });
}
