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
  const input = view.replace(/^moves:$/m, `seat: ${turn}\nmoves:`).replace(/^result: open$/m, "your-move");
  return execFileSync(binary, ["bot", "--level", level, "--think", "2ms", "--seed", "1"], { input }).toString().trim();
}

/** Makes a move with the board's buttons: by touch on a phone, else by mouse. */
export async function press(page, action) {
  const touch = page.viewportSize().width < 600;
  const control = (key) => page.locator(`#stage button[data-key="${key}"]`);
  const push = (key) => (touch ? control(key).tap() : control(key).click());
  const choose = async (key) => (await control(key).getAttribute("aria-pressed")) === "true" || push(key);

  const [, subject, dir, extra] = action.match(/^(.+) (up|right|down|left)(.*)$/) ?? [];
  if (!dir) return push(action);
  if (await page.locator("roaches-board").count()) {
    await choose(`piece ${subject}`);
    await push(dir);
    // A faint, a spray or a birth is asked about first.
    if (extra || (await page.locator("#stage .answers").count())) await push(action);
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

export async function pageOf(seat, pages) {
  const seats = await Promise.all(pages.map((page) => page.locator("#table").getAttribute("data-mine")));
  return pages[seats.indexOf(String(seat))];
}
