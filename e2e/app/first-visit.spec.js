// How the offline app gets onto a device.

import { install } from "../harness/app.js";
import { expect, expectSound, test } from "../harness/index.js";

const door = (page) => page.locator("#door");
const play = (page) => page.locator("[data-play=labyrinth]");

/** Holds the engine's download halfway, until the function that it returns is called. */
function holdEngine(host) {
  let release;
  host.midway = new Promise((resolve) => {
    release = resolve;
  });
  return release;
}

test("the first page comes before the engine, shows its progress, and keeps a press", async ({ visitor, host }) => {
  const release = holdEngine(host);
  const page = await visitor({ baseURL: host.url, lang: "ru", size: "phone" });
  await page.goto("");
  await expect(page.getByRole("heading", { name: "Лабиринт", exact: true })).toBeVisible();
  const progress = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
  await expect.poll(progress).toBeCloseTo(0.5, 1);
  await expectSound(page);

  await play(page).tap();
  await expect(door(page).locator("[data-state=held]")).toBeVisible();
  release();
  await expect(page.locator("#table")).toHaveAttribute("data-status", "playing");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  expect(host.sent, "all that was downloaded").toBeLessThan(6_500_000);
});

test("a download that breaks off is told, and tried again", async ({ visitor, host }) => {
  const release = holdEngine(host);
  const page = await visitor({ baseURL: host.url });
  await page.goto("");
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  release("cut");
  await expect(door(page)).toContainText("The download broke off", { useInnerText: true });
  host.midway = undefined;
  await door(page).getByRole("link", { name: "Try again" }).click();
  await expect(door(page)).toContainText("now works with no network", { useInnerText: true });
});

for (const [link, title] of [
  ["rules/duel?lang=ru#private", /вдвоём: правила/],
  ["t/nothing#private", /Igroteka/],
]) {
  test(`a first visit by the deep link ${link}`, async ({ visitor, host }) => {
    const page = await visitor({ baseURL: host.url });
    await page.goto(link);
    await page.locator("html[data-offline]:not(:has(#door))").waitFor();
    await expect(page).toHaveURL(link);
    await expect(page).toHaveTitle(title);
    expect(host.asked.join()).not.toContain("private");

    host.stop();
    await page.goto("");
    await expect(play(page)).toBeVisible();
  });
}

test("it can be installed, and offers nothing that needs a server", async ({ visitor, host }) => {
  const page = await visitor({ baseURL: host.url });
  await install(page, host);
  host.stop();
  await page.reload();

  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Igroteka", startUrl: host.url, scope: host.url });

  await expect(page.getByText("Invitations and classes need a server.")).toBeVisible();
  for (const href of new Set(await page.evaluate(() => [...document.links].map((link) => link.href.split("#")[0])))) {
    expect(href).not.toMatch(/\/(join|class)/);
    expect((await page.goto(href)).status(), href).toBe(200);
    if (href !== host.url) expect(await page.locator("main").innerText(), href).not.toMatch(/invit|server/i);
  }
});

test("a forced reload, which goes past the worker, comes back to the games", async ({ visitor, host }) => {
  const page = await visitor({ baseURL: host.url });
  await install(page, host);
  await play(page).click();
  await page.waitForURL(/\/t\//);
  const table = page.url();
  const session = await page.context().newCDPSession(page);
  await Promise.all([
    page.waitForURL(/\?to=/, { waitUntil: "commit" }),
    session.send("Page.reload", { ignoreCache: true }),
  ]);
  await expect(page.locator("#table")).toHaveAttribute("data-mine", "1");
  await expect(page).toHaveURL(table);
});

test("a browser that will not keep it says so", async ({ visitor, host }) => {
  const page = await visitor({ baseURL: host.url });
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => Promise.reject(new DOMException("denied", "SecurityError"));
  });
  await page.goto("");
  await expect(door(page)).toContainText("open it in your usual browser", { useInnerText: true });
  await expectSound(page);
});

test("a device with no room for it says so", async ({ visitor, host }) => {
  const page = await visitor({ baseURL: host.url });
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 5e6 });
  await page.goto("");
  await expect(door(page)).toContainText("no room", { useInnerText: true });
});
