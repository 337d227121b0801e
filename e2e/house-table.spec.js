// Labyrinth under house rules, at a table and in its notebook.

import { button } from "./harness/buttons.js";
import { everyRule } from "./harness/house.js";
import { api, expect, expectSeq, expectSound, test } from "./harness/index.js";
import { press } from "./harness/play.js";

async function sit(page, helps) {
  const plan = { game: "labyrinth", players: ["Ann", "Boris"], helps, settings: everyRule };
  const { id } = await api(page, "POST", "/tables", plan);
  await page.goto(`t/${id}`);
  return id;
}

test("two people meet every new thing, and see the maze at the end @app", async ({ visitor }) => {
  const page = await visitor({ name: "Owner", size: "phone" });
  const id = await sit(page, { 1: "scribe", 2: "scribe" });
  let seq = 0;
  const play = async (...actions) => {
    for (const action of actions) {
      await press(page, action);
      await expectSeq(++seq, page);
    }
  };
  const card = (seat) => page.locator(`.explorers > [data-seat="${seat}"]`);
  const count = (kind) => page.locator(`.brief [data-kind="${kind}"]`);
  await expect(count("exit")).toHaveText("exits:2");
  await expect(page.locator(".verbs button")).toHaveText(["Go", "Shoot", "Blow up", "Pass"]);
  await expect(card(1)).not.toContainText("sacks");

  await play("go up", "go up");
  await expect(button(page, "Go up: the outer wall")).toBeVisible();
  await expect(page.locator(".leaf .wall.outer")).toHaveCount(1);
  await expect(card(2)).toContainText("stuck");
  await play("go right", "go left", "go right");
  await expect(card(1)).toContainText("has a treasure");
  await expect(card(2)).toContainText("wounded");
  await play("go down");
  await expect(page.locator(".aside-note")).toContainText("Wounded");
  await expect(button(page, "Shoot")).toBeDisabled();
  await play("go down", "go left");
  await expect(count("false-treasure")).toHaveText("false treasures:0");
  await play("go left", "go down");
  await expect(page.locator(".aside-note")).toContainText("In a hospital");
  await play("go up");
  await expect(page.locator(".verbs .pass")).toHaveText("Jump in");
  await expectSound(page);
  await play("pass");
  await expect(page.locator(".caption")).toContainText("Ann passes and drops down the pit.");

  await play("shoot right");
  await expect(count("minotaur")).toHaveText("minotaur:0");
  await expect(page.locator("map-notebook > ul").last()).toContainText("slain minotaur");
  const wayOut = "go down, pass, go right, pass, go right, pass, go down, pass, go down, pass, go right";
  for (const action of wayOut.split(", ")) await api(page, "POST", `/tables/${id}/moves`, { seq: seq++, action });
  await expect(page.locator("#result")).toContainText("Boris carries the treasure out");
  await expect(page.locator(".truth .exit-sign")).toHaveCount(2);
  await expect(page.locator(".truth")).toContainText("b1, false treasure");
  await expectSound(page);
});

test("paper has the signs that are in play, and keeps them", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const open = async (settings) => {
    const { id } = await api(page, "POST", "/tables", { game: "labyrinth", seats: 1, help: "paper", settings });
    await page.goto(`t/${id}`);
    await button(page, "Marks").click();
    return id;
  };
  const signs = page.locator(".signs button");
  await open({ pits: "0", robbers: "0", swamps: "1" });
  await expect(signs).toHaveText(["arsenal", "treasure", "swamp", "exit"]);

  const id = await open({ ...everyRule, starts: "a1" });
  await expect(signs).toHaveCount(12);
  for (const [sign, key] of [
    ["outer wall", "Shift+ArrowUp"],
    ["hospital", "Enter"],
  ]) {
    await button(page, sign).click();
    await page.locator(".leaf > .sheet").press(key);
  }
  await expect
    .poll(async () => (await api(page, "GET", `/tables/${id}/notebook`)).data)
    .toMatchObject({ format: 1, entries: { "up 1.1 0,0": "outer", "mark 1.1 0,0": "hospital" } });
  await page.reload();
  await expect(page.locator("map-notebook > ul").last()).toHaveText("here: hospital, above the outer wall");
});
