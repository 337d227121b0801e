// Whole games in the offline app, with its host stopped.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { binary } from "../harness/build.js";
import { quickGames } from "../harness/engines/games.js";
import { api, expect, expectSeq, expectSound, sitDown, test } from "../harness/index.js";
import { playAgainstBots } from "../harness/play.js";

test.use({ inApp: true });

for (const [game, level, look] of [
  ["labyrinth", "strong", { lang: "ru", size: "phone" }],
  ["duel", "normal", { lang: "en", size: "desktop" }],
  ["roaches", "easy", { lang: "en", size: "phone" }],
]) {
  test(`${game} against ${level} replays in the native program with the same replies`, async ({ visitor }) => {
    const page = await visitor({ ...look, name: "Аня" });
    await sitDown({ game, seats: 2, bots: { 2: level }, settings: quickGames[game] }, page);
    await playAgainstBots(page, 1);
    await expect(page.locator("#stage .log li").first()).toContainText(/\p{L}/u);
    await expectSound(page);
    await playAgainstBots(page);
    await expect(page.locator("#fairness")).toHaveAttribute("data-verdict", "fair");

    await page.locator("#unfold").click();
    const download = page.waitForEvent("download");
    await page.locator("#afterwards a[download]").click();
    const record = readFileSync(await (await download).path(), "utf8");
    // Without its replies and its result, the record leaves the native referee to find them.
    const bare = record.replace(/ -> .*/g, "").replace(/^result:.*\n/m, "");
    const replayed = execFileSync(binary, ["replay", "-"], { input: game === "roaches" ? record : bare });
    expect(bare).not.toBe(record);
    expect(replayed.toString()).toBe(record);

    await page.goto("player");
    await expect(page.locator("main a[href*='/t/']")).toHaveCount(1);
    await expectSound(page);
  });
}

test("a hint is given", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  await sitDown({ game: "labyrinth", seats: 2, bots: { 2: "easy" }, settings: { size: "8x8" } }, page);
  await page.locator("#ask-hint").click();
  await expect(page.locator("#hint .reason")).toContainText("may be the treasure");
  await page.keyboard.press("Enter");
  await expectSeq(2, page);
});

/** Runs in the page. Asks for some work, and then makes a move. Returns their answers in the order that they came. */
async function raceWork([table, work, body]) {
  const post = (body) => ({
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  const answers = [];
  const working = fetch(work, body && post(body)).then(({ status }) => answers.push(`work ${status}`));
  const { seq } = await (await fetch(table)).json();
  answers.push(`move ${(await fetch(`${table}/moves`, post({ seq, action: "pass" }))).status}`);
  await working;
  return answers;
}

test("moves are answered while a review and an estimate are being worked out", async ({ visitor }, info) => {
  const page = await visitor({ name: "Ann" });
  const run = (command, ...more) => execFileSync(binary, [...command.split(" "), ...more]).toString();
  run("arena --game roaches --preset long --games 2 --seed 1 gentle gentle --records", info.outputPath("games"));
  const played = await api(page, "POST", "/records", readFileSync(info.outputPath("games/game-1.txt"), "utf8"));
  const large = run("maze new --size 12x12 --seed 1");
  const fields = { maze: large.slice(large.indexOf("+"), large.lastIndexOf("+") + 1) };
  const { id } = await api(page, "POST", "/tables", { game: "labyrinth", seats: 1 });

  for (const work of [
    [`t/${played.id}/review/findings`],
    ["api/v1/designs/labyrinth/estimate", { fields, seats: 2 }],
  ]) {
    expect(await page.evaluate(raceWork, [`api/v1/tables/${id}`, ...work]), work[0]).toEqual(["move 200", "work 200"]);
  }
});
