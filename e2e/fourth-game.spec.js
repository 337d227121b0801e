import { buildProgram } from "./harness/build.js";
import { expect, expectSound, Server, sitDown, test } from "./harness/index.js";

test("a fourth game gets sentences, a board and a review from its kit alone", async ({ visitor }) => {
  const server = await Server.startProgram(buildProgram("./internal/gametest/sticks/igroteka", "igroteka-sticks"));
  try {
    const anya = await visitor({ name: "Аня", lang: "ru", size: "phone", baseURL: server.url });
    const id = await sitDown({ game: "sticks", seats: 2, bots: { 2: "easy" }, settings: { heap: "4" } }, anya);
    await expect(anya.getByText("Осталось палочек: 4")).toBeVisible();
    await expectSound(anya);
    await anya.getByRole("button", { name: "Взять 2" }).click();
    await expect(anya.locator("sticks-board")).toContainText("Зайка берёт 2 палочки.");

    await anya.goto(`t/${id}/review`);
    await anya.getByRole("link", { name: "Аня упускает верную победу. Сильнее было так: Взять 1 палочку." }).click();
    await expect(anya.getByText("Осталось палочек: 4")).toBeVisible();
  } finally {
    await server.stop();
  }
});
