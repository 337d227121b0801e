import { api, expect, expectLight, expectSeq, expectSound, expectUntranslated, test } from "./harness/index.js";
import { press, tableOf } from "./harness/play.js";

const overflow = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

test("a newcomer passes the first level, and goes on @app", async ({ visitor }) => {
  const page = await visitor({ lang: "ru", size: "phone", viewport: { width: 360, height: 640 } });
  await page.goto("");
  const start = page.getByRole("button", { name: "Начать" });
  await expect(start).toBeInViewport({ ratio: 1 });
  await start.tap();
  await expect(page.locator("#to-path")).toBeVisible();
  await expect(page.locator(".verbs")).toHaveCount(0);
  expect(await overflow(page)).toBe(0);
  await expectLight(page);
  const [id, firstTip] = [tableOf(page), await page.locator("#tip").innerText()];
  // The key for shooting is not taught yet, so the arrow after it is a step.
  await page.keyboard.press("2");
  await press(page, "go up");
  await expectSeq(1, page);
  await expect(page.locator("#tip")).not.toHaveText(firstTip);

  await page.goBack();
  await page.getByRole("button", { name: "Дальше: уровень 1" }).tap();
  await expectSeq(1, page);
  for (let state = { seq: 1 }; state.status !== "over"; ) {
    const { action } = await api(page, "POST", `/tables/${id}/hint`);
    state = await api(page, "POST", `/tables/${id}/moves`, { seq: state.seq, action });
  }
  await expect(page.getByRole("img", { name: /Звёзд: [123] из 3/ })).toBeVisible();
  await expect(page.locator(".primary:visible")).toHaveText("Дальше: уровень 2");
  expect(await overflow(page)).toBe(0);
  await expectSound(page);
  await page.locator("#onward").tap();
  await expect(page).toHaveTitle(/2\. Стенки/);

  await api(page, "POST", `/tables/${tableOf(page)}/moves`, { action: "resign" });
  await expect(page.locator(".primary:visible")).toHaveText("Ещё раз");
  await page.locator("#again").tap();
  await expect(page.locator("#table")).toHaveAttribute("data-status", "playing");
  await page.locator("#to-path").tap();
  await expect(page.locator("[aria-current=step]")).toContainText("Доиграть");
  await expect(page.locator("[aria-current=step]")).toBeInViewport({ ratio: 1 });
});

test("children are added, switched and removed on the path", async ({ visitor }) => {
  const page = await visitor({ colorScheme: "dark" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.goto("adventure");
  await button("New player").click();
  await page.getByLabel("Name, if you like").fill("<i>Vera");
  await button("Done").click();
  await expect(button("<i>Vera")).toHaveAttribute("aria-pressed", "true");
  await expectUntranslated(page, "<i>Vera");
  await expectSound(page);

  await button("Fox cub").click();
  await expect(button("Fox cub")).toHaveAttribute("aria-pressed", "true");
  await button("Name and picture").click();
  await button("Remove").click();
  await page.getByRole("dialog", { name: "Remove Fox cub?" }).getByRole("button", { name: "Remove" }).click();
  await expect(page.locator(".member")).toHaveText(["<i>Vera"]);
});
