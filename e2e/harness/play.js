// Plays games through the boards, as a person would. The moves themselves are a bot's.

import { execFileSync } from "node:child_process";
import { binary } from "./build.js";
import { api, expect, expectSeq } from "./index.js";

/** The id of the table that a page shows. */
export function tableOf(page) {
  return page.url().match(/\/t\/(\w+)/)[1];
}

/** What a bot would play in the seat to move. */
export async function advice(page, level = "normal") {
  const path = `/tables/${tableOf(page)}`;
  const [view, { turn }] = await Promise.all([api(page, "GET", `${path}/record`), api(page, "GET", path)]);
  return botMove(view, turn, level);
}

function botMove(view, turn, level) {
  const input = view.replace(/^moves:$/m, `seat: ${turn}\nmoves:`).replace(/^result: open$/m, "your-move");
  return execFileSync(binary, ["bot", "--level", level, "--think", "2ms", "--seed", "1"], { input }).toString().trim();
}

/** Makes a move with the board's buttons: by touch on a phone, else by mouse. */
export async function press(page, action) {
  const touch = page.viewportSize().width < 600;
  const control = (key) => `#stage button[data-key="${key}"]`;
  const has = (selector) => page.evaluate((selector) => document.querySelector(selector) !== null, selector);
  const push = (key) => (touch ? page.tap(control(key)) : page.click(control(key)));
  const choose = async (key) => {
    await page.waitForSelector(control(key));
    if (!(await has(`${control(key)}[aria-pressed=true]`))) await push(key);
  };

  const [, subject, dir, extra] = action.match(/^(.+) (up|right|down|left)(.*)$/) ?? [];
  if (!dir) return push(action);
  if (await has("roaches-board")) {
    await choose(`piece ${subject}`);
    await push(dir);
    // A faint, a spray or a birth is asked about first.
    if (extra || (await has("#stage .answers"))) await push(action);
    return;
  }
  if (subject !== "go") await choose(subject);
  await push(dir);
}

/** Makes the next move on whichever page has the turn, and waits until all show it. Returns false after the end. */
export async function playOne(...pages) {
  const { status, seq, turn } = await api(pages[0], "GET", `/tables/${tableOf(pages[0])}`);
  if (status === "over") return false;
  await expectSeq(seq, ...pages);
  const mover = await pageOf(turn, pages);
  await press(mover, await advice(mover));
  await expectSeq(seq + 1, ...pages);
  return true;
}

/** Plays a game between people to its end. */
export async function playOut(...pages) {
  while (await playOne(...pages));
  for (const page of pages) await expect(page.locator("#result")).toBeVisible();
}

async function pageOf(seat, pages) {
  const seats = await Promise.all(pages.map((page) => page.locator("#table").getAttribute("data-mine")));
  return pages[seats.indexOf(String(seat))];
}

/**
 * Plays against bots until the result is shown, or for so many moves. It takes a page or a tab of another engine,
 * and asks the server through it, so that a service worker may answer.
 */
export async function playAgainstBots(page, moves = Infinity) {
  await page.waitForFunction(() => document.querySelector("#stage button[data-key], #result:not([hidden])") !== null);
  await page.evaluate(turnOffAutoPass);
  for (let made = 0; made < moves; made++) {
    await page.waitForFunction(isOverOrMyTurn);
    const { status, seq, turn, view } = await page.evaluate(readTable);
    if (status === "over") return page.waitForSelector("#result");
    await press(page, botMove(view, turn, "normal"));
    await page.waitForFunction((seq) => document.querySelector("#table").dataset.seq !== seq, seq);
  }
}

// These run in the page.

/** For a tab of another engine, which is no `visitor`. */
function turnOffAutoPass() {
  document.querySelector("button.auto-pass[aria-pressed=true]")?.click();
}

function isOverOrMyTurn() {
  const { status, turn, mine } = document.querySelector("#table").dataset;
  return status === "over" || (status === "playing" && turn === mine);
}

async function readTable() {
  const shown = { ...document.querySelector("#table").dataset };
  const record = await fetch(`${location.pathname}/record`);
  return { ...shown, view: await record.text() };
}
