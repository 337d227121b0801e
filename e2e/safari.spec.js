// What Safari on a phone is strict about, in a Chromium that is made as strict.

import { api, expect, expectSeq, expectSound, sitDown, test } from "./harness/index.js";

/** Sound starts only while a click is being handled. `window.notes` counts the notes that were heard. */
function soundOnlyAfterTap() {
  let started = false;
  const start = Promise.withResolvers();
  window.notes = 0;
  AudioContext.prototype.resume = () => {
    started ||= window.event?.type === "click";
    if (started) start.resolve();
    return start.promise;
  };
  OscillatorNode.prototype.start = () => (window.notes += Number(started));
  OscillatorNode.prototype.stop = () => {};
}

test("the chime is heard after any tap", async ({ visitor }) => {
  const pages = [await visitor({ name: "Ann" }), await visitor({ name: "Boris" })];
  for (const page of pages) await page.addInitScript(soundOnlyAfterTap);
  const id = await sitDown({ game: "labyrinth" }, ...pages);
  await expectSeq(0, ...pages);
  await pages[1].locator("body").click({ position: { x: 1, y: 1 } });
  await api(pages[0], "POST", `/tables/${id}/moves`, { seq: 0, action: "pass" });
  await expect.poll(() => pages[1].evaluate(() => window.notes)).toBe(2);
});

test("the server replaces the cookies that a script once set", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("join");
  await page.evaluate("document.cookie = 'theme=dark; path=/'; document.cookie = 'lang=ru; path=/'");
  await page.reload();
  await page.locator("#theme").click();
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  const cookies = (await page.context().cookies()).map(({ name, value, httpOnly }) => [name, value, httpOnly]);
  expect(cookies.sort()).toEqual([
    ["lang", "en", true],
    ["theme", "light", true],
  ]);
});

test("the menu opens and closes without a popover", async ({ visitor }) => {
  const page = await visitor({ size: "phone" });
  await page.goto("join");
  const [button, menu] = [page.getByRole("button", { name: "Menu" }), page.locator("#menu")];
  for (const close of [() => button.tap(), () => page.keyboard.press("Escape"), () => page.touchscreen.tap(5, 300)]) {
    await button.tap();
    await expect(menu).toBeVisible();
    await expectSound(page);
    await close();
    await expect(menu).toBeHidden();
  }
});
