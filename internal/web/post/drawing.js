// Drawing a maze for a Duel by post, on the game's own board.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";
import { challenge, nameField } from "./challenge.js";

const sides = [4, 6, 8];
const usualSide = 6;
const pattern = new RegExp(`^#duel-(${sides.join("|")})-(\\d+)$`);

/** The fragment for a new Duel. It names the draft, which so outlasts a reload and Back, but not this Duel. */
export const newDuel = (side = usualSide, draft = String(Date.now())) => `#duel-${side}-${draft}`;

/** @param {string} fragment */
export const isNewDuel = (fragment) => pattern.test(fragment);

/** @param {string} fragment */
export async function beginDuel(fragment) {
  const [, side, draft] = fragment.match(pattern) ?? [];
  const name = nameField();
  const size = h(
    "select",
    {},
    sides.map((n) => h("option", { value: n, selected: n === Number(side) }, `${n}×${n}`)),
  );
  size.addEventListener("change", () => location.replace(newDuel(Number(size.value), draft)));
  return [
    h("h2", {}, t("post.duel")),
    h("div", { class: "sender" }, name.field, h("label", { class: "field" }, t("post.size"), size)),
    await drawingBoard(fragment, { cols: Number(side), rows: Number(side) }, (maze) =>
      challenge({ game: "duel", maze }, name.input.value),
    ),
  ];
}

/**
 * @param {string} id what the board keeps its draft under
 * @param {{cols: number, rows: number}} size
 * @param {(maze: string) => Promise<unknown>} handIn
 */
export async function drawingBoard(id, { cols, rows }, handIn) {
  await import("../boards/duel/board.js");
  const board = /** @type {HTMLElement & {state: object}} */ (document.createElement("duel-board"));
  const stage = { drafting: true, cols, rows, drawn: "" };
  const state = { id, scene: { players: [], seat: 1, seq: 0, log: [], stage } };
  board.state = state;
  board.addEventListener("drawn", async (event) => {
    await handIn(/** @type {CustomEvent} */ (event).detail.drawing).catch(complain);
    board.state = state; // unlocks the board
  });
  return board;
}
