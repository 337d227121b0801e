import { api, expect, expectSound, test } from "./harness/index.js";

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

for (const [lang, size, paper] of [
  ["ru", "phone", "Letter"],
  ["en", "desktop", "A4"],
]) {
  test(`every sheet fits its pages: ${lang}, ${paper} @app`, async ({ visitor }) => {
    const page = await visitor({ lang, size });
    for (const [sheet, pages] of Object.entries({ host: 2, map: 1, duel: 1, roaches: 2, puzzles: 2, key: 1 })) {
      await page.goto("print");
      if (sheet === "host") await expectSound(page);
      await page.getByLabel(paper).check();
      await page.locator("[name=seats]").fill("8");
      await page.locator("[name=grade]").selectOption("3");
      await page.locator("[name=count]").fill("2");
      // A key is as long as its reasons, so it is always that of the same puzzles.
      if (sheet === "key") await page.locator("[name=first]").fill("1");
      await page.locator(`button[value=${sheet}]`).press("Enter");
      await expect(page.locator("section svg").first()).toBeVisible();
      await page.waitForURL(/sheets/);
      expect(pagesIn(await page.pdf({ preferCSSPageSize: true })), sheet).toBe(pages);
    }
    await page.locator("#back").click();
    await expect(page).toHaveURL(/print$/);
  });
}

test("a finished game is saved as a picture @app", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const { id } = await api(page, "POST", "/tables", { game: "labyrinth", seats: 1 });
  await api(page, "POST", `/tables/${id}/moves`, { seq: 0, action: "resign" });
  await page.goto(`t/${id}`);
  await page.locator("#unfold").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save a picture" }).click();
  const bytes = Buffer.concat(await (await (await download).createReadStream()).toArray());
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
  expect(bytes.readUInt32BE(16)).toBe(1200);
});

test("with every house rule the sheets still fit their pages, and Back keeps the rules", async ({ visitor }) => {
  const page = await visitor({ lang: "ru", name: "Аня" });
  const settings = { size: "12x12", river: "9", lives: "10", traps: "no", hospitals: "2", "false-treasures": "4" };
  Object.assign(settings, { swamps: "2", minotaurs: "1", bullets: "9", sacks: "9", grenades: "9", extra: "5" });
  Object.assign(settings, { current: "2", quick: "yes", wounds: "yes", ride: "yes", exits: "4" });
  await api(page, "POST", "/rulesets", { game: "labyrinth", name: "Всё сразу", settings });
  await page.goto("print");
  await page.locator("[name=preset-labyrinth]").selectOption("Всё сразу");
  await page.locator(".house summary").click();
  await page.locator("[data-rule=outer] input").check();
  for (const [sheet, pages] of Object.entries({ host: 2, map: 1 })) {
    await page.getByLabel("Letter").check();
    await page.locator("[name=seats]").fill("8");
    await page.locator(`button[value=${sheet}]`).click();
    await expect(page.locator("section").first()).toContainText(/12×12.*Внешняя стена/s);
    expect(pagesIn(await page.pdf({ preferCSSPageSize: true })), sheet).toBe(pages);
    await page.goBack();
    await expect(page.locator("[data-rule=outer] input")).toBeChecked();
  }
});
