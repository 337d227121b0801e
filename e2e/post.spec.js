import { install } from "./harness/app.js";
import { button } from "./harness/buttons.js";
import {
  api,
  test as base,
  expect,
  expectLight,
  expectSeq,
  expectSound,
  expectUntranslated,
  Server,
} from "./harness/index.js";
import { advice, playOut, press, tableOf } from "./harness/play.js";

const permissions = ["clipboard-read", "clipboard-write"];

const test = base.extend({
  /** A visitor of a second server, which knows nothing of the first. */
  faraway: async ({ visitor }, use) => {
    const other = await Server.start();
    await use((options) => visitor({ ...options, baseURL: other.url }));
    await other.stop();
  },
});

const heading = (page, name) => page.getByRole("heading", { name });
const linkOn = (page) => page.locator("#letter #link").inputValue();

async function paste(page, text) {
  await page.goto("post");
  await page.locator("#pasted").fill(text);
  await page.locator("#paste button").click();
}

/** Makes the rest of a long walk past the board. */
async function hurry(page) {
  await page.waitForURL(/\/t\//);
  const path = `/tables/${tableOf(page)}`;
  for (let { seq, status } = await api(page, "GET", path); status === "playing"; ) {
    ({ seq, status } = await api(page, "POST", `${path}/moves`, { seq, action: await advice(page) }));
  }
  await expect(page.locator("#result")).toBeVisible();
}

/** Returns the link of a Labyrinth that the page's guest has given up. */
async function challengeFrom(page) {
  const { id } = await api(page, "POST", "/tables", { game: "labyrinth", seats: 1 });
  await api(page, "POST", `/tables/${id}/moves`, { action: "resign" });
  return `post#${(await api(page, "POST", "/post/challenges", { game: "labyrinth", table: id })).code}`;
}

test("a Labyrinth that was just played goes to another server and back", async ({ visitor, faraway }) => {
  const ann = await visitor({ permissions });
  const boris = await faraway({ lang: "ru", size: "phone" });
  await ann.goto("post");
  await expect(ann.getByText("hides the maze from a glance only")).toBeVisible();
  await expectLight(ann);
  await expectSound(ann);
  await button(ann, "Walk a maze").click();
  await expect(ann.getByText("you get a link to send")).toBeVisible();
  await hurry(ann);
  await button(ann, "Send as a challenge").click();
  await ann.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await button(ann, "Make the link").click();
  await button(ann, "Copy").click();
  await expect(ann.getByText("Copied.")).toBeVisible();
  const link = await ann.evaluate(() => navigator.clipboard.readText());
  await ann.getByText("The link as a QR code").click();
  await expect(ann.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await expectSound(ann);

  await paste(boris, `Привет! ${link} Жду ответа.`);
  await expect(heading(boris, "Ann присылает вам лабиринт")).toBeVisible();
  await expectUntranslated(boris, "Ann");
  await expectSound(boris);
  await boris.getByRole("textbox", { name: "Ваше имя" }).fill("Борис");
  await button(boris, "Войти в лабиринт").tap();
  await expect(boris.getByText("Партия по переписке. Ann:")).toBeVisible();
  await hurry(boris);
  await button(boris, "Сравнить и ответить").tap();
  const answer = await linkOn(boris);
  await expect(boris.locator(".walks img")).toHaveCount(2);
  await expectSound(boris);

  await paste(ann, answer);
  await expect(ann.locator(".walks figcaption b")).toHaveText(["Ann", "Борис"]);
  await expectUntranslated(ann, "Ann", "Борис");
  const [left, right] = await Promise.all((await ann.locator(".walks img").all()).map((img) => img.boundingBox()));
  expect(right.y).toBe(left.y);
  await expect(ann.locator("#link")).toHaveCount(0);
  await expectSound(ann);
});

test("a maze goes from the editor, with a bot's walk to beat", async ({ visitor, faraway }) => {
  const ann = await visitor({ name: "Ann", size: "phone" });
  await ann.goto("post");
  await ann.getByRole("link", { name: "Or draw your own" }).tap();
  await button(ann, "Finish it for me").tap();
  await expect(ann.locator("#findings .good")).toBeVisible();
  await button(ann, "Send as a challenge").tap();
  await button(ann, "Make the link").tap();

  const boris = await faraway();
  await paste(boris, await linkOn(ann));
  await expect(heading(boris, "Ann sends you a Labyrinth")).toBeVisible();
  await expect(boris.getByText(/^Bot: .* walked blind/)).toBeVisible();
});

test("a Duel takes three messages, and ends in a review", async ({ visitor, faraway }) => {
  const ann = await visitor({ name: "Ann", size: "phone" });
  const boris = await faraway({ name: "Boris" });
  const handIn = async (page) => {
    const surprised = page.waitForResponse(/surprise/);
    await page.locator('[data-key="surprise"]').click();
    await surprised;
    await expectSound(page);
    await page.locator('[data-key="done"]').click();
  };
  await ann.goto("");
  await ann.getByRole("article", { name: "Duel" }).getByText("Rules and more").tap();
  await ann.getByRole("article", { name: "Duel" }).getByRole("link", { name: "By post" }).tap();
  await ann.getByLabel("Size").selectOption("4");
  await expect(ann).toHaveURL(/#duel-4/);
  await handIn(ann);

  await paste(boris, await linkOn(ann));
  await expect(heading(boris, "Ann challenges you to a Duel")).toBeVisible();
  await handIn(boris);
  await boris.waitForURL(/\/t\//);
  await playOut(boris);
  await button(boris, "Send your answer").click();

  await paste(ann, await linkOn(boris));
  await expect(heading(ann, "Boris has drawn a maze for you")).toBeVisible();
  await button(ann, "Enter the maze").tap();
  await hurry(ann);
  await expect(ann.locator("#verdict")).toHaveText("Your walk is over");
  await expect(ann.locator("#result")).not.toHaveClass(/won/);
  await expect(ann.locator("#seats")).not.toContainText("winner");
  await button(ann, "Compare and answer").tap();

  await paste(boris, await linkOn(ann));
  await expect(boris.locator(".verdict-line")).toHaveText(await ann.locator(".verdict-line").innerText());
  const records = [];
  for (const page of [ann, boris]) {
    await expectSound(page);
    await button(page, "Review the game").click();
    await page.waitForURL(/\/review$/);
    records.push(await api(page, "GET", `/tables/${tableOf(page)}/record`));
  }
  expect(records[0]).toContain("players: Boris, Ann");
  expect(records[1]).toBe(records[0]);
});

test("a link opened again, or by Back, goes on where its reader was", async ({ visitor }) => {
  const link = await challengeFrom(await visitor({ name: "Ann" }));
  const boris = await visitor();
  await boris.goto(link);
  await boris.getByRole("link", { name: "Skip to" }).press("Enter");
  await button(boris, "Enter the maze").click();
  await expectSeq(0, boris);
  const table = boris.url();
  await press(boris, "pass");
  await expectSeq(1, boris);

  await boris.goBack();
  await button(boris, "Continue").click();
  await expect(boris).toHaveURL(table);
  await api(boris, "POST", `/tables/${tableOf(boris)}/moves`, { action: "resign" });
  await boris.goBack();
  await expect(boris.locator(".walks img")).toHaveCount(2);
  const answer = await linkOn(boris);
  await boris.reload();
  expect(await linkOn(boris)).toBe(answer);

  // Somebody else in the same chat may still want to walk it.
  const vera = await visitor();
  await vera.goto(answer);
  await expect(vera.getByText("Show both walks")).toBeVisible();
  await expect(vera.locator(".walks")).toBeHidden();
});

test("a cut, altered or newer link says so, and a lost answer can be asked for again", async ({ visitor }) => {
  const link = await challengeFrom(await visitor({ name: "Ann" }));
  const page = await visitor({ size: "phone", routed: true });
  for (const [spoilt, told] of [
    [link.slice(0, -10), /cut short/],
    [`${link.slice(0, 30)}0${link.slice(31)}`, /changed on the way/],
    [link.replace("#v1", "#v2"), /needs a newer Igroteka/],
  ]) {
    await page.goto(spoilt);
    await expect(page.locator("#refusal")).toHaveText(told);
  }
  await expectSound(page);
  await paste(page, "Hello!");
  await expect(page.locator("#refusal")).toHaveText(/no link to a game/);

  await page.route("**/post/read", (route) => route.abort(), { times: 1 });
  await page.goto(link);
  await button(page, "Try again").tap();
  await expect(heading(page, "Ann sends you a Labyrinth")).toBeVisible();
});

test("a link goes between offline apps past their host, and opens on a server too", async ({ visitor, host }) => {
  const ann = await visitor({ baseURL: host.url });
  await install(ann, host);
  await ann.context().setOffline(true);
  await ann.goto("mazes");
  await button(ann, "Finish it for me").click();
  await expect(ann.locator("#findings .good")).toBeVisible();
  await button(ann, "Send as a challenge").click();
  await ann.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await button(ann, "Make the link").click();
  const link = await linkOn(ann);
  expect(link).toContain(`${host.url}post#v1`);

  // The link is his first visit.
  const boris = await visitor({ baseURL: host.url, size: "phone" });
  await boris.goto(link);
  await expect(heading(boris, "Ann sends you a Labyrinth")).toBeVisible({ timeout: 60_000 });
  await button(boris, "Enter the maze").tap();
  await expectSeq(0, boris);
  await api(boris, "POST", `/tables/${tableOf(boris)}/moves`, { action: "resign" });
  await button(boris, "Compare and answer").tap();
  const answer = await linkOn(boris);

  await ann.goto(answer);
  await expect(ann.locator(".walks")).toBeVisible();
  const onServer = await visitor();
  await paste(onServer, answer);
  await expect(onServer.locator(".verdict-line")).toHaveText(await ann.locator(".verdict-line").innerText());
  expect(host.asked.join()).not.toContain(new URL(link).hash.slice(1, 20));
});
