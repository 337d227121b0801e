import { readFileSync } from "node:fs";
import { api, expect, expectSound, sitDown, test } from "./harness/index.js";

test("a player downloads their data, then deletes it by keyboard", async ({ visitor }) => {
  const anya = await visitor({ name: "Аня", lang: "ru", size: "phone" });
  const boris = await visitor({ name: "Boris" });
  const id = await sitDown({ game: "duel", preset: "quick" }, anya, boris);
  await expect(boris.locator("main")).toContainText("Аня");

  await anya.goto("me");
  await expectSound(anya);
  const [download] = await Promise.all([
    anya.waitForEvent("download"),
    anya.getByRole("link", { name: "Скачать (ZIP)" }).tap(),
  ]);
  expect(download.suggestedFilename()).toBe("igroteka.zip");
  expect(readFileSync(await download.path(), "latin1")).toContain(`-duel-${id}.txt`);

  // A second Enter only closes the question.
  const remove = anya.getByRole("button", { name: "Удалить мои данные" });
  await remove.press("Enter");
  await expectSound(anya);
  await anya.keyboard.press("Enter");
  await expect(anya.getByRole("dialog")).toHaveCount(0);
  expect((await api(anya, "GET", "/me")).name).toBe("Аня");

  await remove.press("Enter");
  await anya.keyboard.press("Shift+Tab");
  await anya.keyboard.press("Enter");
  await expect(anya.locator("#toasts")).toHaveText("Ваши данные удалены.");
  await expect(remove).toBeHidden();
  await expect(api(anya, "GET", "/me")).rejects.toThrow("401");

  await expect(boris.locator("#result")).toBeVisible();
  await expect(boris.locator("main")).not.toContainText("Аня");
});

test("a newcomer has no data until they give a name", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("me");
  await expect(page.getByRole("heading", { name: "Your data" })).toBeHidden();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("button", { name: "Delete my data" })).toBeVisible();
  await expectSound(page);
});

test("a blank name is not reported as saved", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  await page.goto("me");
  await page.getByLabel("Your name").fill("   ");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.locator("#rename").getByRole("alert")).toContainText(/name/);
  await expect(page.locator("#toasts")).toBeEmpty();
});
