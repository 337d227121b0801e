// The table page around the board.

import { readFile } from "node:fs/promises";
import { button, confirm, openMenu } from "./harness/buttons.js";
import { api, expect, expectSeq, expectSound, expectUntranslated, sitDown, test } from "./harness/index.js";
import { press, tableOf } from "./harness/play.js";

const labyrinth = { game: "labyrinth", preset: "traditional" };

test("one click starts a game against the computer", async ({ visitor }) => {
  const page = await visitor({ size: "phone" });
  await page.goto("");
  await page.getByRole("article", { name: "Labyrinth" }).getByText("Mouse, gentle bot").click();
  await expect(page).toHaveTitle(/Your turn/);
  await page.locator(".compass").waitFor();
  await page.keyboard.press("ArrowUp");
  await expect(page.locator("#stage .log")).toContainText("Mouse");
});

test("a spoken code leads to the table, and looking takes no seat", async ({ visitor }) => {
  const ann = await visitor({ name: "<b>Ann</b>", size: "phone" });
  const id = await sitDown({ ...labyrinth, seats: 3 }, ann);
  await expect(ann.locator("#code")).toHaveText(/^\d{3} \d{3} \d{3}$/);
  await expectSound(ann);

  const boris = await visitor({ lang: "ru", size: "phone" });
  await boris.goto("");
  await boris.getByRole("textbox", { name: "Код" }).fill("12");
  await button(boris, "Войти").click();
  await expect(boris.getByRole("alert")).toContainText("482 915 307");
  await boris.getByRole("textbox", { name: "Код" }).fill(await ann.locator("#code").innerText());
  await button(boris, "Войти").click();
  await expect(boris.locator("#company")).toContainText("<b>Ann</b>");
  await expectSound(boris);
  expect((await api(ann, "GET", `/tables/${id}`)).seats.map((seat) => seat.name)).toEqual(["<b>Ann</b>", "", ""]);

  for (const left of [1, 0]) {
    await button(ann, "Seat a bot").first().click();
    await button(ann.getByRole("dialog"), "Seat a bot").click();
    await expect(button(ann, "Seat a bot")).toHaveCount(left);
  }
  await expect(boris.locator("#status")).toHaveText("Вы зритель. Ходит <b>Ann</b>");
  await expect(boris.locator("#stage .caption")).toBeVisible();
  await expect(boris.locator(".compass")).toHaveCount(0);
});

test("the title, a sound and a screen reader announce the turn", async ({ visitor }) => {
  const [ann, boris] = [await visitor({ name: "Ann" }), await visitor({ name: "Boris" })];
  await boris.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await sitDown(labyrinth, ann, boris);
  await expect(boris).toHaveTitle("Labyrinth · Igroteka");
  await boris.locator("h1").click();
  await press(ann, "pass");
  await expect(boris).toHaveTitle(/^● Your turn/);
  await expect(boris.getByRole("log")).toContainText(/Ann passes.*Your turn/);
  expect(await boris.evaluate("notes")).toBe(2);

  await button(boris, "Sound is on").click();
  await press(boris, "pass");
  await press(ann, "pass");
  await expectSeq(3, boris);
  expect(await boris.evaluate("notes")).toBe(2);
});

test("a bot answers the offer of a draw", async ({ visitor }) => {
  const ann = await visitor({ name: "Ann", size: "phone" });
  await sitDown({ game: "duel", seats: 2, bots: { 2: "easy" } }, ann);
  await openMenu(ann);
  await button(ann, "Offer a draw").click();
  await expect(ann.locator("#notices")).toContainText(
    "The computer declines. It agrees to a draw after 30 moves each.",
  );
});

test("the move limit is counted down once it is near", async ({ visitor }) => {
  const ann = await visitor({ name: "Ann", size: "phone" });
  await sitDown({ ...labyrinth, settings: { limit: "21" } }, ann);
  await expect(ann.locator(".compass")).toBeVisible();
  await expect(ann.locator("#notices")).not.toContainText("left");
  await press(ann, "pass");
  await expect(ann.locator("#notices")).toContainText("20 moves are left.");
});

test("names are kept from a translator, inside sentences too", async ({ visitor }) => {
  const [vera, boris] = [await visitor({ name: "Вера" }), await visitor({ name: "Boris" })];
  await sitDown(labyrinth, vera, boris);
  await press(vera, "pass");
  await press(boris, "pass");
  await expectSeq(2, boris);
  await expectUntranslated(boris, "Вера", "Boris");
});

test("a draw is offered and agreed", async ({ visitor }) => {
  const [ann, boris] = [await visitor({ name: "Ann" }), await visitor({ name: "Boris" })];
  await sitDown({ game: "roaches" }, ann, boris);
  await button(boris, "Offer a draw").click();
  await expect(boris.locator("#notices")).toContainText("You have offered a draw.");
  await button(ann, "Agree to a draw").click();
  await expect(boris.locator("#verdict")).toHaveText("A draw, by agreement.");
  await expect(boris.locator("#verdict")).toBeFocused();
});

test("a player who is out keeps watching, and sees no maze", async ({ visitor }) => {
  const pages = [await visitor({ name: "Ann" }), await visitor({ name: "Boris" }), await visitor({ name: "Vera" })];
  await sitDown(labyrinth, ...pages);
  await confirm(pages[2], "Resign");
  await expectSeq(1, ...pages);
  await press(pages[0], "pass");
  await expect(pages[2].locator("#status")).toHaveText("You are out. Boris to move");
  await expect(pages[2].locator(".truth")).toHaveCount(0);
  await confirm(pages[1], "Resign");
  await expect(pages[2].locator(".truth")).toBeVisible();
  await expect(pages[0].locator("#verdict")).toHaveText("You win!");
});

test("a finished game is stepped through, downloaded and opened again", async ({ visitor }) => {
  const ann = await visitor({ name: "Ann", size: "phone" });
  await sitDown(labyrinth, ann);
  for (const [i, action] of ["pass", "pass"].entries()) {
    await press(ann, action);
    await expectSeq(i + 1, ann);
  }
  await openMenu(ann);
  await confirm(ann, "Resign");
  await expect(ann.locator("#verdict")).toHaveText("Better luck next time!");
  await expect(ann.locator("#result :is(button, .button):visible")).toHaveText(["Play again", "Review", ""]);
  expect(await ann.evaluate(() => document.documentElement.scrollHeight - innerHeight), "scrolling").toBe(0);
  await button(ann, "More").tap();
  const [download] = await Promise.all([ann.waitForEvent("download"), ann.getByText("Download").click()]);
  expect(download.suggestedFilename()).toMatch(/^labyrinth-[\d-]+\.txt$/);
  const record = await readFile(await download.path(), "utf8");

  const boris = await visitor();
  await boris.goto("open");
  await boris.getByLabel("Or paste its text").fill(record.replace("1 pass", "1 fly"));
  await button(boris, "Open").click();
  await expect(boris.getByRole("alert")).toContainText(`Line ${record.split("\n").indexOf("1 pass") + 1}: `);
  await boris.getByLabel("Choose a file").setInputFiles(await download.path());
  const log = boris.locator("#stage .log li");
  await expect(log).toHaveCount(3);
  expect(await api(boris, "GET", `/tables/${tableOf(boris)}/record`)).toBe(record);
  await button(boris, "More").click();
  for (const [name, moves] of [
    ["To the start", 0],
    ["One move on", 1],
    ["To the end", 3],
    ["One move back", 2],
  ]) {
    await button(boris, name).click();
    await expect(log).toHaveCount(moves);
  }
});

test("the check of fair play needs no HTTPS, and notices another roll, set-up or hash", async ({ visitor }) => {
  const [ann, boris] = [await visitor({ name: "Ann", routed: true }), await visitor({ name: "Boris" })];
  await ann.addInitScript(() => delete Crypto.prototype.subtle);
  const id = await sitDown({ game: "roaches" }, ann, boris);
  await press(ann, "pass");
  await confirm(boris, "Resign");
  await expect(ann.locator("#fairness")).toHaveAttribute("data-verdict", "fair");

  const record = await api(ann, "GET", `/tables/${id}/record`);
  const otherRoll = record.replace(/dice (\d)/, (_, roll) => `dice ${(roll % 6) + 1}`);
  for (const body of [otherRoll, record.replace("rules: master", "rules: classic")]) {
    await ann.route("**/record", (route) => route.fulfill({ body }), { times: 1 });
    await ann.reload();
    await expect(ann.locator("#fairness")).toHaveAttribute("data-verdict", "broken");
  }
  await ann.evaluate((id) => localStorage.setItem("igroteka.commitments", JSON.stringify([[id, "0"]])), id);
  await ann.reload();
  await expect(ann.locator("#fairness[data-verdict=broken]")).toBeVisible();
});
