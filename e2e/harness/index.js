// What every spec imports. docs/developers/browser.md has an example.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { fetchInPage, install, isInApp, StaticHost } from "./app.js";
import { Server } from "./server.js";

export { expect, Server };

export const sizes = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

// Chromium logs every refusal and every cut line. Those are for the page to handle, and for the spec to check.
const networkNoise = /^Failed to load resource|^WebSocket connection to/;
// Leaving a page cuts off the modules that it is still loading. One that is missing shows as a 404.
const cutImport = /^Failed to fetch dynamically imported module/;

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

  /** Whether each visitor has the offline app in place of the server: saved from a host, which is then stopped. */
  inApp: [false, { option: true }],

  /** A {@link StaticHost} with the offline app. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  host: async ({}, use) => {
    const host = await StaticHost.start();
    await use(host);
    host.stop();
  },

  /**
   * `await visitor({ lang: "ru", size: "phone", name: "Аня" })` is a page in a browser of its own, with its own
   * cookies. Other options go to Playwright's newContext. The test fails if any of its pages throws, logs an error
   * (a breach of the content security policy is one), misses an asset or calls another host.
   * A test that sets a route on an open page needs `routed: true`: Chromium starts to intercept a moment late.
   */
  visitor: async ({ browser, server, inApp }, use) => {
    const contexts = [];
    const faults = [];
    await use(async ({ lang = "en", size = "desktop", name, baseURL, autoPass = false, routed, ...options } = {}) => {
      const host = inApp && !baseURL ? await StaticHost.start() : undefined;
      baseURL ??= host?.url ?? server.url;
      const context = await browser.newContext({
        ...sizes[size],
        locale: lang,
        reducedMotion: "reduce",
        baseURL,
        ...options,
      });
      contexts.push(context);
      if (!autoPass) await context.addInitScript(passByHand);
      if (routed) await context.route("**", (route) => route.continue());
      watchForFaults(context, new URL(baseURL).origin, faults);
      const page = await context.newPage();
      if (host) await install(page, host).finally(() => host.stop());
      if (name) await api(page, "PUT", "/me", { name });
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults, "faults in the browser").toEqual([]);
  },
});

/** A pass that the board of Roaches makes by itself would race with a test's moves. */
export function passByHand() {
  try {
    for (const prefix of ["igroteka", "igroteka-app"]) localStorage.setItem(`${prefix}.auto-pass`, "false");
  } catch {
    // A blank page has no storage.
  }
}

function watchForFaults(context, origin, faults) {
  context.on("weberror", (event) => {
    const { message, stack } = event.error();
    if (!cutImport.test(message)) faults.push(stack || message);
  });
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
  const response = await (isInApp(page) ? fetchInPage(page) : page.request).fetch(`api/v1${path}`, { method, data });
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
  await expectFit(page);
  expect(await page.locator("body").innerText()).not.toMatch(/^[a-z]+(\.[a-z\d-]+)+$|<no value>|\{\{|\bundefined\b/m);
}

/** Checks that a page, or a tab of another engine, does not scroll sideways. */
export async function expectFit(page) {
  const [path, width] = await page.evaluate(() => [location.pathname, document.documentElement.scrollWidth]);
  expect(width, `the width of ${path}`).toBeLessThanOrEqual(page.viewportSize().width);
}

/** Checks that a page shows some names, and only where a browser's translator leaves them alone. */
export async function expectUntranslated(page, ...names) {
  for (const name of names) await expect(page.locator("[translate=no]", { hasText: name }).first()).toBeAttached();
  const translatable = await page.locator("body").evaluate((body) => {
    const open = body.querySelectorAll(":not([translate=no], [translate=no] *, script, #announcements *)");
    const nodes = Array.from(open).flatMap((element) => Array.from(element.childNodes));
    return nodes.map((node) => node.nodeValue).join("");
  });
  for (const name of names) expect(translatable).not.toContain(name);
}

/** Checks that all which the page has loaded so far came to less than 200 KB on the wire. Returns the bytes. */
export async function expectLight(page) {
  if (isInApp(page)) return 0; // where nothing crosses the wire
  const bytes = await page.evaluate(() => {
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const sizes = new Map(entries.map((entry) => [entry.name.split("#")[0], entry.encodedBodySize]));
    return [...sizes.values()].reduce((sum, size) => sum + size);
  });
  expect(bytes, "compressed bytes").toBeLessThan(200_000);
  return bytes;
}
