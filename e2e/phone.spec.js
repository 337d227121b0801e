import { openMenu } from "./harness/buttons.js";
import { everyRule } from "./harness/house.js";
import { api, expect, expectLight, expectSeq, expectSound, expectUntranslated, test } from "./harness/index.js";
import { maze } from "./harness/mazes.js";
import { advice, press } from "./harness/play.js";

const voices = [
  { name: "far", lang: "en-US", localService: false, default: true },
  { name: "near", lang: "en-GB", localService: true, default: false },
  { name: "близкий", lang: "ru_RU", localService: true, default: false },
];

const button = (page, name) => page.getByRole("button", { name, exact: true });
const said = (page) => page.evaluate(() => window.said.splice(0).join(" "));
const reply = (page) => page.locator(".news.near");

/** A phone whose speech and wake lock are recorded, since a headless browser has neither. */
async function phone(visitor, { speaks = voices, ...options } = {}) {
  const page = await visitor({ name: "Owner", size: "phone", ...options });
  await page.addInitScript((known) => {
    Object.assign(window, { said: [], locks: [], SpeechSynthesisUtterance: class extends String {} });
    speechSynthesis.getVoices = () => known;
    speechSynthesis.speak = (utterance) => {
      if (utterance.length > 0) window.said.push(String(utterance));
      window.speaker = utterance.voice?.name ?? utterance.lang;
      utterance.onstart();
      utterance.onend();
    };
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
      window.locks.push(lock);
      return lock;
    };
  }, speaks);
  return page;
}

async function host(page, plan = {}) {
  const settings = { maze, starts: "a2 a1" };
  const table = { game: "labyrinth", players: ["Ann", "Boris"], help: "paper", settings, ...plan };
  const { id } = await api(page, "POST", "/tables", table);
  await page.goto(`phone/${id}`);
  await page.locator("#lay button").click();
  return id;
}

/** Taps an arrow, and waits for the reply. */
async function move(page, name) {
  const seq = await page.locator("#host").getAttribute("data-seq");
  await button(page, name).tap();
  await expect(page.locator("#host")).not.toHaveAttribute("data-seq", seq);
}

function lockAndUnlock(page) {
  return page.evaluate(() => {
    for (const lock of window.locks) lock.release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

test("twins at one phone are seated, and told apart", async ({ visitor }) => {
  const page = await phone(visitor, { lang: "ru", name: undefined });
  await page.goto("phone");
  await page.getByRole("textbox", { name: "Игрок 1" }).fill("Аня");
  await page.getByRole("textbox", { name: "Игрок 2" }).fill("аня");
  await button(page, "Начать игру").tap();
  await expect(page.locator("#roster b")).toHaveText(["Аня", "аня (2)"]);
});

test("a family sets a game up in Russian, and finds it again @app", async ({ visitor }) => {
  const page = await phone(visitor, { lang: "ru", name: undefined });
  await page.goto("phone");
  await page.getByRole("textbox", { name: "Игрок 1" }).fill("Аня");
  await page.getByRole("textbox", { name: "Игрок 2" }).fill("<b>Боря");
  await button(page, "Добавить игрока").tap();
  await button(page, "На месте 3 играет бот").tap();
  await expectSound(page);
  await button(page, "Начать игру").tap();

  await button(page, "Готово").tap();
  await expect.poll(() => page.evaluate(() => window.said.join(" "))).toMatch(/^Лабиринт \d на \d.* Ходит Аня\.$/);
  expect(await page.evaluate(() => window.speaker)).toBe("близкий");
  await move(page, "Пропуск");
  await expectSound(page);
  await expectLight(page);
  await expect(page.locator("#tools")).toBeInViewport({ ratio: 1 });

  await page.goto("");
  await page.locator(".my-games a").tap();
  await expect(page.getByRole("heading", { name: "Ходит <b>Боря" })).toBeVisible();
  await expect(reply(page)).toHaveText("Аня пропускает ход.");
  await expect(page.locator("#lay")).toBeHidden();

  await page.goto("phone");
  await expect(page.locator(".my-games a")).toContainText("Аня, <b>Боря, Мышка");
  await expect(page.getByRole("textbox", { name: "Игрок 1" })).toHaveValue("Аня");
});

test("a family changes a preset's house rules, keeps them, and plays by them @app", async ({ visitor }) => {
  const page = await phone(visitor, { name: undefined });
  await page.goto("phone");
  await page.getByRole("radio", { name: "Terra Incognita" }).check();
  await page.locator(".house summary").tap();
  await page.getByRole("checkbox", { name: "Quick weapons" }).uncheck();
  await page.getByRole("combobox", { name: "Swamps" }).selectOption("2");
  await page.reload();
  await expect(page.getByRole("radio", { name: "Terra Incognita" })).toBeChecked();
  await page.locator(".house summary").tap();
  await button(page, "Keep these rules").tap();
  await button(page, "Keep").tap();
  await expect(page.getByRole("radio", { name: "Our rules" })).toBeChecked();
  await expectSound(page);

  await page.getByRole("radio", { name: "Traditional 5×5" }).check();
  await expect(page.locator(".house summary")).toHaveText("House rules none");
  await page.getByRole("radio", { name: "Our rules" }).check();
  await button(page, "Start the game").tap();
  await expect(page.locator("#brief")).toContainText("2 swamps");
  await page.locator("#in-force summary").tap();
  await expect(page.locator('#house [data-rule="wounds"]')).toBeVisible();
  await expect(page.locator('#house [data-rule="quick"]')).toHaveCount(0);
  await expectSound(page);
});

test("the host tells of the house rules' things, and takes back a missed turn", async ({ visitor }) => {
  const page = await phone(visitor);
  await host(page, { settings: everyRule });
  await expect
    .poll(() => said(page))
    .toContain("1 hospital, 1 false treasure, 1 swamp, the Minotaur, 2 exits. House rules. Bullets: 9.");
  await expect(button(page, "Build")).toHaveCount(0);
  await move(page, "Go down");
  await move(page, "Go up");
  await said(page);
  await move(page, "Go down");
  expect(await said(page)).toContain("Boris misses a turn in the swamp. Ann, your turn.");
  await button(page, "Shoot").tap();
  await move(page, "Shoot up");
  expect(await said(page)).toBe("Ann shoots up. A miss. Ann, it is still your move.");
  await move(page, "Jump in");
  await expect(reply(page)).toContainText("Ann passes and drops down the pit. A pit! It leads to the next one.");

  for (const seq of ["4", "3", "2"]) {
    await page.locator("#undo").tap();
    await page.getByRole("dialog").locator(".primary").tap();
    await expect(page.locator("#host")).toHaveAttribute("data-seq", seq);
  }
  await expect(page.locator("#roster li").nth(1)).toContainText("stuck");
  await expect(button(page, "Pass")).toBeVisible();
});

test("the host speaks, takes a move back, and reveals the maze at the end @app", async ({ visitor }) => {
  const page = await phone(visitor);
  const id = await host(page);
  await expect.poll(() => said(page)).toBe("The maze is 3 by 3, 1 arsenal. Ann, your turn.");

  await button(page, "Go left").dblclick();
  await expect(reply(page).locator("strong")).toHaveText("A wall.");
  await expect(button(page, "Go left")).toBeEnabled();
  expect(await said(page), "a double tap is one move").toBe("Ann goes left. A wall. Boris, your turn.");
  expect(await page.evaluate(() => window.speaker)).toBe("near");
  await button(page, "Say it again").tap();
  expect(await said(page)).toBe("Ann goes left. A wall. Boris, your turn.");

  await button(page, "Take back").tap();
  await button(page, "Cancel").tap();
  await button(page, "Take back").tap();
  await expect(page.getByRole("dialog")).toContainText("Ann goes left.");
  await expectUntranslated(page, "Ann", "Boris");
  await button(page, "We all agree").tap();
  await expect.poll(() => said(page)).toBe("The move is taken back. Ann, your turn.");

  await button(page, "Voice is on").tap();
  await move(page, "Go right");
  await expect(page.locator("#roster li").first()).toContainText("has a treasure");
  expect(await said(page)).toBe("");
  await button(page, "Voice is off").tap();
  for (const name of ["Pass", "Go right", "Pass", "Go right"]) await move(page, name);
  expect(await said(page)).toMatch(/Ann carries the treasure out and wins!$/);
  expect(await page.evaluate(() => window.locks.map((lock) => lock.released))).toEqual([true]);

  await page.getByRole("link", { name: "Reveal the maze" }).tap();
  await expect(page.locator(".truth .sheet")).toBeVisible();
  await expect(page.locator("#review")).toBeVisible();
  await page.locator("#rematch").tap();
  await expect(page.locator("#lay")).toBeVisible();
  expect(page.url()).not.toContain(id);
});

test("the host counts down to the move limit once it is near", async ({ visitor }) => {
  const page = await phone(visitor);
  await host(page, { settings: { maze, starts: "a2 a1", limit: "41" } });
  await expect(page.locator("#notices")).not.toContainText("left");
  await move(page, "Pass");
  await expect(page.getByText("40 moves are left for all players together.")).toBeInViewport();
});

test("by keyboard and with no voice, a player's moves are read again", async ({ visitor }) => {
  const page = await phone(visitor, { size: "desktop", speaks: voices.slice(2) });
  await host(page, { players: ["Mr. A", "Boris"] });
  await expect(page.locator("#voiceless")).toBeVisible();
  const keys = ["ArrowLeft", "ArrowUp", "2 ArrowDown"];
  for (const [i, chord] of keys.entries()) {
    await expect(button(page, "Pass")).toBeEnabled();
    for (const key of chord.split(" ")) await page.keyboard.press(key);
    await expect(page.locator("#host")).toHaveAttribute("data-seq", String(i + 1));
  }
  await page.reload();
  await button(page, "Read my moves again").press("Enter");
  const step = page.locator("#reader .step");
  await expect(step).toContainText("Boris goes up.");
  await button(page, "1 Mr. A").press("Enter");
  await expect(step).toContainText("Move 1 of 2");
  await expect(step.locator("strong")).toHaveText("A wall.");
  await button(page, "Next").press("Enter");
  await expect(step).toContainText("Mr. A shoots down. A miss.");
  await page.keyboard.press("ArrowUp");
  await expectSound(page);
  await page.keyboard.press("Escape");
  await expect(page.locator("#host")).toHaveAttribute("data-seq", "3");
  expect(await said(page)).toBe("");
});

const android = ["", "rup", "eng-USA-default", "rus-RUS-f00"].map((lang) => ({ name: lang, lang, localService: true }));

for (const [browser, lang, speaks, speaker] of [
  ["tags its voices in three letters", "en", android, "eng-USA-default"],
  ["tags its voices in three letters", "ru", android, "rus-RUS-f00"],
  ["lists no voices", "ru", [], "ru"],
]) {
  test(`a browser that ${browser} speaks ${lang}`, async ({ visitor }) => {
    const page = await phone(visitor, { lang, speaks });
    await host(page);
    await expect.poll(() => said(page)).toContain("Ann");
    expect(await page.evaluate(() => window.speaker)).toBe(speaker);
    await expect(page.locator("#voiceless")).toBeHidden();
  });
}

test("a browser that lists no voices and stays silent is said to have none", async ({ visitor }) => {
  const page = await phone(visitor, { speaks: [] });
  await page.addInitScript(() => Object.assign(speechSynthesis, { speak() {} }));
  await host(page);
  await expect(button(page, "No voice")).toBeVisible();
});

test("moves are read on aloud, the arrows keep their bearing, and the screen stays on", async ({ visitor }) => {
  const page = await phone(visitor);
  await host(page, { players: ["Ann"], settings: { maze, starts: "a2" } });
  for (const name of ["Go left", "Go up"]) await move(page, name);
  await button(page, "Read my moves again").tap();
  await said(page);
  await button(page, "Read on").tap();
  await expect(page.locator("#reader .step")).toContainText("Move 2 of 2");
  expect(await said(page)).toBe("Move 1. Ann goes left. A wall. Move 2. Ann goes up. The way is clear.");
  await button(page, "Close").tap();

  await lockAndUnlock(page);
  await expect.poll(() => page.evaluate(() => window.locks.map((lock) => lock.released))).toEqual([true, false]);
  await expect(page.locator("#sleepy")).toBeHidden();
  await page.evaluate(() => delete Navigator.prototype.wakeLock);
  await lockAndUnlock(page);
  await expect(page.locator("#sleepy")).toContainText("Turn off auto-lock");

  // At 90 degrees, the phone's top edge is on the page's left.
  const screenOrientation = { type: "landscapePrimary", angle: 90 };
  const turned = { width: 740, height: 360, deviceScaleFactor: 1, mobile: true, screenOrientation };
  await (await page.context().newCDPSession(page)).send("Emulation.setDeviceMetricsOverride", turned);
  await expect(page.locator(".rose")).toHaveCSS("rotate", "-90deg");
  const [up, down] = [await button(page, "Go up").boundingBox(), await button(page, "Go down").boundingBox()];
  expect(up.x).toBeLessThan(down.x);
  expect(up.y).toBeCloseTo(down.y, 0);
});

test("a cover hides each player's maze in Duel @app", async ({ visitor }) => {
  const page = await phone(visitor);
  // Notes every frame in which a board shows for a seat whose player has not lifted the cover.
  await page.addInitScript(() => {
    window.leaks = 0;
    const seat = () => document.querySelector("#table")?.dataset.mine;
    let holder;
    const lifted = (event) => {
      if (event.target.closest("#cover button")) holder = seat();
    };
    addEventListener("click", lifted, true);
    requestAnimationFrame(function look() {
      const shown = document.querySelector("duel-board")?.checkVisibility({ visibilityProperty: true });
      if (shown && holder !== seat()) window.leaks++;
      requestAnimationFrame(look);
    });
  });
  await page.goto("phone");
  await page.getByRole("radio", { name: /^Duel/ }).check();
  await button(page, "Start the game").tap();
  for (const name of ["Player 1", "Player 2"]) {
    await button(page, `I am ${name}: show me`).tap();
    await button(page, "Done").tap();
  }
  await expect(page.locator("#cover")).toContainText("Player 1");
  await page.keyboard.press("ArrowUp");
  await expectSound(page);
  await button(page, "I am Player 1: show me").press("Enter");
  await expectSeq(0, page);
  await press(page, "pass");
  await expect(page.locator("#cover")).toContainText("Player 1 passes.");
  await expect(page.locator("#stage")).toBeHidden();
  expect(await page.evaluate(() => window.leaks)).toBe(0);

  await page.reload();
  await button(page, "I am Player 2: show me").tap();
  await lockAndUnlock(page);
  await expect(page.locator("#stage")).toBeHidden();
  await openMenu(page);
  await button(page, "Take back").tap();
  await button(page, "We all agree").tap();
  await expect(button(page, "I am Player 1: show me")).toBeVisible();
  expect(await page.evaluate(() => window.leaks)).toBe(0);
});

test("a real die is tapped or typed in, for a bot too, and a slip is taken back", async ({ visitor }) => {
  const page = await phone(visitor, { lang: "ru" });
  await page.goto("phone");
  await page.getByRole("radio", { name: /^Тараканы/ }).check();
  await button(page, "На месте 2 играет бот").tap();
  await page.getByRole("checkbox", { name: /настоящий кубик/ }).check();
  await button(page, "Начать игру").tap();
  await expect(page.locator("#die")).toBeInViewport({ ratio: 1 });
  await expectSound(page);

  await button(page, "6").tap();
  await openMenu(page);
  await button(page, "Отменить ход").tap();
  await expect(page.getByRole("dialog")).toContainText("Бросок: 6.");
  await button(page, "Все согласны").tap();
  await expect(page.locator("#die")).toContainText("Игрок 1, бросайте кубик");
  await page.keyboard.press("2");
  await expect(page.locator("#die")).toBeHidden();
  await press(page, await advice(page));
  await expect(page.locator("#die")).toContainText("Мышка");
  await button(page, "3").tap();
  await expectSeq(2, page);
  const record = await (await page.request.get(`${page.url()}/record`)).text();
  expect(record.match(/^dice \d$/gm)).toEqual(["dice 2", "dice 3"]);
});
