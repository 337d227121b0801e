import { api, expect, expectSound, test } from "./harness/index.js";

const rule = (page, key) => page.locator(`.house [data-rule=${key}]`);
const control = (page, key) => rule(page, key).locator("input, select");
const shownIn = (page, place) =>
  page.locator(`${place} [data-rule]`).evaluateAll((items) => items.map((item) => item.dataset.rule));

async function makeTable(page) {
  await page.getByRole("button", { name: "Make the table" }).click();
  await page.waitForURL(/\/t\//);
  return (await api(page, "GET", `/tables/${page.url().split("/").pop()}`)).fields;
}

test("house rules stand behind one control, go together, and show at the table", async ({ visitor }) => {
  const ann = await visitor({ name: "Ann", size: "phone" });
  await ann.goto("new/labyrinth");
  await expect(ann.locator(".house summary")).toHaveText("House rules none");
  await expect(rule(ann, "wounds")).toBeHidden();
  await ann.locator(".house summary").click();

  await expect(control(ann, "current")).toBeDisabled();
  await expect(rule(ann, "current")).toContainText("Needs a river");
  await control(ann, "bullets").selectOption("0");
  await control(ann, "minotaurs").check();
  await expect(control(ann, "bullets")).toHaveValue("1");
  await control(ann, "wounds").check();
  await expect(control(ann, "hospitals")).toHaveValue("1");
  await expectSound(ann);

  expect(await makeTable(ann)).toMatchObject({ wounds: "yes", hospitals: "1", minotaurs: "1", bullets: "1" });
  await expect.poll(() => shownIn(ann, "#lobby")).toEqual(["hospitals", "minotaurs", "bullets", "wounds"]);

  await ann.goBack();
  await expect(control(ann, "wounds")).toBeChecked();
  await ann.getByRole("radio", { name: "Traditional 6×6" }).check();
  expect(await makeTable(ann)).not.toHaveProperty("wounds");
  await expect(ann.locator("#lobby .facts")).toContainText("Pits");
  await expect(ann.locator("#lobby")).not.toContainText(/Bullets|Wounds|Exits/);
});

test("a guest names rules, finds them among the presets, replaces and deletes them @app", async ({ visitor }) => {
  const ann = await visitor();
  const keep = async () => {
    await ann.getByRole("button", { name: "Keep these rules" }).click();
    await ann.getByRole("dialog").getByLabel("Name").fill("<Yard>");
  };
  await ann.goto("new/labyrinth");
  await ann.getByRole("radio", { name: "Terra Incognita" }).check();
  await ann.locator(".house summary").click();
  await control(ann, "wounds").uncheck();
  await ann.getByText("More settings").click();
  await ann.locator("[name=size]").selectOption("7x7");
  await keep();
  await ann.keyboard.press("Enter");
  const yard = ann.getByRole("radio", { name: "<Yard>" });
  await expect(yard).toBeChecked();

  await control(ann, "swamps").selectOption("2");
  await keep();
  await expect(ann.getByRole("dialog")).toContainText("This will replace “<Yard>”");
  await ann.keyboard.press("Enter");
  await expect.poll(async () => (await api(ann, "GET", "/rulesets")).rulesets[0].settings.swamps).toBe("2");

  await ann.goto("");
  await ann.goto("new/labyrinth");
  await yard.check();
  await expectSound(ann);
  const fields = await makeTable(ann);
  expect(fields).toMatchObject({ size: "7x7", swamps: "2", quick: "yes" });
  expect(fields).not.toHaveProperty("wounds");

  await ann.goBack();
  await expect(yard).toBeChecked();
  await ann.getByRole("button", { name: "Delete “<Yard>”" }).click();
  await ann.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(yard).toHaveCount(0);
  await expect(ann.getByRole("radio", { name: "Terra Incognita" })).toBeChecked();
});

test("a class plays by the teacher's house rules", async ({ visitor }) => {
  const [teacher, pupil] = [await visitor({ name: "Teacher" }), await visitor()];
  const { id } = await api(teacher, "POST", "/classes", { title: "5B" });
  await api(pupil, "POST", `/classes/${id}/join`, { name: "Anya" });
  await teacher.goto(`class/${id}`);
  await teacher.locator(".house summary").click();
  await control(teacher, "swamps").selectOption("2");
  await teacher.getByRole("button", { name: "Start the round" }).click();
  await expect(teacher.locator("#round")).toBeVisible();
  await pupil.goto(`t/${(await api(pupil, "GET", `/classes/${id}`)).table}`);
  await expect.poll(() => shownIn(pupil, "#about")).toEqual(["swamps"]);
});
