// What each picture shows. A picture's function plays up to some screens, and returns them from left to right.

import { api, expect, expectSeq, sitDown } from "../harness/index.js";
import { playAgainstBots, tableOf } from "../harness/play.js";

const maze = `+---+---+---+---+
|     A     | 1 |
+   +---+   +   +
|   |
+   +   +---+   +
| 2       R | K |
+---+---+---+---+`;

// From a1 past the arsenal into a pit, and from the other pit back to the arsenal: two pieces that can be joined.
const roundTrip = ["up", "right", "down", "right", "down", "right", "up", "up", "up", "up", "right"];

/** The Adventure's first level with more in it than walls. */
const shownLevel = 5;

/** The screen once it has come to rest, with no note floating over it. */
async function screen(page) {
  await page.waitForLoadState("networkidle");
  await page.waitForFunction(() => document.querySelector("#toasts > *, #stamps > *") === null);
  return page.screenshot({ animations: "disabled" });
}

async function walk(page, id, dirs) {
  let { seq } = await api(page, "GET", `/tables/${id}`);
  for (const dir of dirs) await api(page, "POST", `/tables/${id}/moves`, { seq: seq++, action: `go ${dir}` });
  return seq;
}

async function firstPage({ visitor }) {
  const page = await visitor("desktop");
  await page.setViewportSize({ width: 1280, height: 1000 });
  await page.goto("");
  return [await screen(page)];
}

async function roaches({ visitor }) {
  const page = await visitor("desktop");
  await sitDown({ game: "roaches", seats: 2, bots: { 2: "normal" } }, page);
  await playAgainstBots(page, 8);
  await expect(page.locator("#table")).toHaveAttribute("data-turn", "1");
  await page.mouse.move(0, 0);
  return [await screen(page)];
}

/** Plays by the hints, to the end or until the record matches. Unlike a bot, they keep to what a level has taught. */
async function followHints(page, enough) {
  const path = `/tables/${tableOf(page)}`;
  for (let state = await api(page, "GET", path); state.status !== "over"; ) {
    const { action } = await api(page, "POST", `${path}/hint`);
    state = await api(page, "POST", `${path}/moves`, { seq: state.seq, action });
    if (enough?.test(await api(page, "GET", `${path}/record`))) return expectSeq(state.seq, page);
  }
}

async function adventure({ visitor }) {
  const page = await visitor("phone");
  const begin = async (button) => {
    const left = page.url();
    await page.tap(button);
    await page.waitForURL((url) => url.href !== left);
  };
  await page.goto("");
  await begin("#go-on");
  for (let level = 1; level < shownLevel; level++) {
    await followHints(page);
    await begin("#onward");
  }
  await page.waitForSelector("map-notebook");
  await followHints(page, /treasure\n.*passed\n/s);
  const level = await screen(page);
  await followHints(page);
  await page.waitForSelector("#onward");
  const stars = await screen(page);
  await page.goto("adventure");
  return [await screen(page), level, stars];
}

async function notebook({ visitor }) {
  const page = await visitor("desktop");
  const id = await sitDown({ game: "labyrinth", help: "scribe", settings: { maze, starts: "a1" } }, page);
  await expectSeq(await walk(page, id, roundTrip), page);
  await page.locator("map-notebook .tray button").first().press("Enter");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
  return [await screen(page)];
}

async function phone({ visitor, names }) {
  const page = await visitor("phone");
  // A phone has a voice, and a browser without a screen has none.
  await page.addInitScript(() => {
    speechSynthesis.speak = (utterance) => utterance.onstart?.();
  });
  const plan = { game: "labyrinth", players: names, help: "paper", settings: { maze, starts: "a1 d2" } };
  const { id } = await api(page, "POST", "/tables", plan);
  await page.goto(`phone/${id}`);
  const advice = await screen(page);
  await page.tap("#lay button");
  await expect(page.locator("#host")).toHaveAttribute("data-seq", String(await walk(page, id, ["down", "up"])));
  return [advice, await screen(page)];
}

export const pictures = { "first-page": firstPage, roaches, adventure, notebook, phone };
