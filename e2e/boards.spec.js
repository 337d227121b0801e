import { api, expect, expectSeq, expectSound, sitDown, test } from "./harness/index.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Where on the screen a spot of a sheet is. It counts in cells from the top left corner of a1. */
function spot(page, col, row) {
  return page.locator(".sheet").evaluate(
    (sheet, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(sheet.getScreenCTM());
      return [point.x, point.y];
    },
    [col * 40, row * 40],
  );
}

test("Duel's editor draws by mouse and keyboard, undoes, and hands in what it shows", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const plan = { game: "duel", seats: 2, draw: true, bots: { 2: "easy" }, settings: { size: "3x3" } };
  const id = await sitDown(plan, page);
  const verdict = page.locator(".verdict");
  await expect(verdict).toHaveText(/^No walls yet.* 4 steps/);
  await expect(page.locator(".drafting .primary")).toHaveText("Surprise me");

  await page.mouse.move(...(await spot(page, 0, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, 3, 1)), { steps: 6 });
  await page.mouse.up();
  await expect(verdict).toContainText("walled off");
  await expect(button(page, "Done")).toBeDisabled();
  await page.mouse.click(...(await spot(page, 0.5, 1)));
  await expect(verdict).toContainText("4 steps");
  await page.keyboard.press("Control+z");
  await expect(verdict).toContainText("walled off");
  await button(page, "Redo").click();

  await button(page, "Start").click();
  await page.mouse.click(...(await spot(page, 1.5, 2.5)));
  for (const key of ["ArrowRight", "Enter", "Shift+ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator("#announcements")).toContainText("c3, start, walled above, on the right, below");
  await page.reload();
  await expect(verdict).toContainText("6 steps");
  await expectSound(page);

  await button(page, "Done").click();
  await expect(page.locator(".mazes figure")).toHaveCount(2);
  await api(page, "POST", `/tables/${id}/moves`, { seq: 0, action: "resign" });
  expect(await api(page, "GET", `/tables/${id}/record`)).toContain(`maze 2:
+---+---+---+
|         K |
+   +---+---+
|           |
+   +   +---+
|         S |
+---+---+---+`);
});

test("a phone shows the paper, the reply and the compass together, and help can be off", async ({ visitor }) => {
  const page = await visitor({ name: "Аня", lang: "ru", size: "phone" });
  const plan = { game: "labyrinth", seats: 4, bots: { 2: "easy", 3: "easy", 4: "easy" } };
  await sitDown(plan, page);
  await button(page, "Строить").tap();
  await button(page, "Строить вверх").tap();
  await expect(page.locator(".caption .stressed")).toContainText("Аня ставит стену сверху");
  await expect(button(page, "Идти")).toHaveAttribute("aria-pressed", "true");
  for (const part of [".page", ".caption", ".compass"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  await expectSound(page);

  await sitDown({ ...plan, help: "paper" }, page);
  await expect(page.locator(".compass")).toBeVisible();
  await expect(page.locator(".trodden")).toHaveCount(0);
});

test("a roach is chosen, run onto the table and bred by tapping the flat", async ({ visitor }) => {
  const page = await visitor({ size: "phone", name: "Ann" });
  const { id } = await api(page, "POST", "/tables", { game: "roaches", players: ["Ann", "Boris"], realDice: true });
  await api(page, "POST", `/tables/${id}/dice`, { seq: 0, dice: 1 });
  await api(page, "POST", `/tables/${id}/moves`, { seq: 0, action: "pass" });
  await api(page, "POST", `/tables/${id}/dice`, { seq: 1, dice: 2 });
  await page.goto(`t/${id}`);
  for (const [prompt, col, row] of [
    ["Who runs?", 1.5, 0.5],
    ["Where to?", 1.5, 2.5],
    ["Choose a cell for the new roach", 4.5, 4.5],
  ]) {
    await expect(page.locator(".prompt")).toContainText(prompt);
    await page.locator(".sheet").scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...(await spot(page, col, row)));
  }
  await expectSeq(2, page);
  expect(await api(page, "GET", `/tables/${id}/record`)).toContain("2 b1 down breed e5: at b3");
});

test("a tap on a roach chooses it, even where the chosen one could land", async ({ visitor }) => {
  const page = await visitor({ size: "phone", name: "Ann" });
  const { id } = await api(page, "POST", "/tables", { game: "roaches", players: ["Ann", "Boris"], realDice: true });
  await api(page, "POST", `/tables/${id}/dice`, { seq: 0, dice: 1 });
  await api(page, "POST", `/tables/${id}/moves`, { seq: 0, action: "pass" });
  await api(page, "POST", `/tables/${id}/dice`, { seq: 1, dice: 1 });
  await page.goto(`t/${id}`);
  await page.locator(".sheet").scrollIntoViewIfNeeded();
  for (const col of [0.5, 1.5]) await page.touchscreen.tap(...(await spot(page, col, 0.5)));
  await expect(button(page, "Roach, b1")).toHaveAttribute("aria-pressed", "true");
  await expectSeq(1, page);
  await expectSound(page);
  await button(page, "Or run from a1 to b1").tap();
  await expectSeq(2, page);
  expect(await api(page, "GET", `/tables/${id}/record`)).toContain("2 a1 right: at b1");
});

test("a half-drawn maze, of release 0.1 too, is the same in every tab until the race begins", async ({ visitor }) => {
  const first = await visitor({ name: "Ann" });
  const id = await sitDown(
    { game: "duel", seats: 2, draw: true, bots: { 2: "easy" }, settings: { size: "3x3" } },
    first,
  );
  const draft = `+---+---+---+
|         K |
+   +---+---+
|           |
+---+---+   +
| S         |
+---+---+---+`;
  await first.evaluate(([key, text]) => sessionStorage.setItem(key, text), [`draft ${id} 1`, draft]);
  await first.reload();
  await expect(first.locator(".verdict")).toContainText("8 steps");

  const second = await first.context().newPage();
  await second.goto(first.url());
  await expect(second.locator(".verdict")).toContainText("8 steps");
  await second.mouse.click(...(await spot(second, 0.5, 2)));
  await expect(first.locator(".verdict")).toContainText("4 steps");

  await button(second, "Done").click();
  await expect(second.locator(".mazes figure")).toHaveCount(2);
  expect(await second.evaluate(() => JSON.stringify(localStorage))).not.toContain("+---");
});
