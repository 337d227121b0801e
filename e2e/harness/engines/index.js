// What the specs in e2e/engines import. Each of them runs once in Firefox and once in WebKit.

import { test as base, expect, sizes } from "../index.js";
import { firefox } from "./firefox.js";
import { Tab } from "./tab.js";
import { webkit } from "./webkit.js";

export { expect, sizes };

export const test = base.extend({
  // An engine is slow to start, so its tests share it, with its cookies and storage.
  engine: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const faults = [];
      const driver = await { firefox, webkit }[project.name]((fault) => faults.push(fault), project.outputDir);
      await use({ driver, faults });
      await driver.close();
    },
    { scope: "worker" },
  ],

  /** A {@link Tab} of a phone's size. The test fails if a page throws or logs an error, and leaves a screenshot. */
  tab: async ({ engine }, use, info) => {
    const tab = new Tab(engine.driver);
    await tab.setViewportSize(sizes.phone.viewport);
    await use(tab);
    if (info.status === "failed") await tab.screenshot({ path: info.outputPath("failure.png") });
    await tab.goto("about:blank");
    expect(engine.faults.splice(0), "faults in the browser").toEqual([]);
  },
});
