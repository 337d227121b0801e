import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { binary } from "./harness/build.js";
import { api, expect, expectLight, expectSeq, expectSound, test } from "./harness/index.js";
import { press, tableOf } from "./harness/play.js";

const maze = `+---+---+---+
| K |     1 |
+   +---+   +
|     A
+---+   +   +
| 2       R |
+---+---+---+
`;
const record = `igroteka 1\ngame: labyrinth\nplayers: A\nstarts: b3\nmaze:\n${maze}moves:\n`;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const tool = (page, name) => page.locator(`paper-editor [data-key="${name}"]`).click();
const agree = (page) => page.locator("dialog[open] .primary").click();

/** Where on the screen a spot of the paper is. The middle of a1 is 0.5, 0.5. */
async function spot(page, col, row) {
  const sheet = page.locator("paper-editor .sheet");
  await sheet.scrollIntoViewIfNeeded();
  return sheet.evaluate(
    (svg, [x, y]) => {
      const point = new DOMPoint(x * 40, y * 40).matrixTransform(svg.getScreenCTM());
      return [point.x, point.y];
    },
    [col, row],
  );
}

async function tap(page, col, row) {
  const at = await spot(page, col, row);
  await (page.viewportSize().width < 600 ? page.touchscreen.tap(...at) : page.mouse.click(...at));
}

async function drag(page, first, ...rest) {
  await page.mouse.move(...(await spot(page, ...first)));
  await page.mouse.down();
  for (const stop of rest) await page.mouse.move(...(await spot(page, ...stop)));
  await page.mouse.up();
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator("#download").click()]);
  return readFileSync(await file.path(), "utf8");
}

async function upload(page, buffer) {
  await page.locator("#import").click();
  await page.locator("[type=file]").setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
}

test("a maze is drawn by mouse and keyboard, checked, finished and kept across a reload @app", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("mazes");
  const findings = page.locator("#findings");
  await expect(findings).toContainText("no exit");
  await expectLight(page);

  await drag(page, [1, 0], [1, 1], [1, 2]);
  await tap(page, 4.5, 4.97);
  await tool(page, "river");
  await drag(page, [1.5, 2.5], [2.5, 2.5], [2.5, 3.5]);
  await tool(page, "start");
  await drag(page, [3.5, 0.5], [4.5, 0.5]);
  await tool(page, "treasure");
  await tap(page, 0.5, 0.5);
  await tool(page, "pit");
  await page.locator("paper-editor .sheet").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await expect(findings).toContainText("The only pit, on a4");
  await expect(page.locator(".ring.fault")).toHaveAttribute("data-cell", "a4");
  await expectSound(page);
  const drawn = await download(page);
  expect(drawn).toContain(`starts: e1
maze:
+---+---+---+---+---+
| K |               |
+   +   +   +   +   +
|   |               |
+   +   +   +   +   +
|     >   v         |
+   +   +   +   +   +
| 1       ~         |
+---+   +   +   +   +
|                   |
+---+---+---+---+   +
`);

  await button(page, "Finish it for me").click();
  await expect(findings).toContainText("Ready to play");
  const finished = await download(page);
  execFileSync(binary, ["maze", "check", "-"], { input: finished, stdio: "pipe" });
  await tool(page, "undo");
  expect(await download(page)).toBe(drawn);
  await tool(page, "redo");
  await page.reload();
  expect(await download(page)).toBe(finished);

  await page.locator("#cols").selectOption("6");
  await expect(page.locator("paper-editor .rulers")).toContainText("abcdef");
});

test("a host uploads a maze, has bots try it, prints it, hosts it and hides it", async ({ visitor }) => {
  const host = await visitor({ name: "Host" });
  await host.goto("mazes");
  await upload(host, Buffer.from(maze.replace("A", "Z")));
  await expect(host.locator("#importer [role=alert]")).toContainText("Line 4: unknown mark");
  await host.locator("#importer [type=button]").click();
  await upload(host, Buffer.from(`\ufeff${record.replace("K", "К").replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(host.locator("#findings")).toContainText("Seat 1 starts on b3");
  await button(host, "Let bots try it").click();
  await expect(host.locator("#forecast")).toContainText(/About \d+ moves/);

  await button(host, "Print").click();
  await expect(host).toHaveURL(/print\/sheets/);
  await host.goto("mazes");
  await button(host, "Host a game").click();
  await expectSound(host);
  await agree(host);
  await host.waitForURL(/\/t\//);
  const truth = host.locator(".truth");
  await expect(button(host, "Show the maze")).toBeVisible();
  await expect(truth).toHaveCount(0);

  const ann = await visitor({ name: "Ann" });
  await api(ann, "POST", `/tables/${tableOf(host)}/join`, {});
  await ann.goto(host.url());
  await press(ann, "go up");
  await expectSeq(1, host, ann);
  await expect(truth).toHaveCount(0);
  await button(host, "Show the maze").click();
  await expect(truth).toContainText("Ann: b2");
  await expect(ann.locator(".truth, .veil")).toHaveCount(0);

  await host.keyboard.press("h");
  await expect(truth).toHaveCount(0);
  await host.reload();
  await expect(button(host, "Show the maze")).toBeVisible();
  await expect(truth).toHaveCount(0);
  await expectSound(host);
  await button(host, "Show the maze").click();
  await expect(truth).toBeVisible();
});

test("a maze without starts is printed for its players and lives @app", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("mazes");
  await upload(page, Buffer.from(maze));
  await expect(page.locator("#findings")).toContainText("Ready to play");
  await page.locator("#players").selectOption("4");
  await page.getByText("Rules of this game").click();
  await page.locator("[name=lives]").fill("5");
  await button(page, "Print").click();
  await expect(page.getByText(/^♡ ♡ ♡ ♡ ♡$/)).toHaveCount(4);
});

test("on a phone in Russian, a maze is pasted, kept, renamed, shared and deleted", async ({ visitor }) => {
  const page = await visitor({ lang: "ru", size: "phone" });
  await page.goto("mazes");
  await page.locator("#import").tap();
  await page.locator("textarea").fill(record);
  await agree(page);
  await expect(page.locator("#findings")).toContainText("Можно играть");
  await page.locator("#save").tap();
  await agree(page);
  await button(page, "Переименовать").tap();
  await page.getByLabel("Название").fill("<b>Нора</b>");
  await page.keyboard.press("Enter");
  await expect(page.locator("#library h3")).toHaveText("<b>Нора</b>");

  await tool(page, "robbers");
  await tap(page, 2.5, 2.5);
  await expect(page.locator("#standing")).toContainText("несохранённые");
  await page.locator("#save").tap();
  await agree(page);
  await expect(page.locator("#standing")).toContainText("сохранено в вашей");
  await button(page, "Поделиться").tap();
  await expectSound(page);
  await button(page, "Отмена").tap();
  expect((await api(page, "GET", "/library")).designs[0].link).toBe("");
  await button(page, "Поделиться").tap();
  await agree(page);
  const link = await page.getByRole("textbox", { name: "Ссылка на лабиринт" }).inputValue();
  await expectSound(page);

  const friend = await visitor({ lang: "ru", size: "phone" });
  await friend.goto(link);
  await expect(friend.locator("#shared")).toContainText("Разбойники: 0");
  await expectSound(friend);
  await button(friend, "Играть").tap();
  await friend.waitForURL(/\/t\//);
  for (const [seq, dir] of ["up", "left", "up", "down", "right", "right", "right"].entries()) {
    await expectSeq(seq, friend);
    await press(friend, `go ${dir}`);
  }
  await expect(friend.locator("#result.won #sealed")).toBeVisible();
  await expect(friend.locator(".truth")).toHaveCount(0);

  await button(page, "Удалить").tap();
  await agree(page);
  await expect(page.locator("#library li")).toHaveCount(0);
  await expectSound(page);
  expect((await friend.request.get(link)).status()).toBe(404);
});

for (const [path, option] of [
  ["mazes", "lives"],
  ["flats", "dinner"],
]) {
  test(`${path}: a design that was changed on another device is not overwritten unseen`, async ({ visitor }) => {
    const [here, there] = [await visitor({ name: "Ann" }), await visitor()];
    await there.context().addCookies(await here.context().cookies());
    const field = (page) => page.locator(`[name=${option}]`);
    const kept = async () => (await api(here, "GET", "/library")).designs.map(({ fields }) => fields[option]);
    const change = async (page, value) => {
      await page.locator("details:has(#options)").evaluate((details) => details.toggleAttribute("open", true));
      await field(page).fill(value);
    };
    const save = async (page, value) => {
      await change(page, value);
      await page.locator("#save").click();
      await agree(page);
    };
    const saved = (page) => expect(page.locator("#standing")).toContainText("saved in your library");

    await here.goto(path);
    await save(here, "5");
    await saved(here);
    await there.goto(path);
    await button(there, "Open").click();
    await save(there, "6");
    await saved(there);
    await here.reload();
    await expect(field(here)).toHaveValue("6");
    await saved(here);

    await save(there, "7");
    await saved(there);
    await save(here, "8");
    await expect(here.locator("dialog[open]")).toContainText("changed on another device");
    await expectSound(here);
    await agree(here);
    await expect.poll(kept).toEqual(["8", "7"]);

    await change(here, "9");
    await there.reload();
    await button(there, "Open").first().click();
    await save(there, "10");
    await saved(there);
    await here.reload();
    await expect(here.locator("#standing")).toContainText("newer version");
    await here.locator("#save").click();
    await expect(here.getByLabel("Name", { exact: true })).toHaveValue(/\(copy\) \(copy\)$/);
    await here.getByLabel("Save as a copy").uncheck();
    await expect(here.getByLabel("Name", { exact: true })).toHaveValue(/\d \(copy\)$/);
    await agree(here);
    await expect.poll(kept).toEqual(["9", "7"]);
  });
}

test("Undo does not turn one maze of the library into another @app", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  for (const [name, starts] of Object.entries({ A: "b3", B: "a2" })) {
    await api(page, "POST", "/library", { game: "labyrinth", name, fields: { maze, starts } });
  }
  await page.goto("mazes");
  for (const name of ["A", "B"]) {
    const card = page.locator("#library li", { has: page.getByRole("heading", { name }) });
    await button(card, "Open").click();
    await expect(page.locator("#standing")).toContainText(`“${name}”, saved`);
  }
  await page.keyboard.press("Control+z");
  expect(await download(page)).toContain("starts: a2");
});

test("a flat is furnished, saved as a header, opened again and played @app", async ({ visitor }) => {
  const page = await visitor({ lang: "ru", size: "phone" });
  await page.goto("flats");
  const findings = page.locator("#findings");
  await expect(findings).toContainText("Можно играть");
  await tool(page, "furniture");
  await tap(page, 10.5, 4.5);
  await expect(page.locator(".ring.fault")).toHaveAttribute("data-cell", "k5");
  await expectSound(page);
  await tool(page, "wife");
  await tap(page, 5.5, 0.5);
  await tool(page, "kitchen");
  await tap(page, 0.5, 0.5);
  await tap(page, 4.5, 4.5);
  await tool(page, "roach");
  await tap(page, 0.5, 0.5);
  await page.locator("[name=dinner]").fill("12");
  await expect(findings).toContainText("клеток кухни: 25");

  const file = await download(page);
  const replayed = execFileSync(binary, ["replay", "-"], { input: file }).toString();
  for (const line of ["rules: master", "dinner: 12", "kitchen: a1-e5", "wife: f1", "roaches: a1 b1 c1 a1"])
    expect(replayed).toContain(line);

  const other = await visitor();
  await other.goto("flats");
  await upload(other, Buffer.from(file));
  await expect(other.locator("#findings")).toContainText("kitchen cells: 25");
  await other.locator("#play-computer").click();
  await agree(other);
  await other.waitForURL(/\/t\//);
  await expect(other.locator("roaches-board")).toBeVisible();
  const { status, fields } = await api(other, "GET", `/tables/${tableOf(other)}`);
  expect([status, fields.wife, fields.dinner]).toEqual(["playing", "f1", "12"]);
});

test("a maze takes the house rules' marks, more exits and its rules into its file", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("mazes");
  for (const [name, ...spots] of [
    ["exit", [2.5, 0.5], [4.5, 2.5], [0.5, 2.5], [0.5, 2.5]],
    ["minotaur", [1.5, 1.5], [3.5, 3.5]],
    ["false-treasure", [1.5, 3.5]],
  ]) {
    await tool(page, name);
    for (const at of spots) await tap(page, ...at);
  }
  await page.locator(".house summary").click();
  await expect(page.locator("[data-rule=exits]")).toBeHidden();
  await page.locator("[data-rule=wounds] input").check();
  await page.reload();
  await button(page, "Finish it for me").click();
  await expect(page.locator("#findings")).toContainText("hospitals: 1, false treasures: 1, swamps: 0, minotaurs: 1", {
    ignoreCase: true,
  });
  const file = await download(page);
  expect(file).toMatch(/wounds: yes\nexits: 2\n/);
  execFileSync(binary, ["maze", "check", "-"], { input: file, stdio: "pipe" });
});
