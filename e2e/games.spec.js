// A whole game of each kind between two browsers, from the first page to the rematch, with nothing but the screen.

import { expect, expectLight, expectSound, test } from "./harness/index.js";
import { playOne, playOut } from "./harness/play.js";

// Small enough to be over in a dozen or two moves.
const quick = {
  labyrinth: { size: "3x3", pits: "0", robbers: "0", lives: "1", limit: "30" },
  duel: { size: "3x3" },
  roaches: { swarm: "5", limit: "16" },
};

for (const [game, settings] of Object.entries(quick)) {
  test(`${game} between a phone and a desktop`, async ({ visitor }) => {
    const ann = await visitor({ size: "phone", lang: "ru", colorScheme: "dark" });
    await ann.goto("");
    await ann.locator(`a[href="/new/${game}"]`).click();
    await ann.locator("#name").fill("Ann");
    await ann.locator("details:not(.house) > summary").click();
    for (const [key, value] of Object.entries(settings)) {
      const control = ann.locator(`[name=${key}]`);
      await (key === "size" ? control.selectOption(value) : control.fill(value));
    }
    await ann.locator(".submit button").click();

    const boris = await visitor({ size: "desktop", lang: "en" });
    await boris.goto(await ann.locator("#link").inputValue());
    await boris.locator("#join input").fill("Борис");
    await boris.locator("#join button").click();
    await expect(boris.locator("#table")).toHaveAttribute("data-mine", "2");

    for (const page of game === "duel" ? [ann, boris] : []) {
      const desk = page.locator("#stage .desk");
      await page.locator("[data-key=surprise]").waitFor();
      const blank = await desk.innerHTML();
      await page.locator("[data-key=surprise]").click();
      await expect.poll(() => desk.innerHTML()).not.toBe(blank);
      await page.locator("[data-key=done]").click();
    }
    await expect(ann.locator("#table")).toHaveAttribute("data-status", "playing");
    await expect(ann.locator("#seats")).toContainText("Борис");
    await playOne(ann, boris);
    await expectSound(ann);

    await playOut(ann, boris);
    await expect(boris.locator("#fairness")).toHaveAttribute("data-verdict", "fair");
    await expectSound(boris);
    console.log(`${game}: a first visit to the table took ${await expectLight(boris)} bytes`);

    await boris.locator("#rematch").click();
    await expect(boris.locator("#table")).toHaveAttribute("data-mine", "1");
    await ann.locator("#rematch").click();
    await expect(ann.locator("#table")).toHaveAttribute("data-mine", "2");
    expect(ann.url()).toBe(boris.url());
  });
}
