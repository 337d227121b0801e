// What every spec imports. docs/browser.md has an example.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";

export { expect, Server };

export const sizes = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

// Chromium logs every refusal and every cut line. Those are for the page to handle, and for the spec to check.
const networkNoise = /^Failed to load resource|^WebSocket connection to/;

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await Server.start();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  /**
   * `await visitor({ lang: "ru", size: "phone", name: "Аня" })` is a page in a browser of its own, with its own
   * cookies. Other options go to Playwright's newContext. The test fails if any of its pages throws, logs an error
   * (a breach of the content security policy is one), misses an asset or calls another host.
   */
  visitor: async ({ browser, server }, use) => {
    const contexts = [];
    const faults = [];
    await use(async ({ lang = "en", size = "desktop", name, baseURL = server.url, ...options } = {}) => {
      const context = await browser.newContext({
        ...sizes[size],
        locale: lang,
        reducedMotion: "reduce",
        baseURL,
        ...options,
      });
      contexts.push(context);
      watchForFaults(context, new URL(baseURL).origin, faults);
      const page = await context.newPage();
      if (name) await api(page, "PUT", "/me", { name });
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults, "faults in the browser").toEqual([]);
  },
});

function watchForFaults(context, origin, faults) {
  context.on("weberror", (event) => faults.push(event.error().stack));
  context.on("console", (message) => {
    if (message.type() === "error" && !networkNoise.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (/^http/.test(request.url()) && new URL(request.url()).origin !== origin) faults.push(`asked ${request.url()}`);
  });
  context.on("response", (response) => {
    if (response.status() === 404 && response.url().includes("/static/")) faults.push(`missed ${response.url()}`);
  });
}

/** Calls the API with a page's cookies, and returns the answer's JSON or text. A refusal throws. */
export async function api(page, method, path, data) {
  const response = await page.request.fetch(`api/v1${path}`, { method, data });
  if (!response.ok()) throw new Error(`${method} ${path}: ${response.status()} ${await response.text()}`);
  return response.headers()["content-type"]?.includes("json") ? response.json() : response.text();
}

/** Makes a table for the first of some named visitors, seats the others, and opens it for all. Returns its id. */
export async function sitDown(plan, ...pages) {
  const { id } = await api(pages[0], "POST", "/tables", { seats: pages.length, ...plan });
  for (const page of pages.slice(1)) await api(page, "POST", `/tables/${id}/join`, {});
  await Promise.all(pages.map((page) => page.goto(`t/${id}`)));
  return id;
}

/** Waits until every table page shows the game after so many moves. */
export async function expectSeq(seq, ...pages) {
  for (const page of pages) await expect(page.locator("#table")).toHaveAttribute("data-seq", String(seq));
}

/** Checks the page as it now stands: no axe violation, no sideways scrolling, and no message's key for its words. */
export async function expectSound(page) {
  // To preload style sheets axe would inject them inline, which the content security policy forbids.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
  expect(found, "axe violations").toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, "the page's width").toBeLessThanOrEqual(page.viewportSize().width);
  expect(await page.locator("body").innerText()).not.toMatch(/^[a-z]+(\.[a-z\d-]+)+$|<no value>|\{\{|\bundefined\b/m);
}

/** Checks that all which the page has loaded so far came to less than 200 KB on the wire. Returns the bytes. */
export async function expectLight(page) {
  const bytes = await page.evaluate(() => {
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const sizes = new Map(entries.map((entry) => [entry.name.split("#")[0], entry.encodedBodySize]));
    return [...sizes.values()].reduce((sum, size) => sum + size);
  });
  expect(bytes, "compressed bytes").toBeLessThan(200_000);
  return bytes;
}
