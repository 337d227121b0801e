// The offline app loses nothing.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { install, killWorker, processGroupOf } from "../harness/app.js";
import { api, expect, expectSeq, expectSound, sitDown, test } from "../harness/index.js";
import { advice, press, tableOf } from "../harness/play.js";

test.use({ inApp: true });

const race = { game: "labyrinth", preset: "traditional", seats: 2, bots: { 2: "easy" }, settings: { size: "8x8" } };
const alone = { game: "labyrinth", seats: 1 };
const recordOf = (page) => api(page, "GET", `/tables/${tableOf(page)}/record`);

test("the worker is killed at every move: none is lost, and the bot goes on", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  await sitDown({ game: "roaches", seats: 2, bots: { 2: "easy" } }, page);
  for (let seq = 0; seq < 8; seq += 2) {
    await press(page, "pass");
    // By turns: with the move on its way, and when it has been answered.
    if (seq % 4) await expect(page.locator("#table")).not.toHaveAttribute("data-seq", String(seq));
    await killWorker(page);
    await expectSeq(seq + 2, page);
  }
  await killWorker(page);
  await page.reload();
  await expectSeq(8, page);
});

test("a killed browser loses no move, and its bot goes on", async ({ host, launchOptions }, info) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), {
      ...launchOptions,
      baseURL: host.url,
    });
    return context.pages()[0];
  };
  const before = await launch();
  await install(before, host);
  host.stop();
  await api(before, "PUT", "/me", { name: "Ann" });
  const id = await sitDown(race, before);
  const browser = await processGroupOf(before.context());
  await api(before, "POST", `/tables/${id}/moves`, { seq: 0, action: "go left" });
  process.kill(-browser, "SIGKILL");
  await before.context().close();

  const after = await launch();
  await after.goto(`t/${id}`);
  await expectSeq(2, after);
  expect(await recordOf(after)).toMatch(/^1 go left.*\n2 /m);
  await after.context().close();
});

test("a database of format 1 opens", async ({ visitor }) => {
  const page = await visitor();
  const { disk } = JSON.parse(gunzipSync(readFileSync("testdata/app/format-1.igroteka")));
  await page.evaluate(async (disk) => {
    const opening = indexedDB.open("igroteka /family/games/", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
    await new Promise((resolve) => Object.assign(opening, { onsuccess: resolve }));
    const transaction = opening.result.transaction("entries", "readwrite");
    for (const [key, text] of Object.entries(disk)) transaction.objectStore("entries").put(text, key);
    await new Promise((resolve) => Object.assign(transaction, { oncomplete: resolve }));
  }, disk);
  await killWorker(page);
  await page.reload();
  await expect(page.locator(".my-games")).toContainText("Борис");
});

test("two tabs follow one game", async ({ visitor }) => {
  const first = await visitor({ name: "Ann" });
  await sitDown({ ...alone, settings: { size: "8x8" } }, first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (const [seq, page] of [first, second, first].entries()) {
    await press(page, await advice(page));
    await expectSeq(seq + 1, first, second);
  }
});

test("a full device refuses the move in words, and takes it once there is room", async ({ visitor }) => {
  const page = await visitor({ name: "Ann", size: "phone" });
  await sitDown(alone, page);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await press(page, "go up");
  await expect(page.getByText("device has no room left")).toBeVisible();
  await expectSeq(0, page);

  await worker.evaluate(() => Object.assign(IDBObjectStore.prototype, { put: self.put }));
  await press(page, "go up");
  await expectSeq(1, page);
});

test("refused storage is told", async ({ visitor }) => {
  const page = await visitor({ lang: "ru" });
  await page
    .context()
    .serviceWorkers()[0]
    .evaluate(() => {
      IDBDatabase.prototype.transaction = () => {
        throw new DOMException("denied", "SecurityError");
      };
    });
  await page.locator("[data-play=duel]").click();
  await expect(page.getByText("Браузер не даёт")).toBeVisible();
});

for (const granted of [true, false]) {
  test(`persistent storage is asked for, and ${granted ? "granted" : "its refusal is told"}`, async ({ visitor }) => {
    const page = await visitor({ name: "Ann" });
    await page.addInitScript((granted) => {
      navigator.storage.persist = async () => {
        window.askedToPersist = true;
        return granted;
      };
    }, granted);
    await page.reload();
    await page.waitForFunction(() => window.askedToPersist);
    await expect(page.getByText("does not promise to keep your games")).toBeVisible({ visible: !granted });
  });
}

test("a backup takes everything to another browser, and a damaged one changes nothing", async ({ visitor }) => {
  const old = await visitor({ name: "Ann" });
  const id = await sitDown(alone, old);
  await press(old, "go up");
  await expectSeq(1, old);
  const record = await recordOf(old);
  await old.evaluate(() => localStorage.setItem("igroteka-app.level", '"strong"'));
  await old.goto("backup");
  await expectSound(old);
  const download = old.waitForEvent("download");
  await old.getByRole("button", { name: "Save a backup" }).click();
  const backup = Buffer.concat(await (await (await download).createReadStream()).toArray());

  const page = await visitor({ name: "Boris", size: "phone" });
  const own = await sitDown(alone, page);
  const otherTab = await page.context().newPage();
  await otherTab.goto(`t/${own}`);
  await page.goto("backup");
  const choose = (buffer) => page.locator("#file").setInputFiles({ name: "b.igroteka", mimeType: "", buffer });
  await choose(backup.subarray(0, -20));
  await expect(page.locator("#restore [role=alert]")).toContainText("damaged");
  expect(await api(page, "GET", `/tables/${own}`)).toMatchObject({ seat: 1 });

  await choose(backup);
  await expect(page.getByRole("dialog")).toContainText("It replaces all that is here now: 1 game. To keep");
  await expectSound(page);
  await page.getByRole("button", { name: "Restore", exact: true }).click();
  await expect(page.getByText("The backup is restored.")).toBeVisible();
  await expect(otherTab.locator(".my-games")).toContainText("Ann");
  await page.goto(`t/${id}`);
  expect(await recordOf(page)).toBe(record);
  expect(await page.evaluate(() => localStorage.getItem("igroteka-app.level"))).toBe('"strong"');
  await press(page, "go down");
  await expectSeq(2, page);
});
