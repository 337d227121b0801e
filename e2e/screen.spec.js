// A game is one screen: on a small phone, a tall one, one on its side, and a laptop at 200%.

import { button, openMenu } from "./harness/buttons.js";
import { everyRule } from "./harness/house.js";
import { api, expect, expectSeq, expectSound, sitDown, test } from "./harness/index.js";
import { playAgainstBots } from "./harness/play.js";

const screens = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 340 },
  { width: 683, height: 330 },
];
const longName = "Александра Константиновна Преображенская";
const threeBots = { 2: "easy", 3: "easy", 4: "easy" };
const maze = `+---+---+---+
|     1 | A |
+   +---+   +
|         K
+   +---+   +
| 2         |
+---+---+---+`;

const phone = (visitor) => visitor({ name: longName, lang: "ru", size: "phone", viewport: screens[0] });

/** Runs in the page, and lists what is wrong with the screen. */
function faults({ map, reply, controls, largest = true }) {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const box = (part) => part.getBoundingClientRect();
  const area = (part) => box(part).width * box(part).height;
  const inside = (inner, outer) =>
    ["top", "left"].every((edge) => inner[edge] > outer[edge] - 1) &&
    ["bottom", "right"].every((edge) => inner[edge] < outer[edge] + 1);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = [];

  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push(`the page is ${scrollWidth}×${scrollHeight}`);
  for (const selector of [map, reply, controls]) {
    const parts = all(selector);
    if (parts.length === 0 || !parts.every((part) => inside(box(part), screen)))
      found.push(`${selector} is not in sight`);
  }
  for (const part of all(reply)) {
    if (!all(`${reply} p`).every((line) => !part.contains(line) || inside(box(line), box(part))))
      found.push("a reply is cut");
  }
  if (largest && all(`${reply}, ${controls}`).some((part) => area(part) > area(all(map)[0]))) {
    found.push("the map is not the largest");
  }
  for (const target of all("button, a:not(.skip), summary")) {
    const { width, height } = box(target);
    if (Math.min(width, height) < 43.9) found.push(`${target.ariaLabel ?? target.textContent} is ${width}×${height}`);
  }
  return found;
}

async function expectOneScreen(page, parts) {
  for (const screen of screens) {
    await page.setViewportSize(screen);
    const look = () => page.evaluate(faults, { reply: ".caption", controls: ".controls", ...parts });
    await expect.poll(look, { message: `at ${screen.width}×${screen.height}`, timeout: 5000 }).toEqual([]);
  }
  await page.setViewportSize(screens[0]);
}

/** Strokes with a real finger, from the middle of something. */
async function swipe(page, selector, dx, dy) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (const part of [0, 0.5, 1]) {
    const touchPoints = [{ x: x + width / 2 + dx * part, y: y + height / 2 + dy * part }];
    await touch.send("Input.dispatchTouchEvent", { type: part ? "touchMove" : "touchStart", touchPoints });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const record = (page, id) => api(page, "GET", `/tables/${id}/record`);

test("Labyrinth fits with three bots, an open notebook and a hint, and the rest unfolds", async ({ visitor }) => {
  const page = await phone(visitor);
  const map = ".leaf";
  await sitDown({ game: "labyrinth", seats: 4, bots: threeBots, help: "cartographer" }, page);
  await playAgainstBots(page, 1);
  await expectOneScreen(page, { map });
  await button(page, "Тетрадь").tap();
  await expectOneScreen(page, { map });
  await button(page, "Подсказка").tap();
  await expect(page.locator("#hint")).toBeVisible();
  await expectOneScreen(page, { map, largest: false });

  await button(page, "Показать все ходы").tap();
  await expect(page.locator(".log li").first()).toBeInViewport();
  await expectSound(page);
  await button(page, "Скрыть ходы").tap();
  await expect(page.locator(".log")).toBeHidden();
  await openMenu(page);
  await expectSound(page);
  await button(page, "Предложить ничью").tap();
  await expect(page.locator("#menu")).toBeHidden();
});

test("Labyrinth fits with every house rule, at a table and on the phone that hosts", async ({ visitor }) => {
  const page = await phone(visitor);
  const players = [longName, "Боря", "Вера", "Гоша"];
  const settings = { ...everyRule, sacks: "9", starts: "c2 a1 a2 d4" };
  const moves = [
    "go up",
    "go right",
    "go down",
    "go up",
    "go left",
    "pass",
    "go down",
    "go right",
    "pass",
    "pass",
    "pass",
  ];
  for (const help of ["scribe", "paper"]) {
    const { id } = await api(page, "POST", "/tables", { game: "labyrinth", players, help, settings });
    for (const [seq, action] of moves.entries()) await api(page, "POST", `/tables/${id}/moves`, { seq, action });
    await page.goto(`t/${id}`);
    if (help === "scribe") {
      await expect(page.locator(".aside-note")).toContainText("Рана");
      await page.locator(".leaf").waitFor();
      await expectOneScreen(page, { map: ".leaf" });
      const spills = (list) => list.scrollWidth > list.clientWidth;
      expect(await page.locator(".followed .supplies").evaluate(spills), "the supplies spill").toBe(false);
    } else {
      await page.locator("#lay button").tap();
      await expectOneScreen(page, { map: ".turn", reply: ".news", controls: ".rose", largest: false });
    }
  }
});

test("a swipe walks into a pit, and the path from the start stays in sight", async ({ visitor }) => {
  const page = await phone(visitor);
  const id = await sitDown({ game: "labyrinth", help: "scribe", settings: { maze, starts: "a1" } }, page);
  await swipe(page, ".leaf", 60, 55);
  await swipe(page, ".leaf", 0, -70);
  await expectSeq(1, page);
  await swipe(page, ".leaf", 70, 10);
  await expectSeq(2, page);
  expect(await record(page, id)).toMatch(/go up: wall\n1 go right: pit/);

  const earlier = button(page, `${longName} · путь от старта`);
  for (const screen of screens) {
    await page.setViewportSize(screen);
    await expect(earlier).toBeInViewport({ ratio: 0.95 });
  }
  await expectOneScreen(page, { map: ".leaf" });
  await earlier.tap();
  await expect(button(page, "Склеить")).toBeVisible();
  await expectOneScreen(page, { map: ".leaf" });
});

test("Duel fits while it is drawn and while it is walked, and a swipe moves", async ({ visitor }) => {
  const page = await phone(visitor);
  await sitDown({ game: "duel", seats: 2, draw: true, bots: { 2: "easy" } }, page);
  await expectOneScreen(page, { map: ".easel .sheet", reply: ".verdict", controls: ".drafting .row" });

  const id = await sitDown({ game: "duel" }, page, await visitor({ name: "Боря" }));
  await swipe(page, ".mazes .sheet", -70, 0);
  await expect(page.locator(".caption .stressed")).toContainText("влево");
  expect(await record(page, id)).toContain("1 go left");
  await expectOneScreen(page, { map: ".mazes .sheet" });
});

test("Roaches fits, with a real die too, and a swipe runs the piece under it", async ({ visitor }) => {
  const page = await phone(visitor);
  const id = await sitDown({ game: "roaches", seats: 2, players: [longName, "Боря"], realDice: true }, page);
  await expectOneScreen(page, { map: ".sheet", controls: "#die" });
  await api(page, "POST", `/tables/${id}/dice`, { seq: 0, dice: 1 });
  await api(page, "POST", `/tables/${id}/moves`, { seq: 0, action: "pass" });
  await api(page, "POST", `/tables/${id}/dice`, { seq: 1, dice: 1 });
  await expect(page.locator(".prompt")).toContainText("Кто бежит?");
  await expectOneScreen(page, { map: ".sheet" });

  await swipe(page, ".ring", 0, 60);
  await expectSeq(2, page);
  expect(await record(page, id)).toContain("2 a1 down: at a2");
});

test("the phone as the host shows a person's reply and three bots' whole, to both sides", async ({ visitor }) => {
  const page = await phone(visitor);
  const { id } = await api(page, "POST", "/tables", {
    game: "labyrinth",
    seats: 4,
    players: [longName],
    bots: threeBots,
    help: "paper",
  });
  await page.goto(`phone/${id}`);
  await page.locator("#lay button").tap();
  await button(page, "Идти вверх").tap();
  await expect(page.locator(".news.near .told").nth(3)).toBeVisible();
  await expectOneScreen(page, { map: ".turn", reply: ".news", controls: ".rose", largest: false });
});
