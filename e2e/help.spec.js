// Each player's own help with the map.

import { button } from "./harness/buttons.js";
import { expect, expectSound, test } from "./harness/index.js";
import { press } from "./harness/play.js";

const helpOf = (page, seat) => page.getByLabel(`Help for number ${seat}`);

test("a parent sets up the children's game, and the lobby tells who has which help", async ({ visitor }) => {
  const parent = await visitor({ name: "Ann", size: "phone" });
  await parent.goto("new/labyrinth");
  await parent.getByText("Children's game").tap();
  await expect(helpOf(parent, 2)).toHaveValue("cartographer");
  await helpOf(parent, 1).selectOption("paper");
  await expectSound(parent);
  await button(parent, "Make the table").tap();
  const seats = parent.locator("#company li");
  await expect(seats.locator("small")).toHaveText(["you, paper", "cartographer"]);
  await parent.locator("#help summary").tap();
  await helpOf(parent, 2).selectOption("scribe");
  await expect(seats.locator("small")).toHaveText(["you, paper", "scribe"]);
  await expect(parent.locator("#lobby .facts")).not.toContainText("99");
});

test("a shared device draws the map only on the child's turn, and shows no hearts @app", async ({ visitor }) => {
  const page = await visitor({ name: "Ann", size: "phone" });
  await page.goto("phone");
  await page.getByText("Children's game").tap();
  await expect(helpOf(page, 1), "the first name may be the child's").toHaveValue("cartographer");
  await helpOf(page, 1).selectOption("paper");
  await page.locator(".submit button").tap();
  const [notebook, drawn] = [page.locator("map-notebook"), page.locator(".whereabouts")];
  await expect(notebook).toHaveClass(/open/);
  await expect(page.locator(".explorers")).not.toContainText("99");
  await press(page, "pass");
  await expect(drawn).toBeAttached();
  await expect(notebook).not.toHaveClass(/open/);
  await press(page, "pass");
  await expect(drawn).not.toBeAttached();
});
