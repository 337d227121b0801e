// What a table does about a player who does not move, and what everybody is told of it.

import { button, confirm, openMenu } from "./harness/buttons.js";
import { api, expect, expectSeq, expectSound, expectUntranslated, sitDown, test } from "./harness/index.js";
import { press, tableOf } from "./harness/play.js";

const labyrinth = { game: "labyrinth", preset: "traditional" };

test("the owner skips an absent player and hands the seat to a bot, and the player takes it back", async ({
  visitor,
}) => {
  const [ann, boris] = [await visitor({ name: "Ann" }), await visitor({ name: "Boris" })];
  await sitDown(labyrinth, ann, boris);
  await press(ann, "pass");
  await expect(boris.locator("#absent")).toBeHidden();
  await ann.getByText("Has somebody left?").click();
  await confirm(ann, "Skip this turn");
  await expectSeq(2, ann, boris);
  await expect(boris.locator("#notices")).toContainText("your turn was skipped");
  await expect(ann.locator("#stage .log")).toContainText("The turn is skipped without waiting for Boris.");

  await confirm(ann, "Hand to a bot");
  await button(boris, "Take my seat back").click();
  await expect(ann.locator("#seats")).not.toContainText("stands in");
  await press(ann, "pass");
  await press(boris, "pass");
  await expectSeq(4, ann, boris);
});

test("timeouts are told as such, with a warning before the last", async ({ visitor }) => {
  const [ann, boris] = [await visitor({ name: "Ann", size: "phone" }), await visitor({ name: "Boris" })];
  const { id } = await api(ann, "POST", "/tables", { ...labyrinth, seats: 2, clock: 4 });
  // The clock is stopped whenever the test looks at a page.
  const order = (verb) => api(ann, "POST", `/tables/${id}/${verb}`);
  await order("pause");
  await api(boris, "POST", `/tables/${id}/join`, {});
  await Promise.all([ann, boris].map((page) => page.goto(`t/${id}`)));
  await expect(ann.getByRole("timer")).toHaveText("0:04");
  for (const [seq, warning] of [
    [1, "Your time ran out, and you lost a turn."],
    [3, "Once more, and you are out of the game."],
  ]) {
    await order("resume");
    await api(boris, "GET", `/tables/${id}?after=${seq - 1}`);
    await api(boris, "POST", `/tables/${id}/moves`, { seq, action: "pass" });
    await order("pause");
    await expect(ann.locator("#notices")).toContainText(warning);
  }
  await order("resume");
  await expect(ann.locator("#reason")).toHaveText("Boris wins: Ann has run out of time.");
  await expect(boris.locator("#stage .log")).toContainText("Ann runs out of time and misses the turn.");

  await boris.goto(`t/${id}/review#5`);
  await expect(boris.locator(".said")).toContainText("Ann runs out of time again and is out.");
  await ann.goto("player");
  await expect(ann.getByRole("link", { name: /A loss/ })).toContainText("Ann ran out of time.");
  await expectUntranslated(ann, "Ann");
});

test("a maze is replaced only after a question, and its author is told", async ({ visitor }) => {
  const [ann, boris] = [await visitor({ name: "Ann" }), await visitor({ name: "Борис", lang: "ru", size: "phone" })];
  const id = await sitDown({ game: "duel", preset: "quick", draw: true }, ann, boris);
  await api(ann, "POST", `/tables/${id}/seats/1/skip`);
  await ann.getByText("Has somebody left?").click();
  await button(ann, "Start without waiting").click();
  await expect(ann.getByRole("dialog")).toContainText("Борис has not handed in a maze yet.");
  await expectUntranslated(ann, "Борис");
  expect((await api(ann, "GET", `/tables/${id}`)).status).toBe("waiting");
  await button(ann.getByRole("dialog"), "Start without waiting").click();
  await expect(boris.locator("#notices")).toContainText("Вашего лабиринта не дождались.");
  await expectSound(boris);
});

test("a rematch starts without whoever never accepted, and a spectator can follow it", async ({ visitor }) => {
  const [ann, boris, vera] = [await visitor({ name: "Ann" }), await visitor({ name: "Boris" }), await visitor()];
  const id = await sitDown({ ...labyrinth, clock: 3600 }, ann, boris);
  await vera.goto(`t/${id}`);
  await confirm(ann, "Resign");
  await button(ann, "Play again").click();
  await expect(ann.locator("#company")).toContainText("has not accepted yet");
  await ann.getByText("Has somebody left?").click();
  await confirm(ann, "Start without waiting");
  await expect(ann.locator("#seats")).toContainText("Hedgehog");

  await button(boris, "Accept the rematch").click();
  await expect(boris.getByRole("dialog")).toContainText("The rematch has started without you");
  await vera.getByRole("link", { name: "Watch the rematch" }).click();
  await expect(vera).toHaveURL(new RegExp(tableOf(ann)));
});

test("a guest who is drawing leaves the seat, and the owner cancels the table", async ({ visitor }) => {
  const [ann, boris] = [await visitor({ name: "Ann" }), await visitor({ name: "Boris", size: "phone" })];
  await sitDown({ game: "duel", preset: "quick", draw: true }, ann, boris);
  await openMenu(boris);
  await button(boris, "Leave the seat").click();
  await expect(button(boris, "Take a seat")).toBeVisible();

  await confirm(ann, "Cancel the table");
  await expect(ann.getByRole("article", { name: "Duel" })).toBeVisible();
  await expect(boris.locator("#cancelled")).toBeVisible();
  await expect(boris.locator("#result")).toBeHidden();
  await expectSound(boris);
  await ann.goto("player");
  await expect(ann.getByRole("link", { name: /Duel/ })).toHaveCount(0);
});
