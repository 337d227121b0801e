import { api, expect, expectSound, test } from "./harness/index.js";

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

for (const [lang, size, paper] of [
  ["ru", "phone", "Letter"],
  ["en", "desktop", "A4"],
]) {
  test(`every sheet fits its pages: ${lang}, ${paper}`, async ({ visitor }) => {
    const page = await visitor({ lang, size });
    for (const [sheet, pages] of Object.entries({ host: 2, map: 1, duel: 1, roaches: 2, puzzles: 2, key: 1 })) {
      await page.goto("print");
      if (sheet === "host") await expectSound(page);
      await page.getByLabel(paper).check();
      await page.locator("[name=seats]").fill("8");
      await page.locator("[name=grade]").selectOption("3");
      await page.locator("[name=count]").fill("2");
      await page.locator(`button[value=${sheet}]`).press("Enter");
      await expect(page.locator("section svg").first()).toBeVisible();
      await page.waitForURL(/sheets/);
      expect(pagesIn(await page.pdf({ preferCSSPageSize: true })), sheet).toBe(pages);
    }
  });
}

test("a finished game is saved as a picture", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const { id } = await api(page, "POST", "/tables", { game: "labyrinth", seats: 1 });
  await api(page, "POST", `/tables/${id}/moves`, { seq: 0, action: "resign" });
  await page.goto(`t/${id}`);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save a picture" }).click();
  const bytes = Buffer.concat(await (await (await download).createReadStream()).toArray());
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
  expect(bytes.readUInt32BE(16)).toBe(1200);
});
