// A game on paper: its log, its maps, and the check of the host.

import { readFile } from "node:fs/promises";
import { button, openMenu } from "./harness/buttons.js";
import { api, expect, expectLight, expectSound, test } from "./harness/index.js";

const small = { size: "phone", viewport: { width: 360, height: 640 } };
const expectMoves = (page, seq) => expect(page.locator("#companion")).toHaveAttribute("data-seq", String(seq));
const dialog = (page) => page.locator("dialog[open]");

async function enter(page, move, reply) {
  const seq = Number(await page.locator("#companion").getAttribute("data-seq"));
  await page.locator(`.compass .${move}`).click();
  await dialog(page).getByRole("button", { name: reply, exact: true }).click();
  await expectMoves(page, seq + 1);
}

async function expectOneScreen(page) {
  const faults = await page.evaluate(() => {
    const scrolls = [document.documentElement, ...document.querySelectorAll("dialog[open]")].filter(
      (part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth,
    );
    const tiny = [...document.querySelectorAll("button")].filter(
      (part) => part.checkVisibility() && Math.min(part.offsetWidth, part.offsetHeight) < 44,
    );
    return [...scrolls, ...tiny].map((part) => part.outerHTML.slice(0, 80));
  });
  expect(faults).toEqual([]);
}

test("a family logs a game, and corrects the host's slip @app", async ({ visitor }) => {
  const page = await visitor(small);
  await page.goto("");
  await page.locator("#more summary").click();
  await page.locator("#more").getByRole("link", { name: "Labyrinth on paper" }).click();
  await page.getByLabel("Player 1", { exact: true }).fill("Ann");
  await page.getByLabel("Player 2", { exact: true }).fill("Boris");
  await page.getByRole("radio", { name: "Cartographer" }).check();
  await page.getByRole("spinbutton", { name: "Robbers" }).fill("0");
  await page.locator(".house summary").click();
  await page.locator("[data-rule=swamps] select").selectOption("1");
  await page.reload();
  await button(page, "Start the game").click();
  await expectMoves(page, 0);

  await page.locator(".compass .up").click();
  const replies = ["Clear", "Wall", "Pit", "Arsenal", "Swamp", "Treasure", "Exit"];
  await expect(page.locator(".replies button")).toHaveText(replies);
  await expectOneScreen(page);
  await button(page, "Wall").click();
  await expect(page.locator("#turn")).toContainText("Boris to move");
  await enter(page, "left", "Pit");
  await expect(page.locator("#verdict")).toHaveText("The replies agree.");
  await expect(page.locator("paper-maps .page .sheet")).toBeVisible();
  await expectOneScreen(page);
  await expectLight(page);

  await enter(page, "up", "Clear");
  await expect(dialog(page).locator(".move")).toHaveText([/Ann goes up. A wall/, /Ann goes up. The way is clear/]);
  await dialog(page).locator(".move").last().click();
  await dialog(page).getByRole("button", { name: "Wall" }).click();
  await dialog(page).getByRole("button", { name: "Correct" }).click();
  await expect(page.locator("#verdict")).toHaveText("The replies agree.");

  await page.reload();
  await enter(page, "down", "Treasure");
  await enter(page, "down", "Clear");
  await enter(page, "down", "Out, with the treasure");
  await expect(page.locator("#result")).toContainText("Boris");
  await button(page, "Undo").click();
  await expectMoves(page, 5);
  await page.goBack();
  await expect(page.locator("#logs")).toContainText("Ann, Boris");
});

test("a typed log opens, two tabs share it, and a correction says what it costs", async ({ visitor }) => {
  const page = await visitor({ ...small, lang: "ru" });
  await page.goto("open");
  const example = await page.locator("pre").textContent();
  await page.locator("#text").fill(`${example}\nБоря вверх кувырком`);
  await button(page, "Открыть").click();
  await expect(page.getByRole("alert")).toContainText("Строка 13: ");
  await page.locator("#text").fill(`${example}\nБоря вверх, яма`);
  await button(page, "Открыть").click();
  await expectMoves(page, 4);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator(".compass .down").click();
  await enter(page, "right", "Арсенал");
  await expectMoves(other, 5);
  await button(other, "Стенка").click();
  await expect(other.locator("#toasts")).toContainText("ничего не внесено");
  await other.close();

  await openMenu(page);
  await button(page, "Исправить ход").click();
  await dialog(page).getByRole("button", { name: "Аня стреляет" }).click();
  await expect(button(page, "Попал: Боря")).toBeVisible();
  await expectSound(page);
  await button(page, "Попал: Боря").click();
  await expect(dialog(page)).toContainText(/убрать 2 хода.*Боря идёт вверх.*здесь ходит Аня/);
  await button(page, "Исправить").click();
  await expectMoves(page, 3);
  await button(page, "Отменить").click();
  await expectMoves(page, 5);
  await expectSound(page);

  await openMenu(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Сохранить в файл").click()]);
  expect(await readFile(await download.path(), "utf8")).toContain("2 go up: pit\n1 go right: arsenal\nresult: open");
  await page.goto("paper");
  await expectSound(page);
});

test("a crowd's replies fit the screen, and a hit keeps the turn", async ({ visitor }) => {
  const page = await visitor({ ...small, name: "Ann" });
  const { id } = await api(page, "POST", "/logs", { players: [..."ABCDEFGH"], help: "paper" });
  await page.goto(`paper/${id}`);
  await button(page, "Shoot").click();
  await page.locator(".compass .up").click();
  await expectOneScreen(page);
  await button(page, "Hit: H").click();
  await dialog(page).getByRole("button", { name: "treasure" }).click();
  await expect(page.locator(".caption")).toContainText("H loses a life. The treasure!");
  await expect(page.locator("#turn")).toContainText("A to move");
});
