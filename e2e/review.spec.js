import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { binary } from "./harness/build.js";
import { api, expect, expectLight, expectSeq, expectSound, sitDown, test } from "./harness/index.js";

const labyrinth = `igroteka 1
game: labyrinth
players: <i>Ann</i>
starts: a1
maze:
+---+---+---+
|     A   K |
+   +---+   +
|
+   +   +   +
|           |
+---+---+---+
moves:
${["up", "up", "right", "right", "down", "right"].map((dir) => `1 go ${dir}`).join("\n")}
`;

const duel = `igroteka 1
game: duel
players: Аня
maze 1:
+---+---+---+
| S |     K |
+   +   +   +
|           |
+   +   +   +
|           |
+---+---+---+
moves:
${["right", "right", "down", "right", "right", "up"].map((dir) => `1 go ${dir}`).join("\n")}
`;

const expectStep = (page, seq) => expect(page.locator("#steps")).toHaveAttribute("data-seq", String(seq));

async function upload(page, record) {
  const { id } = await api(page, "POST", "/records", record);
  await page.goto(`t/${id}`);
  await page.locator("#review").click();
}

test("Labyrinth: a moment leads to its move, and the keys step on @app", async ({ visitor }) => {
  const page = await visitor({ name: "Ann" });
  await upload(page, labyrinth);
  await expectStep(page, 6);
  await page
    .getByRole("link", { name: "Move 2. <i>Ann</i> goes up, but this wall was already certain." })
    .press("Enter");
  await expectStep(page, 1);
  await expect(page.locator(".remarks")).toContainText("Next is move 2.");
  for (const part of [".remarks", "#moments"])
    await expect(page.locator(`${part} [translate=no]`).first()).toHaveText("<i>Ann</i>");
  await expect(page.locator(".truth")).toContainText("c1, treasure");
  await expect(page.locator(".places")).toHaveText("<i>Ann</i>: 9 possible places");
  await expectSound(page);
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowRight");
  await expect(page.locator(".places")).toHaveText("<i>Ann</i>: 3 possible places");
  await page.reload();
  await expectStep(page, 4);
  await expectLight(page);

  await page.getByRole("button", { name: "Try again from here" }).click();
  await expect(page.locator("#notices")).toContainText("Practice from move 5.");
  await expectSeq(4, page);
  const first = page.url();
  await api(page, "POST", `/tables/${first.split("/").at(-1)}/moves`, { seq: 4, action: "resign" });
  await expect(page.locator("#result .primary:visible")).toHaveText(["Once more"]);
  await page.locator("#result .primary:visible").click();
  await expect(page).not.toHaveURL(first);
  await expectSeq(4, page);
});

test("Duel on a phone: the known maze lacks the walls not yet found", async ({ visitor }) => {
  const page = await visitor({ name: "Аня", lang: "ru", size: "phone" });
  await upload(page, duel);
  await expect(page.locator("#moments")).toContainText("Ход 2.");
  await page.locator(".stepper button").first().tap();
  await expectStep(page, 0);
  await expect(page.locator(".truth li").first()).toContainText(/a1[^;]*справа/);
  await expect(page.locator(".known li").first()).not.toContainText(/a1[^;]*справа/);
  await expectSound(page);
});

test("Roaches: the graph tells the die from mistakes, and leads to a move @app", async ({ visitor }) => {
  const page = await visitor({ name: "Аня", lang: "ru", size: "phone" });
  const folder = test.info().outputPath("games");
  execFileSync(binary, ["arena", "--game", "roaches", "--games", "2", "--records", folder, "easy", "easy"]);
  await upload(page, readFileSync(`${folder}/${readdirSync(folder)[0]}`, "utf8"));
  await expect(page.locator(".graph tbody td")).toHaveText([/\d/, /^−\d/, /\d/, /^−\d/]);
  await expect(page.locator(".graph svg .loss")).toHaveAttribute("d", /^M/);
  const total = await page.locator(".stepper input").getAttribute("max");
  await expect(page.locator(".now")).toContainText(`После хода ${total}:`);
  await page.locator(".graph > svg").tap({ position: { x: 10, y: 50 } });
  await expectStep(page, 0);
  await expect(page.locator(".now")).toContainText("После хода 0:");
  await expectSound(page);
});

test("a hint is one tap away against the computer, names its price, and is noted", async ({ visitor }) => {
  const page = await visitor({ name: "Аня", lang: "ru", size: "phone" });
  const id = await sitDown({ game: "roaches", seats: 2, bots: { 2: "easy" } }, page);
  await expect(page.locator("#ask-hint")).toContainText("лишает наград");
  await page.locator("#ask-hint").tap();
  await expect(page.locator("#hint")).toContainText("награды за партию не будет");
  await expectSound(page);
  await page.keyboard.press("Enter");
  await expectSeq(2, page);
  await expect(page.locator("#hint")).toBeHidden();
  await api(page, "POST", `/tables/${id}/moves`, { seq: 2, action: "resign" });
  await page.goto(`t/${id}/review#1`);
  await expect(page.locator(".said")).toContainText("После подсказки");

  await sitDown({ game: "duel" }, page, await visitor({ name: "Boris" }));
  await expect(page.locator("#ask-hint")).toHaveAttribute("hidden");
});
