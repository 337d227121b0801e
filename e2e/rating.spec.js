import { api, expect, expectSound, Server, sitDown, test } from "./harness/index.js";

async function resign(page) {
  const id = page.url().split("/").at(-1);
  await api(page, "POST", `/tables/${id}/moves`, { seq: 0, action: "resign" });
}

test("on a phone, the news that a game is no longer rated leaves the hint in sight", async ({ visitor }) => {
  const ann = await visitor({ name: "Аня", lang: "ru", size: "phone" });
  await sitDown({ game: "labyrinth", seats: 2, bots: { 2: "easy" } }, ann);
  await ann.locator("#ask-hint").tap();
  await expect(ann.locator("#hint button")).toBeVisible();
  await expect(ann.locator("#toasts")).toContainText("взята подсказка");
  const [hint, news] = await Promise.all(["#hint", "#toasts"].map((part) => ann.locator(part).boundingBox()));
  expect(news.y).toBeGreaterThanOrEqual(hint.y + hint.height);
});

test("a game against the computer is rated, until a hint @app", async ({ visitor }) => {
  const ann = await visitor({ name: "Ann" });
  const begin = async () => {
    const { id } = await api(ann, "POST", "/tables", { game: "roaches", bots: { 2: "easy" } });
    await ann.goto(`t/${id}`);
    await expect(ann.locator("#toasts")).toHaveText("A rated game, unless you take a hint.");
  };
  await begin();
  await resign(ann);
  await expect(ann.locator("#rating")).toHaveText("Rating 1325? −175");

  await begin();
  await ann.locator("#ask-hint").click();
  await expect(ann.locator("#toasts")).toHaveText("Not rated: a hint was taken.");
  await resign(ann);
  await expect(ann.locator("#rating")).toHaveText("Not rated");

  await ann.goto("player");
  await expect(ann.getByRole("img", { name: /from 1500 to 1325/ })).toBeVisible();
  await expectSound(ann);
});

test("a challenge takes its poster and its taker to one table", async ({ visitor }) => {
  const server = await Server.start("--lobby");
  try {
    const ann = await visitor({ name: "Ann", baseURL: server.url });
    const boris = await visitor({ lang: "ru", size: "phone", baseURL: server.url });
    await ann.goto("lobby");
    await ann.getByRole("button", { name: "Post the challenge" }).click();
    await expect(ann.getByRole("button", { name: "Withdraw" })).toBeFocused();

    await boris.goto("lobby");
    await expectSound(boris);
    await boris.getByRole("button", { name: "Играть" }).click();
    await boris.waitForURL(/\/t\//);
    await expect(ann).toHaveURL(boris.url());

    await resign(boris);
    await expect(ann.locator("#rating")).toHaveText("Rating 1662? +162");
    await expect(ann.getByRole("link", { name: "Next opponent" })).toBeVisible();
  } finally {
    await server.stop();
  }
});
