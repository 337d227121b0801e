// Measures the offline app in Chromium: `npm run bench`. docs/developers/offline.md has the figures, and says what each means.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { buildEditedApp, install, processGroupOf, StaticHost } from "../harness/app.js";
import buildProgram from "../harness/build.js";
import { api, passByHand, sitDown, sizes } from "../harness/index.js";
import { playAgainstBots } from "../harness/play.js";
import { slowDown } from "./slow.js";

const games = ["labyrinth", "duel", "roaches"];
const starts = 5;
const samples = 60;
const storedGames = 200;

const scratch = mkdtempSync(join(tmpdir(), "igroteka-bench-"));
const figures = {};

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

/** Runs some work on a page of a browser that is started for it, on a profile that outlasts it. */
async function inBrowser(host, times, work) {
  const options = { ...config.use.launchOptions, ...sizes.phone, baseURL: host.url };
  const context = await chromium.launchPersistentContext(join(scratch, new URL(host.url).port), options);
  context.setDefaultTimeout(times * 30_000);
  await context.addInitScript(passByHand);
  const restore = slowDown(await processGroupOf(context), times);
  const result = await work(context.pages()[0]).finally(restore);
  await context.close();
  return result;
}

async function coldStart(host, times) {
  const took = [];
  const load = async (page) => {
    await sleep(1000); // the browser's own start is not the app's
    await page.goto("");
    return page.evaluate(() => performance.getEntriesByType("navigation")[0].loadEventStart);
  };
  while (took.length < starts) took.push(await inBrowser(host, times, load));
  return quantile(took, 0.5);
}

/** Runs in the page. Notes how long each move took to be painted, from the tap or from the move before it. */
function timeMoves() {
  const table = document.querySelector("#table");
  const times = { tap: [], bot: [], frozen: [0] };
  let { seq, turn } = table.dataset;
  let since = performance.now();
  addEventListener("click", (event) => (since = event.timeStamp), true);
  new MutationObserver(() => {
    if (table.dataset.seq === seq) return;
    const [kind, from] = [turn === table.dataset.mine ? "tap" : "bot", since];
    // A bot that is quicker than the page arrives with the move before it, and is charged for both.
    const withBot = kind === "tap" && table.dataset.seq - seq > 1;
    ({ seq, turn } = table.dataset);
    since = performance.now();
    requestAnimationFrame(() =>
      setTimeout(() => {
        for (const list of withBot ? [times.tap, times.bot] : [times[kind]]) list.push(performance.now() - from);
      }),
    );
  }).observe(table, { attributeFilter: ["data-seq"] });
  new PerformanceObserver((tasks) => times.frozen.push(...tasks.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
  window.times = times;
}

/** Plays from either seat by turns, until there are enough moves of one kind. */
async function playStrong(page, game, kind) {
  const all = { tap: [], bot: [], frozen: [], tables: [] };
  for (let round = 0; all[kind].length < samples; round++) {
    all.tables.push(await sitDown({ game, seats: 2, bots: { [2 - (round % 2)]: "strong" } }, page));
    await page.evaluate(timeMoves);
    await playAgainstBots(page, samples / 2);
    for (const [name, times] of Object.entries(await page.evaluate(() => window.times))) all[name].push(...times);
  }
  return all;
}

/** Ends some games, and stores copies of them. */
async function storeGames(page, tables) {
  const records = [];
  for (const path of tables.map((id) => `/tables/${id}`)) {
    const { status } = await api(page, "GET", path);
    if (status !== "over") await api(page, "POST", `${path}/moves`, { action: "resign" });
    records.push(await api(page, "GET", `${path}/record`));
  }
  for (let i = 0; i < storedGames; i++) await api(page, "POST", "/records", records[i % records.length]);
}

function note(what, times, value) {
  figures[what] = { ...figures[what], [`slowed ${times}×`]: Math.round(value) };
}

async function measureApp(times) {
  const host = await StaticHost.start();
  await inBrowser(host, times, async (page) => {
    await install(page, host);
    const [painted, saved] = await page.evaluate(() => [
      performance.getEntriesByType("paint").at(-1).startTime,
      performance.now(),
    ]);
    note("first visit: painted, ms", times, painted);
    note("first visit: saved, ms", times, saved);
    await api(page, "PUT", "/me", { name: "Ann" });
  });
  host.stop();
  note("downloaded, KB", times, host.sent / 1000);
  note("cold start, ms", times, await coldStart(host, times));

  await inBrowser(host, times, async (page) => {
    const played = [];
    await page.goto("");
    for (const game of games) {
      const { tap, frozen, tables } = await playStrong(page, game, "tap");
      played.push(...tables);
      note(`${game}: tap to reply, p95 ms`, times, quantile(tap, 0.95));
      note(`${game}: the page's longest task, ms`, times, Math.max(...frozen));
    }
    await storeGames(page, played);
  });
  note(`cold start with ${storedGames} games, ms`, times, await coldStart(host, times));
}

async function measureBots(folder, times) {
  const host = await StaticHost.start(folder);
  await inBrowser(host, times, async (page) => {
    await install(page, host);
    host.stop();
    await api(page, "PUT", "/me", { name: "Ann" });
    for (const game of games) {
      const { bot } = await playStrong(page, game, "bot");
      note(`${game}: strong's move, p95 ms`, times, quantile(bot, 0.95));
    }
  });
}

buildProgram();
// The pause that lets people follow a bot would hide how long it thinks.
const unpaused = buildEditedApp(scratch, "internal/device/engine/main.go", (go) =>
  go.replace("table.UsualBotPause", "0"),
);
for (const times of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 4]) {
  await measureApp(times);
  await measureBots(unpaused, times);
}
console.table(figures);
rmSync(scratch, { recursive: true });
