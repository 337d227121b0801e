// The table page. Each part, and each add-on, is a function of the table and the page.

import { embedded, find } from "../lib/dom.js";
import about from "./about.js";
import absent from "./absent.js";
import actions from "./actions.js";
import alerts from "./alerts.js";
import board from "./board.js";
import clock from "./clock.js";
import lobby from "./lobby.js";
import notices from "./notices.js";
import result from "./result.js";
import screen from "./screen.js";
import seats from "./seats.js";
import status from "./status.js";
import { Table } from "./table.js";

/**
 * The places that a part may append to, and what the server knows of the game.
 * @typedef {object} Page
 * @property {HTMLElement} notices slips of paper above the board
 * @property {HTMLElement} stage holds the board, which is in place before any add-on runs
 * @property {HTMLElement} buttons the row under the board, or on a small screen in the menu
 * @property {HTMLElement} earned what the game has brought, under the verdict in the card that shows the result
 * @property {HTMLElement} afterwards the buttons that are folded away in that card; result.js has `lead` for the main one
 * @property {HTMLElement} panels sections after the buttons
 * @property {string} board the name of the board's module and element
 * @property {number} die the faces of the game's die, or 0
 * @property {string[]} options the keys of the game's settings
 * @property {string[]} levels of bots
 * @property {string[]} helps the kinds of help with the map
 * @property {number} botPatience the moves for each seat after which bots agree to a draw
 * @property {"closed" | "joining"} [notebook] for a learner, set by an inset's script: it begins closed, or only joins
 */

/** @typedef {(table: Table, page: Page) => void} Part */

const data = embedded("data");
const table = new Table(data.table);

/** @type {Page} */
const page = {
  notices: find("#notices"),
  stage: find("#stage"),
  buttons: find("#buttons"),
  earned: find("#earned"),
  afterwards: find("#afterwards"),
  panels: find("#panels"),
  board: data.board,
  die: data.die,
  options: data.options,
  levels: data.levels,
  helps: data.helps,
  botPatience: data.botPatience,
};

for (const part of [status, clock, seats, lobby, actions, absent, notices, result, about]) part(table, page);
await board(table, page);
screen(table, page);
// After the board, so that a screen reader tells the move before it calls the next player.
alerts(table, page);

// An add-on that fails must not take the game, or another add-on, with it.
for (const file of data.addons) {
  await import(`../${file}`).then((addon) => addon.default(table, page)).catch(reportError);
}
