import { api, expect, expectLight, expectSeq, expectSound, test } from "./harness/index.js";
import { advice, press, tableOf } from "./harness/play.js";

test("the maze of the day is played once, measured against the bot, and shared", async ({ visitor }) => {
  const page = await visitor({ permissions: ["clipboard-read", "clipboard-write"], timezoneId: "Europe/Moscow" });
  await page.goto("daily");
  await expect(page.locator("#midnight")).toHaveText(/UTC, and ends at 3:00\sAM/);
  await expect(page.getByText("You have 200 moves.")).toBeVisible();
  await expectLight(page);
  await page.getByRole("button", { name: "Enter the maze" }).press("Enter");
  await page.waitForURL(/\/t\//);
  await press(page, "go up");
  await expect(page.getByText("Maze of the day. Moves: 1 of 200.")).toBeVisible();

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
  await expect(page.locator("#standing b")).toHaveText(/so far/i);
  await expectSound(page);

  await page.getByRole("button", { name: "Share the result" }).press("Enter");
  await expect(page.getByText("Copied.")).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/^Igroteka: the maze of \w+ \d+\n🙂 🟦+ \d+ moves\n🤖 🟨+ \d+ moves\nhttp:\S+\/daily$/u);
});

test("a try that runs out of moves says so", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const { id } = await api(page, "POST", "/daily");
  for (let seq = 0; seq < 200; seq++) await api(page, "POST", `/tables/${id}/moves`, { seq, action: "pass" });
  await page.goto("daily");
  await expect(page.locator("#verdict")).toContainText("run out of moves");
});

test("giving up uses the day's try, and a past maze is there for practice @app", async ({ visitor, inApp }) => {
  const page = await visitor({ lang: "ru", size: "phone" });
  await page.goto("daily");
  await expectSound(page);
  await page.getByRole("button", { name: "Войти в лабиринт" }).tap();
  await page.waitForURL(/\/t\//);
  await api(page, "POST", `/tables/${tableOf(page)}/moves`, { action: "resign" });
  await page.getByRole("link", { name: "Мой результат и серия" }).tap();
  await expect(page.locator("#verdict")).toContainText("Сегодня победил лабиринт");
  await expect(page.locator("#play")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Поделиться результатом" })).toBeVisible();
  await expectSound(page);
  await expect(page.locator("#standing")).toHaveCount(inApp ? 0 : 1);

  await page.getByRole("link", { name: "Прошлые лабиринты" }).tap();
  await expect(page.locator(".leaves button")).toHaveCount(28);
  await expectSound(page);
  await page.locator(".leaves .primary").tap();
  await expect(page.locator("#notices")).toContainText("тренировка. Ходов: 0 из 200.");
  await api(page, "POST", `/tables/${tableOf(page)}/moves`, { action: "resign" });
  await page.getByRole("link", { name: "Ещё лабиринт" }).tap();
  await expect(page).toHaveURL(/daily\/past$/);
});
