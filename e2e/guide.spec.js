import { expect, expectLight, expectSound, test } from "./harness/index.js";

const button = (page, name) => page.getByRole("button", { name });

test("the Labyrinth lesson, by keyboard alone @app", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("guide/labyrinth");
  for (const [tip, ...keys] of [
    ["Try a step up", "ArrowUp"],
    ["Go right", "ArrowRight"],
    ["Go down", "ArrowDown"],
    ["Shoot", "2", "ArrowRight"],
    ["Blow up", "4", "ArrowDown"],
    ["through the gap", "ArrowDown"],
    ["Go down again", "ArrowDown"],
    ["on your right", "ArrowRight"],
  ]) {
    await expect(page.locator("#tip")).toContainText(tip);
    for (const key of keys) await page.keyboard.press(key);
  }
  await expect(page.getByRole("img", { name: "The maze as it really is" })).toBeVisible();
  await expect(page.locator("#announcements")).toContainText("Newcomer shoots right");
  await expect(page.locator("#afterwards .primary")).toBeFocused();

  await button(page, "Only Mouse").click();
  await expect(page.locator(".log li")).toHaveText([/Mouse goes down/, /Mouse goes right/, /Mouse goes up/]);
  await expectSound(page);
  await expectLight(page);
});

test("the Roaches lesson, by touch in Russian @app", async ({ visitor }) => {
  const page = await visitor({ lang: "ru", size: "phone" });
  await page.goto("guide/roaches");
  const runAfter = async (tip) => {
    await expect(page.locator("#tip")).toContainText(tip);
    await page.locator(".landing").tap();
  };
  await runAfter("Усадите");
  await runAfter("Отправьте жену");
  await runAfter("побрызгайте");
  await button(page, "Побрызгать").tap();
  await runAfter("обморок");
  await expect(page.locator(".prompt")).toHaveText("Будет обморок: вы пропустите 1 ход.");
  await expectSound(page);
  await button(page, "Всё равно бежать").tap();
  await expect(page.locator(".sheet .tenant.fainted")).toBeVisible();
  await runAfter("Пока он лежал");
  await expect(page.locator("#tip")).toContainText("Кушать подано");
});

test("the Duel lesson, by the names that a screen reader gives @app", async ({ visitor }) => {
  const page = await visitor({ colorScheme: "dark" });
  await page.goto("guide/duel");
  await button(page, "Surprise me").click();
  await expect(page.locator(".verdict")).toContainText("14 steps");
  await button(page, "Done").click();
  for (const [dir, cell] of [
    ["right", "b4"],
    ["right", "c4"],
    ["right", "d4"],
    ["up", "d3"],
    ["up", "d2"],
  ]) {
    await button(page, `Go ${dir}: not tried`).click();
    await expect(page.getByRole("img", { name: `Newcomer stands on ${cell}` })).toBeVisible();
  }
  await expect(button(page, "Go up")).toBeFocused();
  await expect(button(page, "Go down: open")).toBeVisible();
  await expectSound(page);
  await page.reload();
  await button(page, "Go up").click();
  await expect(page.locator("#tip")).toContainText("You got there first");
  await page.getByRole("link", { name: "Once more" }).click();
  await expect(button(page, "Surprise me")).toBeVisible();
});

test("a lesson outlasts a silent line and a reload", async ({ visitor }) => {
  const page = await visitor({ routed: true });
  const tip = page.locator("#tip");
  await page.goto("guide/labyrinth");
  await button(page, "Go up").click();
  await expect(tip).toContainText("Go right");
  await page.route("**/guide/labyrinth?lang=en", () => {}, { times: 1 });
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#toasts")).toContainText("The server does not answer");
  await page.keyboard.press("ArrowRight");
  await expect(tip).toContainText("Go down");
  await page.reload();
  await expect(tip).toContainText("Go down");
  await page.keyboard.press("ArrowDown");
  await expect(tip).toContainText("Shoot");

  await page.goto("guide/labyrinth?move=go+left");
  await expect(tip).toContainText("Try a step up");
});
