import { api, expect, expectSound, test } from "./harness/index.js";

test("a knockout, from the link to the certificate", async ({ visitor, request }) => {
  const organiser = await visitor();
  await organiser.goto("tournament");
  await organiser.getByLabel("Name of the tournament").fill("Winter Cup");
  await organiser.keyboard.press("Enter");
  await expect(organiser.locator("#code")).not.toBeEmpty();
  const link = await organiser.locator("#link").inputValue();
  const path = `/classes/${link.split("/").pop()}`;

  const anya = await visitor({ lang: "ru", size: "phone" });
  await anya.goto(link);
  await anya.locator("#door input").fill("Аня");
  await anya.keyboard.press("Enter");
  await expect(anya.locator("#greeting")).toContainText("Аня");
  // Without its cookie, each request is a new guest's.
  for (const name of ["Boris", "Vera", "Gleb"]) {
    await request.post(new URL(`../api/v1${path}/join`, link).href, { data: { name }, headers: { cookie: "" } });
  }
  await expect(organiser.getByText("Players here: 4 of 4")).toBeVisible();

  await organiser.getByRole("combobox", { name: "Game" }).selectOption("duel");
  await organiser.getByRole("radio", { name: "Knockout" }).check();
  await organiser.getByRole("button", { name: "Start the tournament" }).press("Enter");
  await anya.waitForURL(/\/t\//);
  await anya.goto(link);

  const award = async (name) => {
    await organiser.getByRole("button", { name: new RegExp(`Correct the result.*${name}`) }).press("Enter");
    await organiser.getByRole("radio", { name: `${name} won` }).check();
    await organiser.getByRole("button", { name: "Correct", exact: true }).press("Enter");
    await expect(organiser.locator(".matches .won", { hasText: name })).toBeVisible();
  };
  await award("Аня");
  await api(organiser, "POST", `${path}/end`);
  await organiser.getByRole("button", { name: "Start round 2" }).press("Enter");
  await anya.waitForURL(/\/t\//);
  await award("Аня");
  await organiser.getByRole("button", { name: "Show the podium" }).press("Enter");
  await expect(organiser.locator(".podium [data-place='1']")).toContainText("Аня");
  await expectSound(organiser);

  await anya.goto(link);
  await expect(anya.getByText("Организатор исправил 2 результата.")).toBeVisible();
  await anya.getByRole("link", { name: "Моя грамота" }).press("Enter");
  await expect(anya.locator(".certificate")).toContainText("За победу в турнире");
});
