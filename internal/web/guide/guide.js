// A guided first game: the real board, with a coach above it.

import { request } from "../lib/api.js";
import { embedded, find } from "../lib/dom.js";
import { lang } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";
import { newsSince, soundMove, soundSwitch, soundWin } from "../table/heard.js";

/** @typedef {{scene: import("../boards/board.js").Scene<unknown> & {board: string}, actions: string[]}} Frame */
/** @typedef {{frames: Frame[], tip: string, example?: string}} Step */

/** The time between the rival's moves. A long run of them goes faster. */
const pauseMs = 800;
const longestWaitMs = 2400;
const answerMs = 6000;

const { game, rival = "" } = find("#guide").dataset;
const path = `/guide/${game}?lang=${lang}`;
const seats = [{ bot: "" }, { bot: rival }];

/** @type {Step} */
const first = embedded("data");
const name = first.frames[0].scene.board;
await import(`../boards/${name}/board.js`);

const board = /** @type {HTMLElement & {state: Frame & {seats: typeof seats}, refused: () => void}} */ (
  document.createElement(`${name}-board`)
);
Object.assign(board, { surprise: async () => first.example });

/** @param {Step} step */
async function show({ frames, tip }) {
  const pause = Math.min(pauseMs, longestWaitMs / frames.length);
  for (const [i, frame] of frames.entries()) {
    if (i > 0) await new Promise((resolve) => setTimeout(resolve, pause));
    const { scene } = frame;
    const before = board.state?.scene ?? scene;
    board.state = { ...frame, seats };
    for (const move of newsSince(scene, before.seq)) soundMove(move, move.seat === scene.seat);
    if (!before.over && scene.winner === scene.seat) soundWin();
  }
  find("#tip").textContent = tip;
  if (!board.state.scene.over) return;
  find("#afterwards").hidden = false;
  find("#afterwards .primary").focus();
}

/**
 * The page's address holds the learner's progress, so a reload goes on from there.
 * @param {(progress: URLSearchParams) => void} change
 */
async function advance(change) {
  const progress = new URLSearchParams(location.search);
  change(progress);
  const body = { maze: progress.get("maze") ?? "", moves: progress.getAll("move") };
  try {
    const step = await request("POST", path, body, { timeoutMs: answerMs });
    history.replaceState(null, "", `?${progress}`);
    await show(step);
  } catch (error) {
    complain(error);
    board.refused();
  }
}

board.addEventListener("play", (event) => {
  advance((progress) => progress.append("move", /** @type {CustomEvent} */ (event).detail.action));
});
board.addEventListener("drawn", (event) => {
  advance((progress) => progress.set("maze", /** @type {CustomEvent} */ (event).detail.drawing));
});

find("#guide header").append(soundSwitch());
find("#stage").append(board);
await show(first);
