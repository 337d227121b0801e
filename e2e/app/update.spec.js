import { buildEditedApp, install, killWorker } from "../harness/app.js";
import { api, expect, expectSeq, sitDown, test } from "../harness/index.js";
import { press } from "../harness/play.js";

test("a build published during a game waits for the next start, and has every game", async ({
  visitor,
  host,
}, info) => {
  test.slow();
  const page = await visitor({ baseURL: host.url });
  await install(page, host);
  await api(page, "PUT", "/me", { name: "Ann" });
  const id = await sitDown({ game: "labyrinth", seats: 1, settings: { size: "8x8" } }, page);
  await press(page, "go up");
  await expectSeq(1, page);

  // One more line in one script gives all the pages' files other addresses.
  const edit = (script) => `window.isNextBuild = true;\n${script}`;
  host.folder = buildEditedApp(info.outputPath(), "internal/web/offline/app.js", edit);
  await page.evaluate(async () => {
    window.registration = await navigator.serviceWorker.ready;
    await window.registration.update();
  });
  await page.waitForFunction(() => window.registration.waiting);
  host.stop();

  // Neither a first page in another tab, nor a new start of the worker, nor a reload brings the new build in.
  const otherTab = await page.context().newPage();
  await otherTab.goto("");
  await killWorker(page);
  await page.reload();
  await press(page, "go down");
  await expectSeq(2, page);
  expect(await page.evaluate(() => window.isNextBuild)).toBeUndefined();

  await otherTab.close();
  await page.goto("");
  await page.waitForFunction(() => window.isNextBuild);
  await page.goto(`t/${id}`);
  await press(page, "go left");
  await expectSeq(3, page);
  const kept = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  expect(kept, "engines in the cache").toBe(1);
});
