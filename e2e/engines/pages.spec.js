// The pages that need no table.

import { expect, test } from "../harness/engines/index.js";
import { expectFit } from "../harness/index.js";

test("no page is wider than a phone", async ({ tab, server }) => {
  await tab.goto(server.url);
  // The first page and its menu lead everywhere, so a new feature is checked without being listed here.
  const linked = await tab.evaluate(() => [...document.links].map((link) => link.pathname));
  expect(linked).toEqual(expect.arrayContaining(["/new/duel", "/rules/roaches", "/guide/labyrinth", "/daily"]));
  for (const path of new Set(linked)) {
    await tab.goto(`${server.url}${path}?lang=ru`);
    await expectFit(tab);
  }
});
