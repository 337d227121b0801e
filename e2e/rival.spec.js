// Whom a one-tap game sets against the player.

import { confirm } from "./harness/buttons.js";
import { api, expect, sitDown, test } from "./harness/index.js";

async function expectOneTapToMeet(page, game, level) {
  await page.goto("");
  await page.locator(`[data-play=${game}]`).click();
  await page.waitForURL(/\/t\//);
  const { seats } = await api(page, "GET", `/tables/${page.url().split("/").at(-1)}`);
  expect(seats[1].bot).toBe(level);
}

test("a newcomer meets the gentle bot, and two losses lead a level down @app", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  await expectOneTapToMeet(page, "labyrinth", "gentle");
  for (const next of ["strong", "normal"]) {
    await sitDown({ game: "labyrinth", seats: 2, bots: { 2: "strong" } }, page);
    // The add-ons load after the buttons are shown.
    await page.waitForFunction(() => performance.getEntries().some(({ name }) => name.endsWith("/rival.js")));
    await confirm(page, "Resign");
    await expect(page.locator("#result")).toBeVisible();
    await expectOneTapToMeet(page, "labyrinth", next);
  }
  await expectOneTapToMeet(page, "roaches", "gentle");
});
