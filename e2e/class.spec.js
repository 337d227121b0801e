import { readFileSync } from "node:fs";
import { api, expect, expectLight, expectSeq, expectSound, expectUntranslated, test } from "./harness/index.js";
import { press } from "./harness/play.js";

// Going left twice solves it.
const corridor = `igroteka 1
game: labyrinth
players: a
starts: b2
maze:
+---+---+---+
|           |
+   +   +   +
  K         |
+   +   +   +
|           |
+---+---+---+
moves:
`;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const confirm = (page, name) => page.getByRole("dialog").getByRole("button", { name }).press("Enter");

async function join(page, name) {
  await page.locator("#door input").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.locator("#greeting")).toContainText(name);
}

test("a lesson, from the code to the ranking and the next round", async ({ visitor }) => {
  const teacher = await visitor();
  await teacher.goto("class");
  await expectSound(teacher);
  await teacher.getByLabel("Name of the class").fill("5B");
  await teacher.keyboard.press("Enter");
  await expect(teacher.locator("#code")).toHaveText(/^\d{3} \d{3} \d{3}$/);
  await expectLight(teacher);

  const anya = await visitor({ lang: "ru", size: "phone" });
  await anya.goto("class");
  await anya.locator("[name=code]").fill(await teacher.locator("#code").innerText());
  await anya.keyboard.press("Enter");
  await join(anya, "Аня");
  await expectUntranslated(anya, "Аня");
  await expect(teacher.getByText("Pupils here: 1 of 1")).toBeVisible();

  await teacher.getByRole("combobox", { name: "Maze", exact: true }).selectOption("pasted");
  await teacher.getByRole("textbox", { name: "The drawing" }).fill("no maze");
  await button(teacher, "Start the round").press("Enter");
  await expect(teacher.locator("#next [role=alert]")).not.toBeEmpty();
  await expectSound(teacher);
  await teacher.getByRole("textbox", { name: "The drawing" }).fill(corridor);
  await button(teacher, "Start the round").press("Enter");
  await anya.waitForURL(/\/t\//);
  await press(anya, "go left");
  await expect(teacher.locator("#tables")).toContainText("treasure found");

  await button(teacher, "Pause all").press("Enter");
  await expect(anya.getByText("Учитель поставил раунд на паузу.")).toBeVisible();
  await button(teacher, "Resume all").press("Enter");
  await expect(anya.getByText("Учитель поставил раунд на паузу.")).toBeHidden();
  await press(anya, "go left");
  await expect(anya.locator("#sealed")).toBeVisible();

  await button(teacher, "End the round").press("Enter");
  await confirm(teacher, "End the round");
  await expect(anya.locator("#sealed")).toBeHidden();

  await expect(teacher.locator("#ranking")).toContainText("Аня");
  await button(teacher, "Аня").press("Enter");
  await teacher.getByRole("dialog").getByLabel("Name").fill("Аня К.");
  await teacher.keyboard.press("Enter");
  await expect(teacher.locator("#ranking")).toContainText("Аня К.");

  const download = teacher.waitForEvent("download");
  await teacher.getByRole("link", { name: "Save as CSV" }).press("Enter");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("1,Аня К.,maze solved,2,1");

  await anya.getByRole("link", { name: "Посмотреть итоги" }).tap();
  await expect(anya.locator("#ranking [aria-current]")).toContainText("лабиринт пройден");
  await expectSound(anya);
  await anya.getByRole("link", { name: "Посмотреть мою партию" }).tap();
  await expect(anya.getByText("Раунд окончен.")).toBeVisible();
  await button(teacher, "Start the round").press("Enter");
  await expectSeq(0, anya);
});

test("a late pupil is seated, changes computers, and is removed", async ({ visitor }) => {
  const teacher = await visitor({ name: "Учитель", lang: "ru", size: "phone" });
  const { id } = await api(teacher, "POST", "/classes", { title: "5 «Б»" });
  await api(await visitor(), "POST", `/classes/${id}/join`, { name: "Ann" });
  const maze = corridor.match(/^\+.*\+\n/ms)[0];
  await api(teacher, "POST", "/library", { game: "labyrinth", name: "Коридор", fields: { maze, starts: "b2" } });
  await teacher.goto("class");
  await teacher.getByRole("link", { name: "5 «Б»" }).tap();
  await teacher.getByRole("combobox", { name: "Лабиринт", exact: true }).selectOption({ label: "Коридор" });
  await button(teacher, "Начать раунд").tap();
  await expect(teacher.locator("#tables")).toContainText("Ann");

  const [first, second] = [await visitor(), await visitor({ size: "phone" })];
  await first.goto(`class/${id}`);
  await join(first, "Boris");
  await button(teacher, "Посадить").tap();
  await first.waitForURL(/\/t\//);
  await press(first, "go left");
  await expect(teacher.locator("#tables")).toContainText("клад найден");

  await second.goto(`class/${id}`);
  await expectSound(second);
  await join(second, "boris");
  await expect(button(teacher, "Впустить")).toBeVisible();
  await expectUntranslated(teacher, "Boris");
  await expectSound(teacher);
  await button(teacher, "Впустить").tap();
  await expectSeq(1, second);
  await expect(first.locator("#door")).toBeVisible();

  await button(teacher, "Boris").tap();
  await confirm(teacher, "Убрать из класса");
  await expect(teacher.getByText("Boris: убрать из класса?")).toBeVisible();
  await expectUntranslated(teacher, "Boris");
  await confirm(teacher, "Убрать из класса");
  await expect(second.locator("#door")).toBeVisible();
});

/** Opens a class on the teacher's page, with pupils who have joined it. */
async function openClass(visitor, teacher, ...names) {
  const { id } = await api(teacher, "POST", "/classes", { title: "5B" });
  const pupils = await Promise.all(names.map(() => visitor()));
  for (const [i, name] of names.entries()) await api(pupils[i], "POST", `/classes/${id}/join`, { name });
  await teacher.goto(`class/${id}`);
  return { id, pupils };
}

test("a double click on Skip skips one pupil", async ({ visitor }) => {
  const teacher = await visitor({ name: "Teacher" });
  const { id } = await openClass(visitor, teacher, "Ann", "Bob");
  await api(teacher, "POST", `/classes/${id}/rounds`, { game: "labyrinth", size: 2 });
  const skip = teacher.getByRole("button", { name: "Skip the turn" });
  const first = await skip.innerText();
  const asked = [];
  teacher.on("request", (request) => request.url().endsWith("/skip") && asked.push(request.postDataJSON()));

  // The second click comes when the next pupil's button has taken the place of the first.
  await skip.click();
  await expect(skip).not.toHaveText(first);
  await skip.hover();
  await teacher.mouse.down({ clickCount: 2 });
  await teacher.mouse.up({ clickCount: 2 });
  await button(teacher, "Pause all").press("Enter");
  await expect(button(teacher, "Resume all")).toBeVisible();
  expect(asked).toEqual([{ seq: 0 }]);
});

test("a round of Roaches speaks of no maze, and a deleted class says that it is gone", async ({ visitor }) => {
  const teacher = await visitor({ name: "Teacher" });
  const { id, pupils } = await openClass(visitor, teacher, "Ann", "Bob");
  const [inLobby, atTable] = pupils;
  await atTable.goto(`class/${id}`);
  await api(teacher, "POST", `/classes/${id}/rounds`, { game: "roaches" });
  await atTable.waitForURL(/\/t\//);
  await button(teacher, "End the round").click();
  await expect(teacher.getByRole("dialog")).toContainText("the pupils see the ranking");
  await confirm(teacher, "End the round");
  await inLobby.goto(`class/${id}`);
  for (const page of [teacher, inLobby]) {
    await expect(page.locator("#ranking")).toContainText("Ann");
    await expect(page.locator("#ranking")).not.toContainText("maze");
  }
  await expect(atTable.getByText("The round is over.")).toBeVisible();

  await api(teacher, "DELETE", `/classes/${id}`);
  for (const page of [teacher, inLobby]) {
    await expect(page.getByRole("heading", { name: "This class has been deleted" })).toBeVisible();
    await expect(page.locator("#lobby:visible, #next:visible, #ranking:visible")).toHaveCount(0);
  }
  await expectSound(inLobby);
  await expect(atTable.getByText("There will be no more rounds.")).toBeVisible();
  await expect(atTable.getByRole("link", { name: "Back to the class" })).toHaveCount(0);
});

test("the teacher hands a pupil to a bot", async ({ visitor }) => {
  const teacher = await visitor({ name: "Teacher" });
  const { id, pupils } = await openClass(visitor, teacher, "Ann", "Bob");
  await api(teacher, "POST", `/classes/${id}/rounds`, { game: "labyrinth", size: 2 });
  await pupils[0].goto(`t/${(await api(pupils[0], "GET", `/classes/${id}`)).table}`);
  await expect(teacher.getByRole("button", { name: "Skip the turn" })).toBeVisible();
  await teacher.getByRole("button", { name: /^Ann/ }).click();
  await button(teacher, "Hand to a bot").click();
  await expect(teacher.getByText("Let a bot play for Ann?")).toBeVisible();
  await confirm(teacher, "Hand to a bot");
  await expect(button(pupils[0], "Take my seat back")).toBeVisible();
});
