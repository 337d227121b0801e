// What goes wrong in other online games when the network, the tab or the server misbehaves.

import { api, test as base, expect, expectSeq, Server, sitDown } from "./harness/index.js";
import { playOut, press } from "./harness/play.js";
import { ReverseProxy } from "./harness/proxy.js";

/** Sits down and lets the pages load their add-ons, so that a cut hits the game and not a script. */
async function settleDown(plan, ...pages) {
  const id = await sitDown(plan, ...pages);
  await Promise.all(pages.map((page) => page.waitForLoadState("networkidle")));
  return id;
}

const test = base.extend({
  relay: async ({ server }, use) => {
    const relay = await ReverseProxy.start();
    relay.port = server.port;
    await use(relay);
    relay.stop();
  },
});

// With no treasure in reach of a few moves, these games go on for as long as a test needs.
const labyrinth = { game: "labyrinth", preset: "traditional" };
const seqOf = async (page, id) => (await api(page, "GET", `/tables/${id}`)).seq;

for (const game of ["labyrinth", "duel", "roaches"]) {
  test(`${game}: cut at every move, the resumed page equals a fresh load`, async ({ visitor, relay }) => {
    const [rival, fresh] = [await visitor({ name: "Ann" }), await visitor({ name: "Boris" })];
    const { id } = await api(rival, "POST", "/tables", { game, seats: 2, settings: { limit: "4" } });
    await api(fresh, "POST", `/tables/${id}/join`, {});
    const cut = await visitor({ baseURL: relay.url, storageState: await fresh.context().storageState() });
    await cut.goto(`t/${id}`);

    const shown = async (page) => [
      await page.locator("#table").ariaSnapshot(),
      await page.locator("#stage svg *").count(),
    ];
    for (let seq = 0, status = "playing"; status === "playing"; seq++) {
      await expect(cut.locator(game === "labyrinth" ? "map-notebook" : "#stage .log")).toBeVisible();
      relay.down = true;
      relay.cut();
      const mover = [rival, fresh][(await api(rival, "GET", `/tables/${id}`)).turn - 1];
      const { actions } = await api(mover, "GET", `/tables/${id}`);
      ({ status } = await api(mover, "POST", `/tables/${id}/moves`, { seq, action: actions[0] }));
      relay.down = false;
      await fresh.goto(`t/${id}`);
      await expectSeq(seq + 1, cut, fresh);
      await expect(async () => expect(await shown(cut)).toEqual(await shown(fresh))).toPass({ timeout: 15_000 });
    }
    await expect(cut.locator("#result")).toBeVisible();
  });
}

test("a move whose answer is lost is sent again, and made once", async ({ visitor, relay }) => {
  const ann = await visitor({ name: "Ann", baseURL: relay.url });
  const id = await settleDown(labyrinth, ann);
  await expect(ann.locator(".compass")).toBeVisible();
  relay.silence();
  relay.answersToDrop = 1;
  await press(ann, "pass");
  await press(ann, "go up");
  await expectSeq(1, ann);
  expect(relay.moves).toBe(2);
  expect(await api(ann, "GET", `/tables/${id}/record`)).toContain("moves:\n1 pass\nresult: open");
});

test("a move that the socket delivers after it was taken back is not made again", async ({ visitor }) => {
  const ann = await visitor({ name: "Ann" });
  const [late, heard] = [[], []];
  await ann.routeWebSocket(/\/socket/, (page) => {
    const server = page.connectToServer();
    page.onMessage((text) =>
      JSON.parse(text).type === "move" ? late.push(() => server.send(text)) : server.send(text),
    );
    server.onMessage((text) => {
      heard.push(JSON.parse(text));
      page.send(text);
    });
  });
  const { id } = await api(ann, "POST", "/tables", { ...labyrinth, players: ["Ann", "Boris"] });
  await ann.goto(`t/${id}`);
  await expect.poll(() => heard.length).toBeGreaterThan(0);
  await press(ann, "pass");
  await expectSeq(1, ann);
  await api(ann, "POST", `/tables/${id}/undo`, { seq: 1 });
  await expectSeq(0, ann);

  late.pop()();
  await expect.poll(() => heard.map(({ code }) => code)).toContain("table.stale");
  expect(await seqOf(ann, id)).toBe(0);
  await press(ann, "pass");
  await expectSeq(1, ann);
});

test("the cartographer draws anew a move that was replaced while the line was down", async ({ visitor, relay }) => {
  const ann = await visitor({ name: "Ann" });
  const { id } = await api(ann, "POST", "/tables", { ...labyrinth, players: ["Ann", "Boris"], help: "cartographer" });
  await api(ann, "POST", `/tables/${id}/moves`, { seq: 0, action: "go up" });
  const cut = await visitor({ baseURL: relay.url, storageState: await ann.context().storageState() });
  await cut.goto(`t/${id}`, { waitUntil: "networkidle" });
  relay.down = true;
  relay.cut();
  await api(ann, "POST", `/tables/${id}/undo`, { seq: 1 });
  await api(ann, "POST", `/tables/${id}/moves`, { seq: 0, action: "pass" });

  const drawn = cut.waitForResponse(/\/map\b/);
  relay.down = false;
  expect((await drawn).ok()).toBe(true);
});

test("a move made with no network waits for it", async ({ visitor, relay }) => {
  const ann = await visitor({ name: "Ann", baseURL: relay.url });
  await settleDown(labyrinth, ann);
  await expect(ann.locator(".compass")).toBeVisible();
  relay.down = true;
  relay.cut();
  await press(ann, "pass");
  await expect(ann.locator("#offline")).toContainText("No connection");
  relay.down = false;
  await expectSeq(1, ann);
  await expect(ann.locator("#offline")).toBeHidden();
});

test("on a silent line a move shows as on its way, and the clock is said to run", async ({ visitor, relay }) => {
  const ann = await visitor({ name: "Ann", baseURL: relay.url, size: "phone", routed: true });
  await settleDown({ ...labyrinth, clock: 3600 }, ann);
  await expect(ann.locator(".compass")).toBeVisible();
  relay.silence();
  await ann.route(/\/moves$/, () => {});
  await press(ann, "pass");
  await expect(ann.locator("#status")).toHaveText("Sending your move…");
  await expect(ann.locator("#offline")).toContainText("The clock keeps running", { timeout: 15_000 });
});

test("two tabs on one seat both follow, and the stale one is refused kindly", async ({ visitor, relay }) => {
  const first = await visitor({ name: "Ann" });
  const id = await settleDown(labyrinth, first);
  const second = await visitor({ baseURL: relay.url, storageState: await first.context().storageState() });
  await second.goto(`t/${id}`);
  await press(second, "pass");
  await expectSeq(1, first, second);

  relay.silence();
  await press(first, "pass");
  await expectSeq(2, first);
  await press(second, "go up");
  await expect(second.locator("#toasts")).toContainText("The game had already moved on");
  await expectSeq(2, second);
  expect(await seqOf(first, id)).toBe(2);
  await press(second, "pass");
  await expectSeq(3, first, second);
});

test("a frozen page whose traffic was dropped resumes by itself", async ({ visitor, relay }) => {
  const ann = await visitor({ name: "Ann" });
  const boris = await visitor({ name: "Boris", size: "phone", baseURL: relay.url });
  await boris.clock.install();
  await settleDown(labyrinth, ann, boris);
  await expect(boris.locator(".compass")).toBeVisible();

  const devtools = await boris.context().newCDPSession(boris);
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  relay.silence();
  await press(ann, "pass");
  await expectSeq(1, ann);
  await devtools.send("Page.setWebLifecycleState", { state: "active" });
  // Even if the browser tells the page nothing on waking, the long silence does.
  await boris.clock.fastForward(21_000);
  await expectSeq(1, boris);
  await press(boris, "pass");
  await expectSeq(2, ann, boris);
});

test("the page outlives a killed server", async ({ visitor, server }) => {
  const ann = await visitor({ name: "Ann" });
  await settleDown(labyrinth, ann);
  await press(ann, "pass");
  await expectSeq(1, ann);
  await server.kill();
  await press(ann, "pass");
  await server.run();
  await expectSeq(2, ann);
});

test("a whole game through a reverse proxy at /games/", async ({ visitor }) => {
  const relay = await ReverseProxy.start("/games");
  const server = await Server.start("--public-url", relay.url);
  relay.port = server.port;
  try {
    const [ann, boris] = [await visitor({ baseURL: relay.url }), await visitor({ baseURL: relay.url })];
    await ann.goto("");
    await ann.getByRole("article", { name: "Duel" }).getByText("Play with friends").click();
    await ann.getByText("More settings").click();
    await ann.getByLabel("Size").selectOption("3×3");
    await ann.getByText("We draw the mazes ourselves").click();
    await ann.getByRole("button", { name: "Make the table" }).click();
    const link = await ann.locator("#link").inputValue();
    expect(link.startsWith(`${relay.url}t/`)).toBe(true);

    await boris.goto(link);
    await boris.getByRole("button", { name: "Take a seat" }).click();
    await expect(boris.locator("#table")).toHaveAttribute("data-mine", "2");
    await playOut(ann, boris);
    const outside = await ann.$$eval("[href]", (all) =>
      all.map((e) => e.getAttribute("href")).filter((href) => /^\/(?!games\/)/.test(href)),
    );
    expect(outside).toEqual([]);
    await ann.getByRole("button", { name: "Русский" }).click();
    await expect(ann.locator("#status")).toHaveText("Игра окончена");
  } finally {
    relay.stop();
    await server.stop();
  }
});
