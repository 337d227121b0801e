import { api, expect, expectLight, expectSeq, expectSound, test } from "./harness/index.js";
import { advice, press, tableOf } from "./harness/play.js";

test("the maze of the day is played once, measured against the bot, and shared", async ({ visitor }) => {
  const page = await visitor({ permissions: ["clipboard-read", "clipboard-write"], timezoneId: "Europe/Moscow" });
  await page.goto("daily");
  await expect(page.locator("#midnight")).toHaveText(/UTC, and ends at 3:00\sAM/);
  await expectLight(page);
  await page.getByRole("button", { name: "Enter the maze" }).press("Enter");
  await page.waitForURL(/\/t\//);
  await press(page, "go up");
  await expect(page.getByText("Maze of the day. Moves: 1.")).toBeVisible();

  await page.goto("daily");
  await page.getByRole("button", { name: "Carry on" }).press("Enter");
  await expectSeq(1, page);
  let seq = 1;
  for (let status = "playing"; status === "playing"; ) {
    ({ seq, status } = await api(page, "POST", `/tables/${tableOf(page)}/moves`, { seq, action: await advice(page) }));
  }
  await expect(page.locator("#sealed")).toBeVisible();
  await page.getByRole("link", { name: "My result and streak" }).press("Enter");
  await expect(page.locator("#streak")).toHaveText("1");
  await expect(page.locator("#race")).toContainText(`You${seq} moves`);
  await expectSound(page);

  await page.getByRole("button", { name: "Share the result" }).press("Enter");
  await expect(page.getByText("Copied.")).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/^Igroteka: the maze of \w+ \d+\n🙂 🟦+ \d+ moves\n🤖 🟨+ \d+ moves\nhttp:\S+\/daily$/u);
});

test("giving up uses the day's try", async ({ visitor }) => {
  const page = await visitor({ lang: "ru", size: "phone" });
  await page.goto("daily");
  await expectSound(page);
  await page.getByRole("button", { name: "Войти в лабиринт" }).tap();
  await page.waitForURL(/\/t\//);
  await api(page, "POST", `/tables/${tableOf(page)}/moves`, { action: "resign" });
  await page.getByRole("link", { name: "Мой результат и серия" }).tap();
  await expect(page.locator("#verdict")).toContainText("Сегодня победил лабиринт");
  await expect(page.locator("#play")).toHaveCount(0);
  await expectSound(page);
});
