// A press makes the move that was meant: in any keyboard layout, wherever the focus is, and on a slow line.

import { api, expect, expectSeq, expectSound, sitDown, test } from "./harness/index.js";
import { maze } from "./harness/mazes.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const played = async (page, id) => (await api(page, "GET", `/tables/${id}/record`)).match(/(?<=^1 ).+(?=:)/gm);

/** For each shortcut, the place of its key and what that key types. */
const layouts = {
  QWERTY: { undo: ["KeyZ", "z"], redo: ["KeyY", "y"], two: ["Digit2", "2"], hide: ["KeyH", "h"] },
  QWERTZ: { undo: ["KeyY", "z"], redo: ["KeyZ", "y"], two: ["Digit2", "2"], hide: ["KeyH", "h"] },
  AZERTY: { undo: ["KeyW", "z"], redo: ["KeyY", "y"], two: ["Digit2", "é"], hide: ["KeyH", "h"] },
  Russian: { undo: ["KeyZ", "я"], redo: ["KeyY", "н"], two: ["Digit2", "2"], hide: ["KeyH", "р"] },
};
const ctrl = 2;

/** Playwright's own keyboard is always QWERTY. */
async function strike(page, [code, key], modifiers = 0) {
  const keyboard = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"]) {
    await keyboard.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
  }
}

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Lets no move reach the server until all these keys are pressed. */
async function typeAhead(page, keys, refusal) {
  let typed;
  await page.unrouteAll();
  // A page whose socket is not open sends its moves as requests, which can be held up.
  await page.evaluate(() => Object.defineProperty(WebSocket.prototype, "readyState", { value: WebSocket.CONNECTING }));
  await page.route("**/moves", async (route) => {
    const answer = refusal;
    refusal = undefined;
    await typed;
    await (answer ? route.fulfill(answer) : route.continue());
  });
  typed = type(page, ...keys);
  await typed;
}

const labyrinth = { game: "labyrinth", settings: { maze, starts: "a2" } };

test("digits choose a verb wherever arrows play, and no arrow walks in its place", async ({ visitor }) => {
  const page = await visitor({ name: "Ann", routed: true });
  const id = await sitDown(labyrinth, page);
  await page.locator("button.sound").click();
  await type(page, "2", "ArrowUp");
  await expectSeq(1, page);

  await typeAhead(page, ["ArrowLeft", "2"]);
  await expectSeq(2, page);
  await type(page, "ArrowDown");
  await expectSeq(3, page);

  await type(page, "2", "ArrowUp");
  await expectSeq(4, page);

  await type(page, "2", "ArrowUp");
  await expect(page.locator(".aside-note")).toHaveText("“Shoot” cannot be done now. Choose something else.");
  await type(page, "1", "ArrowDown");
  await expectSeq(5, page);
  expect(await played(page, id)).toEqual(["shoot up", "go left", "shoot down", "shoot up", "go down"]);
});

test("Labyrinth's and the notebook's shortcuts work in every layout", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  await sitDown({ ...labyrinth, help: "paper" }, page);
  await page.locator(".leaf > .sheet").press("Shift+ArrowUp");
  await type(page, "Escape");
  for (const { undo, redo, two } of Object.values(layouts)) {
    await strike(page, undo, ctrl);
    await expect(button(page, "Undo")).toBeDisabled();
    await strike(page, redo, ctrl);
    await expect(button(page, "Undo")).toBeEnabled();
    await strike(page, two);
    await expect(button(page, "Shoot")).toHaveAttribute("aria-pressed", "true");
    await type(page, "Escape");
    await expect(button(page, "Shoot")).toHaveAttribute("aria-pressed", "false");
  }
});

test("the editor undoes in every layout, with the focus outside it too", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  await sitDown({ game: "duel", seats: 2, draw: true, bots: { 2: "easy" } }, page);
  await button(page, "Surprise me").click();
  await expect(button(page, "Undo")).toBeEnabled();
  for (const { undo, redo } of Object.values(layouts)) {
    await strike(page, undo, ctrl);
    await expect(button(page, "Undo")).toBeDisabled();
    await strike(page, redo, ctrl);
    await expect(button(page, "Undo")).toBeEnabled();
  }
});

test("the phone's verbs and a real die take AZERTY's digits", async ({ visitor }) => {
  const page = await visitor({ name: "Ann", routed: true });
  const hosted = await api(page, "POST", "/tables", { ...labyrinth, players: ["Ann"], help: "paper" });
  await page.goto(`phone/${hosted.id}`);
  await page.locator("#lay button").click();
  await typeAhead(page, ["ArrowLeft", "3"]);
  await expect(button(page, "Build up")).toBeEnabled();
  await strike(page, layouts.AZERTY.two);
  await expect(button(page, "Shoot up")).toBeVisible();

  const { id } = await api(page, "POST", "/tables", { game: "roaches", players: ["Ann", "Boris"], realDice: true });
  await page.goto(`t/${id}`);
  await expect(page.locator("#die")).toBeVisible();
  await strike(page, layouts.AZERTY.two);
  await expect.poll(async () => (await api(page, "GET", `/tables/${id}`)).dice).toBe(2);
});

test("a host hides the maze in every layout", async ({ visitor }) => {
  const page = await visitor({ name: "Host" });
  const { id } = await api(page, "POST", "/designs/labyrinth/tables", { fields: { maze }, sitters: ["friend"] });
  await page.goto(`t/${id}`);
  await expect(page.locator(".veil")).toBeVisible();
  await expect(page.locator("#table")).toHaveAttribute("data-veil", "on"); // as at any table that waits
  for (const [i, { hide }] of Object.values(layouts).entries()) {
    await strike(page, hide);
    await expect(page.locator("#table")).toHaveAttribute("data-veil", i % 2 ? "on" : "off");
  }
});

test("Duel's steps wait their turn on a slow line, and stop at a wall or a refusal", async ({ visitor }) => {
  const page = await visitor({ name: "Ann", routed: true });
  const drawing = `+---+---+---+
|           |
+   +   +   +
|         K |
+   +   +   +
| S         |
+---+---+---+`;
  const id = await sitDown({ game: "duel", settings: { "maze 1": drawing } }, page);
  await expect(page.locator(".compass")).toBeVisible();
  await typeAhead(page, ["ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowDown"]);
  await expectSeq(5, page);

  await typeAhead(page, ["ArrowRight", "ArrowDown"], { status: 429, json: { detail: "Too fast" } });
  await expect(page.locator("#toasts")).toHaveText("Too fast");
  await type(page, "ArrowLeft");
  await expectSeq(6, page);
  expect(await played(page, id)).toEqual(["go up", "go up", "go right", "go right", "go up", "go left"]);
});

test("Hint answers while a tenant must flee", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const settings = {
    kitchen: "a1-c3",
    husband: "e1",
    wife: "e2",
    "mother-in-law": "e3",
    roaches: "a1 a1 a2 a2 a2 a2 a3 a3 a3 a3 b3",
    flat: `+---+---+---+---+---+
|                   |
+   +   +   +   +   +
|         O         |
+   +   +   +   +   +
|                   |
+---+---+---+---+---+`,
  };
  const plan = { game: "roaches", players: ["Ann"], bots: { 2: "easy" }, realDice: true, settings };
  const { id } = await api(page, "POST", "/tables", plan);
  const roll = (seq, dice) => api(page, "POST", `/tables/${id}/dice`, { seq, dice });
  await page.goto(`t/${id}`);
  await expect(page.locator("#ask-hint")).toBeDisabled();
  await roll(0, 3);
  await api(page, "POST", `/tables/${id}/moves`, { seq: 0, action: "mother-in-law left" });
  await roll(1, 1);
  await expectSeq(2, page);
  await roll(2, 1);
  expect((await api(page, "GET", `/tables/${id}`)).actions).not.toContain("pass");
  await page.locator("#ask-hint").click();
  await expectSound(page);
  await page.locator("#hint button").click();
  await expectSeq(3, page);
});
