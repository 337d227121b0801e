// After Back, a page shows what is so, and a form makes what it shows.

import { api, expect, test } from "./harness/index.js";
import { tableOf } from "./harness/play.js";

async function makeTable(page) {
  await page.getByRole("button", { name: "Make the table" }).click();
  await page.waitForURL(/\/t\//);
  return api(page, "GET", `/tables/${tableOf(page)}`);
}

test("the form comes back as it was left, and makes the same table", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  await page.goto("new/labyrinth");
  await page.getByText("6×6 with the river").click();
  await page.locator("#count").selectOption("4");
  await page.getByLabel("Seat 3").selectOption("The computer");
  await page.getByRole("radiogroup", { name: "number 3" }).getByLabel("Owl strong bot").check();
  await page.getByLabel("Time for a move").selectOption("3 days");
  await page.getByText("More settings").click();
  await page.getByLabel("Pits", { exact: true }).fill("3");
  const table = {
    seats: [{ name: "Ann" }, { name: "" }, { bot: "strong" }, { name: "" }],
    fields: { size: "6x6", pits: "3" },
    clock: 3 * 86_400,
  };
  expect(await makeTable(page)).toMatchObject(table);

  await page.goBack();
  await expect(page.locator("#count")).toHaveValue("4");
  await page.reload();
  await expect(page.locator("#seats li")).toHaveCount(4);
  await expect(page.getByLabel("Pits", { exact: true })).toBeVisible();
  await expect(page.getByLabel("River, in cells")).toHaveAttribute("placeholder", "4");
  expect(await makeTable(page)).toMatchObject(table);
});

test("the form promises no move limit that a larger maze would raise", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  await page.goto("new/labyrinth");
  await page.getByText("More settings").click();
  const limit = page.getByLabel("A draw after this many moves");
  await expect(limit).toHaveAttribute("placeholder", "400");
  await page.locator("[name=size]").selectOption("12x12");
  await expect(limit).toHaveAttribute("placeholder", "as usual");
});

test("a teacher's form shows the settings of the game that it names", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const { id } = await api(page, "POST", "/classes", { title: "5B" });
  await page.goto(`class/${id}`);
  const game = page.locator("#next [name=game]");
  await game.selectOption("roaches");
  await page.goto("rules");
  await page.goBack();
  await expect(page.locator("#next [data-game]:visible")).toHaveAttribute("data-game", await game.inputValue());
});

test("a shared maze's form has a seat for each of its players", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const maze = "+---+---+---+\n| K         |\n+   +   +   +\n|\n+   +   +   +\n|           |\n+---+---+---+";
  const { id } = await api(page, "POST", "/library", { game: "labyrinth", name: "Hall", fields: { maze } });
  await page.goto((await api(page, "PUT", `/library/${id}/share`, { reveals: false })).link);
  const count = page.getByRole("combobox", { name: "Players" });
  await count.selectOption("4");
  await page.goto("rules");
  await page.goBack();
  await expect(page.locator("#seating li")).toHaveCount(Number(await count.inputValue()));
});

test("the maze of the day knows of the try that was just made", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  await page.goto("daily");
  await page.getByRole("button", { name: "Enter the maze" }).click();
  await page.waitForURL(/\/t\//);
  await api(page, "POST", `/tables/${tableOf(page)}/moves`, { action: "resign" });
  await page.goBack();
  await expect(page.locator("#verdict")).toBeVisible();
});

test("Back from a rematch with a bot offers nothing to accept", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const { id } = await api(page, "POST", "/tables", { game: "labyrinth", seats: 2, bots: { 2: "easy" } });
  await api(page, "POST", `/tables/${id}/moves`, { action: "resign" });
  await page.goto(`t/${id}`);
  await page.locator("#rematch").click();
  await page.waitForURL(({ pathname }) => !pathname.endsWith(id));
  await page.goBack();
  await expect(page.locator("#rematch")).toHaveText("To the next game");
});
