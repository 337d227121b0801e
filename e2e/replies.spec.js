// A reply is seen and heard, and nobody waits for what they need not.

import { api, expect, expectSeq, expectSound, Server, sitDown, test } from "./harness/index.js";
import { maze } from "./harness/mazes.js";
import { press } from "./harness/play.js";

const labyrinth = { game: "labyrinth", settings: { maze, starts: "a2" } };

/** Notes all that the page plays, says, stamps and shakes in `window.felt`. */
function recordSenses() {
  const felt = { notes: 0, said: [], stamps: 0, jolts: 0 };
  Object.assign(window, { felt, SpeechSynthesisUtterance: class extends String {} });
  AudioContext.prototype.resume = async () => {};
  OscillatorNode.prototype.start = () => felt.notes++;
  OscillatorNode.prototype.stop = () => {};
  Element.prototype.animate = () => felt.jolts++;
  speechSynthesis.getVoices = () => [{ lang: "ru-RU" }];
  speechSynthesis.speak = (utterance) => {
    if (utterance.length > 0) felt.said.push(String(utterance));
    utterance.onend();
  };
  new MutationObserver((changes) => {
    felt.stamps += changes.filter(({ target, addedNodes }) => target.id === "stamps" && addedNodes.length).length;
  }).observe(document, { childList: true, subtree: true });
}

const felt = (page) => page.evaluate(() => window.felt);

test("a reply is seen, heard and, on request, spoken, until sound is turned off", async ({ visitor }) => {
  const page = await visitor({ name: "Аня", lang: "ru", reducedMotion: "no-preference" });
  await page.addInitScript(recordSenses);
  await sitDown(labyrinth, page);
  await page.locator("button.voice").waitFor({ state: "attached" });
  await press(page, "go left");
  await expect.poll(() => felt(page)).toEqual({ notes: 1, said: [], stamps: 1, jolts: 1 });

  await page.locator("button.voice").click();
  await page.reload();
  await expect(page.locator("button.voice")).toHaveAttribute("aria-pressed", "true");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await press(page, "go left");
  const heard = { notes: 1, said: ["Аня идёт влево. Стенка."], stamps: 1, jolts: 0 };
  await expect.poll(() => felt(page)).toEqual(heard);

  await page.locator("button.sound").click();
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => felt(page)).toEqual({ ...heard, stamps: 2 });
  await expectSound(page);
});

test("a guide and the phone that hosts have the table's sounds", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  await page.addInitScript(recordSenses);
  const notes = async () => (await felt(page)).notes;
  await page.goto("guide/labyrinth");
  await press(page, "go up");
  await expect.poll(notes).toBeGreaterThan(0);

  const { id } = await api(page, "POST", "/tables", { ...labyrinth, players: ["Ann"], help: "paper" });
  await page.goto(`phone/${id}`);
  await page.locator("#lay[open]").waitFor();
  await api(page, "POST", `/tables/${id}/moves`, { seq: 0, action: "go left" });
  await expect.poll(notes).toBe(1);
});

test("a hint is spoken with its reason", async ({ visitor }) => {
  const page = await visitor({ name: "Аня", lang: "ru" });
  await page.addInitScript(recordSenses);
  await sitDown({ game: "labyrinth", seats: 2, bots: { 2: "easy" } }, page);
  await page.locator("button.voice").click();
  await page.locator("#ask-hint").click();
  await expect.poll(async () => (await felt(page)).said.at(-1)).toMatch(/^Подсказка: .* может быть, это клад\.$/);
});

test("a tap on the board skips the bots' pause", async ({ visitor }) => {
  const slow = await Server.start("--bot-pause", "1h");
  try {
    const page = await visitor({ name: "Ann", size: "phone", baseURL: slow.url });
    const { id } = await api(page, "POST", "/tables", { game: "labyrinth", seats: 3, bots: { 2: "easy", 3: "easy" } });
    await page.goto(`t/${id}`);
    await page.locator("button.voice").waitFor({ state: "attached" });
    await press(page, "pass");
    await expectSeq(1, page);
    await expect(page.getByText("Tap the board to skip the wait")).toBeVisible();
    await page.locator("#stage .sheet").first().tap();
    await expect(page.locator("#table")).toHaveAttribute("data-turn", "1");
    await expect(page.locator("#hurry")).toBeHidden();
  } finally {
    await slow.stop();
  }
});

/** Opens Roaches on one device, where the mother-in-law has rolled a 6 and can only faint. Its clock is the test's. */
async function rollSix(page, settings) {
  const plan = { game: "roaches", players: ["Ann", "Boris"], realDice: true, settings };
  const { id } = await api(page, "POST", "/tables", plan);
  await page.goto(`t/${id}`);
  await page.locator("button.voice").waitFor({ state: "attached" });
  await api(page, "POST", `/tables/${id}/dice`, { seq: 0, dice: 6 });
  return id;
}

test("a roll that leaves only a faint is passed, unless the player would rather choose", async ({ visitor }) => {
  const page = await visitor({ name: "Ann", autoPass: true });
  const prompt = page.locator(".prompt");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const expectToWait = async () => {
    await expect(prompt).toContainText("Faint or pass.");
    await page.clock.runFor(3000);
    await expectSeq(0, page);
  };

  const id = await rollSix(page);
  await expect(prompt).toContainText("Any run faints. Passing…");
  await page.clock.runFor(3000);
  await expectSeq(1, page);
  await api(page, "POST", `/tables/${id}/undo`, { seq: 1 });
  await expectToWait();

  await rollSix(page);
  await expect(prompt).toContainText("Passing…");
  await page.keyboard.press("Tab");
  await expectToWait();

  await rollSix(page, { roaches: "a1 h2" }); // she would crush the roach as she faints
  await expectToWait();

  await page.locator("button.auto-pass").click();
  await rollSix(page);
  await expectToWait();
});
