import { readFileSync } from "node:fs";
import { api, expect, expectLight, expectSeq, expectSound, sitDown, test } from "./harness/index.js";
import { press } from "./harness/play.js";

const maze = `+---+---+---+---+
|     A     | 1 |
+   +---+   +   +
|   |
+   +   +---+   +
| 2       R | K |
+---+---+---+---+`;

// From a1 past the arsenal into a pit, and from a3 back to the arsenal. So piece 2 begins two cells below piece 1.
const toThePit = ["up", "right", "down", "right", "down", "right", "up"].map((dir) => `go ${dir}`);
const backAgain = ["up", "up", "up", "right"].map((dir) => `go ${dir}`);

const button = (page, name) => page.locator("map-notebook").getByRole("button", { name, exact: true });
const paper = (page) => page.locator(".leaf > .sheet");
const remark = (page) => page.locator(".remark p");
const words = (page) => page.locator('map-notebook [data-key="words"]');

async function play(page, id, actions) {
  let { seq } = await api(page, "GET", `/tables/${id}`);
  for (const action of actions) await api(page, "POST", `/tables/${id}/moves`, { seq: seq++, action });
  await expectSeq(seq, page);
}

async function begin(page, help, actions = []) {
  const id = await sitDown({ game: "labyrinth", help, settings: { maze, starts: "a1" } }, page);
  await play(page, id, actions);
  await expect(paper(page)).toBeVisible();
  return id;
}

/** Where on the screen a spot of the paper is. The middle of the shown piece's first cell is 0.5, 0.5. */
function spot(page, col, row) {
  return paper(page).evaluate(
    (sheet, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(sheet.getScreenCTM());
      return [point.x, point.y];
    },
    [col * 40, row * 40],
  );
}

/** Drags with a real finger. Each stop is worked out on reaching the one before, since the paper may have moved. */
async function swipe(page, ...stops) {
  const touch = await page.context().newCDPSession(page);
  for (const [i, stop] of stops.entries()) {
    const [x, y] = await stop();
    await touch.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function saved(page, id) {
  await expect(page.locator("map-notebook")).toHaveAttribute("data-status", "saved");
  return (await api(page, "GET", `/tables/${id}/notebook`)).data.entries;
}

async function secondDevice(visitor, first, options) {
  const page = await visitor({ ...options, storageState: { cookies: await first.context().cookies(), origins: [] } });
  await page.goto(first.url());
  await expect(paper(page)).toBeVisible();
  return page;
}

test("a phone walks by the closed notebook, then drags one piece onto another @app", async ({ visitor }) => {
  const page = await visitor({ name: "Аня", lang: "ru", size: "phone" });
  const id = await begin(page, "scribe", [...toThePit, ...backAgain.slice(0, -1)]);
  await page.touchscreen.tap(...(await spot(page, 1.5, -1.5)));
  await expect(page.locator(".caption .stressed")).toContainText("Арсенал");
  await expectLight(page);

  const scrap = await button(page, "Аня · путь от старта").boundingBox();
  const offScrap = (pixels) => () => [scrap.x + 20, scrap.y + 20 - pixels];
  await swipe(page, offScrap(0), offScrap(40), () => spot(page, 1, 0));
  await expect(page.locator(".leaf .held")).toBeAttached();
  await page.reload();

  await button(page, "Тетрадь").tap();
  const piece = await button(page, "Аня · путь от старта").boundingBox();
  const at = (col, row) => () => spot(page, col, row);
  await swipe(
    page,
    () => [piece.x + 20, piece.y + 20],
    () => [piece.x + 20, piece.y - 20],
    at(1, 0),
    at(2, 0),
  );
  await expect(remark(page)).toContainText("нестыков");
  await expect(page.locator(".clashes .side")).toHaveAttribute("d", /^M/);
  await swipe(page, at(2, 0), at(2, -0.5), at(2, -1));
  await expect(remark(page)).toHaveText("Сходится: 2 общие клетки");
  await expectSound(page);
  await button(page, "Склеить").tap();
  expect(await saved(page, id)).toEqual({ "join 1.1 1.2": "0,2" });

  await play(page, id, ["go right", "go up"]);
  await page.reload();
  await expect(page.locator(".leaf figcaption")).toHaveText("карта из 2 кусков");
  await expect(words(page)).toContainText("здесь: сверху стена, снизу проход, слева проход");
  await button(page, "Тетрадь").tap();
  const height = await page.evaluate(() => {
    const edge = (selector) => document.querySelector(selector).getBoundingClientRect();
    return edge(".compass").bottom - edge(".pencils").top;
  });
  expect(height, "from the tools to the compass").toBeLessThan(page.viewportSize().height);
});

test("the keyboard joins pieces, parts them, draws and undoes", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const id = await begin(page, "scribe", [...toThePit, ...backAgain]);
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await button(page, "Ann · the path from the start").press("Enter");
  await keys("ArrowLeft", "ArrowLeft", "ArrowLeft");
  await expect(remark(page)).toContainText("clash");
  await keys("ArrowUp");
  await expect(remark(page)).toHaveText("Fits: 2 cells in common");
  await keys("Enter", "ArrowDown", "Shift+ArrowLeft");
  await button(page, "Note").press("Enter");
  await paper(page).press("Enter");
  await page.keyboard.type("<b>robbers?</b>\n");
  await expect(page.locator(".jottings")).toHaveText("<b>robbers?</b>");
  const drawn = { "right 1.2 0,-1": "wall", "note 1.2 1,-1": "<b>robbers?</b>" };
  expect(await saved(page, id)).toEqual({ ...drawn, "join 1.1 1.2": "0,2" });
  await expectSound(page);

  await button(page, "Take off: Ann · the path from the start").press("Enter");
  expect(await saved(page, id)).toEqual(drawn);
  await keys("Control+z", "Control+z", "Control+z", "Control+y");
  expect(await saved(page, id)).toEqual({ "right 1.2 0,-1": "wall", "join 1.1 1.2": "0,2" });
  await expectSeq(11, page);
  await paper(page).press("Escape");
  await keys("ArrowRight");
  await expectSeq(12, page);
});

test("on paper nothing is drawn, a mouse draws, and a pit turns the page @app", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const id = await begin(page, "paper", toThePit.slice(0, -1));
  await expect(words(page)).toBeEmpty();
  const drag = async (from, to) => {
    await page.mouse.move(...(await spot(page, ...from)));
    await page.mouse.down();
    await page.mouse.move(...(await spot(page, ...to)), { steps: 3 });
    await page.mouse.up();
  };
  await drag([0, 0], [3, 0]);
  await drag([0, 2], [2, 2]);
  await button(page, "Undo").click();
  await button(page, "Path").click();
  await drag([0.5, 0.5], [1.5, 0.5]);
  await button(page, "Marks").click();
  await button(page, "arsenal").click();
  await page.mouse.click(...(await spot(page, 1.5, 0.5)));
  await button(page, "Eraser").click();
  await page.mouse.click(...(await spot(page, 2.5, 0)));
  await button(page, "Counter").click();
  for (const col of [0.5, 2.5]) await page.mouse.click(...(await spot(page, col, 0.5)));
  const entries = await saved(page, id);
  expect(Object.values(entries).sort()).toEqual(["1", "arsenal", "open", "wall", "wall"]);
  expect(entries).toMatchObject({ "right 1.1 0,0": "open", "mark 1.1 1,0": "arsenal", "pawn 1.1 2,0": "1" });

  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".leaf figcaption")).toHaveText("Ann · piece 2");
  await expect(words(page)).toBeEmpty();
  await expect(page.locator(".piece")).toHaveCount(1);
});

test("on paper, a piece that ended blank can be opened and drawn on", async ({ visitor }) => {
  const page = await visitor({ name: "Ann", size: "phone" });
  const id = await begin(page, "paper", toThePit);
  await button(page, "Ann · the path from the start").tap();
  await button(page, "Open").tap();
  await page.touchscreen.tap(...(await spot(page, 0.5, 0.1)));
  expect(await saved(page, id)).toEqual({ "up 1.1 0,0": "wall" });
});

test("a second device that lies open shows what the first draws and rubs out", async ({ visitor }) => {
  const laptop = await visitor({ name: "Ann" });
  await begin(laptop, "paper");
  const tablet = await secondDevice(visitor, laptop);
  await paper(laptop).press("Shift+ArrowUp");
  await expect(words(tablet)).toHaveText("here: above a wall");
  await button(laptop, "Undo").click();
  await expect(words(tablet)).toBeEmpty();
});

test("neither a move nor a long wait makes the notebook ask the server", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const isReading = (message) => /\/notebook(\?|$)/.test(message.url());
  await page.clock.install();
  await Promise.all([page.waitForResponse(isReading), begin(page, "paper")]);
  const readings = [];
  page.on("request", (request) => isReading(request) && readings.push(request.url()));
  await page.clock.runFor(16_000);
  await press(page, "go right");
  await expectSeq(1, page);
  expect(readings).toEqual([]);
});

test("what is rubbed out while a save goes unanswered stays so after a reload", async ({ visitor }) => {
  const page = await visitor({ name: "Ann", routed: true });
  const id = await begin(page, "paper");
  await page.route("**/notebook", (route) => (route.request().method() === "PUT" ? route.fetch() : route.continue()));
  await paper(page).press("Shift+ArrowUp");
  await expect.poll(async () => (await api(page, "GET", `/tables/${id}/notebook`)).version).toBe(1);
  await button(page, "Undo").click();
  await page.goto("about:blank");
  await page.unroute("**/notebook");
  await page.goto(`t/${id}`);
  await expect.poll(() => saved(page, id)).toEqual({});
});

test("the cartographer shades the possible places, then joins what is certain @app", async ({ visitor }) => {
  const page = await visitor({ name: "Ann", size: "phone" });
  const id = await begin(page, "cartographer", toThePit.slice(0, 2));
  await expect(page.locator(".whereabouts")).toContainText("9 possible places");
  await expectSound(page);
  await play(page, id, [...toThePit.slice(2), ...backAgain]);
  await expect(page.locator(".leaf figcaption")).toHaveText("The whole maze");
  await expect(words(page)).toContainText("2 right: pit");
  await expect(page.locator(".clashes g")).toHaveCount(0);
});

test("two devices write at once, one of them offline and reloaded, and nothing is lost", async ({ visitor }) => {
  const home = await visitor({ name: "Ann" });
  const id = await begin(home, "paper");
  const train = await secondDevice(visitor, home, { routed: true });
  const write = async (page, side, note) => {
    await paper(page).press(`Shift+${side}`);
    await button(page, "Note").click();
    await paper(page).press("Enter");
    await page.keyboard.type(`${note}\n`);
    await expect(page.locator(".jottings")).toContainText(note);
  };
  await train.route("**/notebook*", (route) => route.abort());
  await write(train, "ArrowUp", "tea");
  await expect(train.locator("map-notebook .note")).toContainText("kept on this device");
  await write(home, "ArrowLeft", "cake");
  await saved(home, id);
  await train.unroute("**/notebook*");
  await train.reload();
  await expect(train.locator(".jottings")).toHaveText("cake / tea");
  await saved(train, id);

  await paper(home).press("Shift+ArrowDown");
  const walls = { "up 1.1 0,0": "wall", "left 1.1 0,0": "wall", "down 1.1 0,0": "wall" };
  expect(await saved(home, id)).toEqual({ ...walls, "note 1.1 0,0": "cake / tea" });
});

test("pieces older than a scene holds are still in the tray", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  const twoPits = ["go up", "go down", "go down", "go up"];
  await begin(page, "scribe", [...toThePit, ...Array(7).fill(twoPits).flat()]);
  await page.reload();
  await button(page, "More").click();
  await expect(page.locator(".piece")).toHaveCount(15);
  await button(page, "Ann · the path from the start").click();
  await button(page, "Open").click();
  await expect(words(page)).toContainText("arsenal");
});

test("a notebook of release 0.1 opens whole, and one of a later format is left alone", async ({ visitor }) => {
  const data = JSON.parse(readFileSync(new URL("../testdata/release-0.1/notebook.json", import.meta.url)));
  const page = await visitor({ name: "Ann" });
  const id = await begin(page, "paper", toThePit);
  await api(page, "PUT", `/tables/${id}/notebook`, { version: 0, data });
  await page.reload();
  await expect(words(page).locator("li")).toHaveText([
    "2 right: robbers",
    "1 right, 2 up: arsenal, below a wall, on the left open",
    "2 right, 2 up: river",
    "2 right, 1 up: river mouth",
    "3 right, 2 up: pit",
    "3 right: treasure; клад? <да>",
    "here: on the left a wall",
    "2 up: above a wall, on the right open",
    "3 right, 1 up: on the right the exit",
  ]);
  await paper(page).press("Shift+ArrowDown");
  expect(await saved(page, id)).toMatchObject(data.entries);

  const later = { format: 2, pages: ["kept"] };
  await api(page, "PUT", `/tables/${id}/notebook`, { version: 2, data: later });
  await page.reload();
  await expect(page.locator("map-notebook .note")).toContainText("left as it is");
  await paper(page).press("Shift+ArrowDown");
  await page.reload();
  await expect(page.locator("map-notebook .note")).toContainText("left as it is");
  expect((await api(page, "GET", `/tables/${id}/notebook`)).data).toEqual(later);
});
