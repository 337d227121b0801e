// The pages that need no table.

import { api, expect, expectLight, expectSound, test } from "./harness/index.js";

const paths = ["", "new/labyrinth", "new/duel", "rules/labyrinth", "rules/roaches", "me", "open", "t/nothing"];

for (const look of [
  { lang: "ru", size: "phone", colorScheme: "light" },
  { lang: "en", size: "desktop", colorScheme: "dark" },
]) {
  test(`every page is accessible, light and fits: ${Object.values(look).join(", ")}`, async ({ visitor }) => {
    const page = await visitor({ ...look, name: "W".repeat(40) });
    await api(page, "POST", "/tables", { game: "duel", seats: 1 });
    for (const path of paths) {
      await page.goto(path);
      await expect(page.locator("html")).toHaveAttribute("lang", look.lang);
      await expectSound(page);
      await expectLight(page);
    }
  });
}

test("the language and the theme are remembered @app", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("?lang=en");
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.getByRole("button", { name: "Русский" }).click();
  await page.getByRole("button", { name: "Меню" }).click();
  await page.getByRole("navigation").getByText("Открыть запись").click();
  await expect(page.locator("h1")).toHaveText("Открыть запись");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the form makes the table that it shows", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("new/labyrinth");
  await page.getByText("6×6 with the river").click();
  await page.getByLabel("Your name").fill("Ann");
  await page.locator("#count").selectOption("3");
  await page.getByLabel("Seat 3").selectOption("The computer");
  await page.getByRole("radiogroup", { name: "number 3" }).getByLabel("Owl strong bot").check();
  await page.getByLabel("Seat 2").selectOption("Me");
  await page.getByLabel("Time for a move").selectOption("3 days");
  await page.getByText("Cartographer", { exact: true }).click();
  await page.getByText("More settings").click();
  await expect(page.getByLabel("River, in cells")).toHaveAttribute("placeholder", "4");
  await page.getByLabel("Pits", { exact: true }).fill("1");
  await page.getByRole("button", { name: "Make the table" }).click();
  await expect(page.getByRole("alert")).toContainText("pit");

  await page.getByLabel("Pits", { exact: true }).fill("3");
  await page.getByRole("button", { name: "Make the table" }).click();
  await page.waitForURL(/\/t\//);
  expect(await api(page, "GET", `/tables/${page.url().split("/").pop()}`)).toMatchObject({
    seats: [{ name: "" }, { name: "Ann" }, { bot: "strong" }],
    fields: { size: "6x6", pits: "3", river: "4" },
    clock: 3 * 86_400,
    help: "cartographer",
  });
});

test("a personal link carries the guest and their games, those that wait first", async ({ visitor }) => {
  const laptop = await visitor();
  await laptop.goto("me");
  await laptop.getByLabel("Your name").fill("Ann");
  await laptop.getByRole("button", { name: "Save" }).click();
  await expect(laptop.locator("#toasts")).toContainText("saved");
  await api(laptop, "POST", "/tables", { game: "labyrinth", seats: 1 });
  await api(laptop, "POST", "/tables", { game: "roaches", seats: 2 });
  await laptop.getByRole("button", { name: "Show my link" }).click();
  await expect(laptop.locator("#link")).toHaveValue(/\/me#\w+$/);
  const link = await laptop.locator("#link").inputValue();

  const phone = await visitor({ size: "phone" });
  await phone.goto(link);
  await expect(phone.locator(".my-games li")).toHaveText([
    /Labyrinth Ann Your turn/,
    /Roaches Ann Waiting for players/,
  ]);

  const stranger = await visitor({ name: "Boris" });
  await stranger.goto(link);
  await stranger.getByRole("button", { name: "Cancel" }).click();
  expect((await api(stranger, "GET", "/me")).name).toBe("Boris");
});

test("the form speaks of inviting only while a friend has a seat", async ({ visitor }) => {
  const page = await visitor();
  const invite = page.getByText("You invite your friends");
  await page.goto("new/labyrinth?computer");
  await expect(page.getByLabel("Mouse gentle bot")).toBeChecked();
  await expect(invite).toBeHidden();
  await page.locator("#seat-2").selectOption("friend");
  await expect(invite).toBeVisible();
  await page.locator("#count").selectOption("1");
  await expect(invite).toBeHidden();
});
