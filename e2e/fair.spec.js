import { api, expect, expectSound, Server, sitDown, test } from "./harness/index.js";

for (const [lang, words] of [
  ["en", "too many of your tables"],
  ["ru", "слишком много партий, в которых ходят боты"],
]) {
  test(`a guest who keeps too many bots at work is told why there is no new game: ${lang}`, async ({ visitor }) => {
    const server = await Server.start("--rate-limit", "200", "--bot-pause", "1h");
    try {
      const page = await visitor({ name: "Ann", lang, size: "phone", baseURL: server.url });
      for (let i = 0; i < 8; i++) await api(page, "POST", "/tables", { game: "duel", bots: { 1: "easy", 2: "easy" } });
      await page.goto("");
      await page.getByRole("article").first().getByRole("button").first().tap();
      await expect(page.getByText(words)).toBeInViewport();
      await expectSound(page);
    } finally {
      await server.stop();
    }
  });
}

test("a map that is refused says why, and comes later", async ({ visitor }) => {
  const page = await visitor({ name: "Ann", size: "phone", routed: true });
  const detail = "The server is still working on your earlier requests.";
  await page.route("**/map", (route) => route.fulfill({ status: 429, json: { detail } }));
  await sitDown({ game: "labyrinth", help: "cartographer" }, page);
  await expect(page.getByText(detail)).toBeInViewport();
  await page.unroute("**/map");
  await expect(page.locator(".whereabouts")).toContainText("possible places");
});
