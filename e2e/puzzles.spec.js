import { expect, expectLight, expectSound, test } from "./harness/index.js";

test("a puzzle tells why a wrong cell cannot be, explains the right one, and leads on @app", async ({ visitor }) => {
  const page = await visitor({ lang: "ru", size: "phone" });
  await page.goto("print");
  await page.getByRole("link", { name: "Решать на экране" }).tap();
  await page.getByRole("link", { name: "Один путь" }).tap();
  await page.locator(".scratch .sheet").tap({ position: { x: 10, y: 100 } });
  await page.locator(".scratch .sheet").press("ArrowDown");
  await expect(page.locator(".scratch .pawn")).toHaveCSS("translate", "-20px 60px");
  await page.getByLabel("b2").tap();
  await expectSound(page);
  await page.getByRole("button", { name: "Проверить" }).tap();
  await expect(page.locator("#thought")).toContainText(/Допустим, Борис стоит на b2. Тогда ход \d+/);
  await expect(page.locator("#figures .wrong")).toBeVisible();
  await expect(page.locator(".chips .named")).toHaveCount(1);
  await expectSound(page);

  await page.getByRole("button", { name: "Выбрать другую клетку" }).press("Enter");
  for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#verdict")).toContainText("Верно, c1!");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#thought")).toContainText("только одним способом");
  await expectLight(page);
  await page.getByRole("link", { name: "Следующая задача" }).tap();
  await expect(page.locator("h1")).toContainText("Задача 2,");
  await page.getByRole("link", { name: "Все задачи" }).tap();
  await expect(page.locator(".reached")).toHaveText(["№ 2", "№ 1", "№ 1"]);
});
