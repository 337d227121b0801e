// A guided first game: the real board, with a coach above it.

import { ApiError } from "../lib/api.js";
import { embedded, find } from "../lib/dom.js";
import { lang } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";

/** @typedef {{scene: {board: string, over: boolean}, actions: string[]}} Frame */
/** @typedef {{frames: Frame[], tip: string, example?: string}} Step */
/** @typedef {{maze: string, moves: string[]}} Progress */

/** The time between the rival's moves. A long run of them goes faster. */
const pauseMs = 800;
const longestWaitMs = 2400;

/** @type {Step} */
const first = embedded("data");
const name = first.frames[0].scene.board;
await import(`../boards/${name}.js`);

const board = /** @type {HTMLElement & {state: Frame}} */ (document.createElement(`${name}-board`));
Object.assign(board, { surprise: async () => first.example });

/** @type {Progress} */
let progress = { maze: "", moves: [] };

/** @param {Step} step */
async function show({ frames, tip }) {
  const pause = Math.min(pauseMs, longestWaitMs / frames.length);
  for (const [i, frame] of frames.entries()) {
    if (i > 0) await new Promise((resolve) => setTimeout(resolve, pause));
    board.state = frame;
  }
  find("#tip").textContent = tip;
  if (!board.state.scene.over) return;
  find("#afterwards").hidden = false;
  find("#afterwards button").focus();
}

/** @param {Progress} next */
async function advance(next) {
  try {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(next) };
    const response = await fetch(`${location.pathname}?lang=${lang}`, request);
    const answer = await response.json();
    if (!response.ok) throw new ApiError(response.status, answer);
    progress = next;
    await show(answer);
  } catch (error) {
    complain(error instanceof ApiError ? error : new ApiError(0, {}));
    board.state = { ...board.state }; // unlocks the board
  }
}

board.addEventListener("play", (event) => {
  advance({ ...progress, moves: [...progress.moves, /** @type {CustomEvent} */ (event).detail.action] });
});
board.addEventListener("drawn", (event) => {
  advance({ ...progress, maze: /** @type {CustomEvent} */ (event).detail.drawing });
});

find("#stage").append(board);
await show(first);
