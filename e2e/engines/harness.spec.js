// Each engine tells of a page's faults in its own way, and would go quiet unnoticed.

import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "../harness/engines/index.js";

const faulty = `
  <script type="module" src="data:text/javascript,not a script"></script>
  <button onclick="console.error('logged'); throw new Error('thrown')">Fail</button>`;

test("a page's faults are heard", async ({ tab, engine }) => {
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(faulty));
  await once(site.listen(0, "127.0.0.1"), "listening");
  await tab.goto(`http://127.0.0.1:${site.address().port}`);
  site.close();
  await tab.click("button");
  await tab.goto("about:blank");
  await expect.poll(() => engine.faults.length).toBe(3);
  expect(engine.faults.splice(0).join(" ")).toMatch(/SyntaxError.*logged.*thrown/s);
});
