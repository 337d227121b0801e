import { api, expect, expectSound, test } from "./harness/index.js";

async function winAsRoaches(tenants, roaches) {
  const { id } = await api(tenants, "POST", "/tables", { game: "roaches" });
  await api(roaches, "POST", `/tables/${id}/join`, {});
  for (let seq = 0; seq < 20; seq++) {
    await api(seq % 2 ? roaches : tenants, "POST", `/tables/${id}/moves`, { seq, action: "pass" });
  }
  await api(tenants, "POST", `/tables/${id}/moves`, { seq: 20, action: "resign" });
  return id;
}

test("the third win as the roaches brings the ribbon, by keyboard on a phone", async ({ visitor }) => {
  const ann = await visitor({ name: "Ann" });
  const boris = await visitor({ name: "Борис", lang: "ru", size: "phone" });
  await winAsRoaches(ann, boris);
  await winAsRoaches(ann, boris);
  await boris.goto(`t/${await winAsRoaches(ann, boris)}`);
  await boris.getByRole("link", { name: "Получить награду" }).press("Enter");

  const certificate = boris.getByRole("article", { name: "Грамота" });
  await boris.getByRole("button", { name: "Дальше" }).focus();
  await expect(certificate).toBeHidden();
  for (let beat = 0; beat < 5; beat++) await boris.keyboard.press("Enter");
  await expect(boris.getByRole("button", { name: "Распечатать грамоту" })).toBeFocused();
  await expect(certificate).toContainText("Борис");
  await expectSound(boris);

  await boris.goto("player");
  await expect(boris.getByRole("link", { name: "Церемония и грамота" })).toHaveCount(1);
  await expectSound(boris);
  await ann.goto("player");
  await expect(ann.getByRole("link", { name: /A loss/ })).toHaveCount(3);
});

test("a try for an award is set up so that it counts @app", async ({ visitor }) => {
  const ann = await visitor({ name: "Ann", size: "phone" });
  await ann.goto("player");
  await ann.getByRole("link", { name: "Try for one" }).click();
  await expect(ann.getByLabel("Hedgehog normal bot")).toBeChecked();
  await expect(ann.locator("#new")).toContainText("a bot of at least the normal level");
});

test("a game is dated by its reader's own calendar", async ({ visitor }) => {
  // These two zones are 25 hours apart, so they never share a date.
  const zones = ["Pacific/Kiritimati", "Pacific/Pago_Pago"];
  const pages = await Promise.all(zones.map((timezoneId) => visitor({ name: "Ann", timezoneId })));
  await winAsRoaches(...pages);
  for (const [i, page] of pages.entries()) {
    await page.goto("player");
    const ended = new Date(await page.locator("time").getAttribute("datetime"));
    await expect(page.locator("time")).toHaveText(
      ended.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: zones[i] }),
    );
  }
});
