// The table page. Each part, and each file in addons/, is a function of the table and the page.

import { embedded, find } from "../lib/dom.js";
import about from "./about.js";
import absent from "./absent.js";
import actions from "./actions.js";
import alerts from "./alerts.js";
import board from "./board.js";
import clock from "./clock.js";
import lobby from "./lobby.js";
import result from "./result.js";
import seats from "./seats.js";
import status from "./status.js";
import { Table } from "./table.js";

/**
 * The places that a part may append to, and what the server knows of the game.
 * @typedef {object} Page
 * @property {HTMLElement} notices slips of paper above the board
 * @property {HTMLElement} stage holds the board, which is in place before any add-on runs
 * @property {HTMLElement} buttons the row under the board
 * @property {HTMLElement} afterwards the row of buttons in the card that shows the result
 * @property {HTMLElement} panels sections under the buttons
 * @property {string} board the name of the board's module and element
 * @property {number} die the faces of the game's die, or 0
 * @property {string[]} options the keys of the game's settings
 * @property {string[]} levels of bots
 */

/** @typedef {(table: Table, page: Page) => void} Part */

const data = embedded("data");
const table = new Table(data.table);

/** @type {Page} */
const page = {
  notices: find("#notices"),
  stage: find("#stage"),
  buttons: find("#buttons"),
  afterwards: find("#afterwards"),
  panels: find("#panels"),
  board: data.board,
  die: data.die,
  options: data.options,
  levels: data.levels,
};

for (const part of [status, clock, seats, lobby, actions, absent, result, about]) part(table, page);
await board(table, page);
// After the board, so that a screen reader tells the move before it calls the next player.
alerts(table, page);

// An add-on that fails must not take the game, or another add-on, with it.
for (const name of data.addons) {
  await import(`./addons/${name}.js`).then((addon) => addon.default(table, page)).catch(reportError);
}
