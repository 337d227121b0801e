import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, expectSound, Server, sitDown, test } from "./harness/index.js";

const fits = (page) => page.evaluate(() => document.documentElement.scrollHeight <= innerHeight);

test("a phrase is read in each player's language, until it is muted", async ({ visitor }) => {
  const ann = await visitor({ name: "Ann" });
  const boris = await visitor({ name: "Борис", lang: "ru", size: "phone", viewport: { width: 360, height: 640 } });
  await sitDown({ game: "duel", preset: "quick" }, ann, boris);
  const say = async (phrase) => {
    await ann.getByRole("button", { name: "Say something" }).click();
    await ann.getByRole("button", { name: phrase }).click();
    await expect(ann.locator("#bubbles")).toContainText(phrase);
  };
  await expect(boris.locator("#talk")).toBeVisible();
  await say("Good luck!");
  await expect(boris.locator("#announcements")).toContainText("Ann: Удачи!");
  expect(await fits(boris)).toBe(true);

  await boris.getByRole("button", { name: "Сказать что-нибудь" }).click();
  await expectSound(boris);
  await boris.getByLabel("Отключить реплики").check();
  await say("Oops!");
  await boris.getByLabel("Отключить реплики").uncheck();
  await boris.getByRole("button", { name: "Спасибо!" }).click();
  await expect(boris.locator("#bubbles")).toContainText("Спасибо!");
  await expect(boris.locator("#announcements")).not.toContainText("Ой!");
});

/** Stands in for the browser's push service, which it would otherwise call. */
function subscribeLocally(keys) {
  const endpoint = "https://fcm.googleapis.com/fcm/send/test";
  const subscription = { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe: () => sessionStorage.clear() };
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = async () => "granted";
  PushManager.prototype.getSubscription = async () => (sessionStorage.subscribed ? subscription : null);
  PushManager.prototype.subscribe = async () => {
    sessionStorage.subscribed = true;
    return subscription;
  };
}

test("notifications are turned on and off under a sub-path, and a hidden tab says so", async ({ visitor }) => {
  // All that the server sends out ends here.
  const deadEnd = createServer().listen(0, "127.0.0.1");
  await once(deadEnd, "listening");
  const env = { HTTPS_PROXY: `http://127.0.0.1:${deadEnd.address().port}`, NO_PROXY: "", no_proxy: "" };
  const server = await Server.startWith(env, "--public-url", "https://example.org/games");
  try {
    const ann = await visitor({ baseURL: `${server.url}/games/` });
    const key = createECDH("prime256v1").generateKeys("base64url");
    await ann.addInitScript(subscribeLocally, { p256dh: key, auth: randomBytes(16).toString("base64url") });
    // Only the browser itself takes a secure cookie from loopback.
    const call = (...args) => ann.evaluate(callInPage, args);
    await ann.goto("");
    await call("PUT", "/me", { name: "Ann" });
    await ann.goto(`t/${(await call("POST", "/tables", { game: "labyrinth", seats: 2 })).id}`);

    const button = ann.getByRole("button", { name: "Notify me of my turn" });
    await button.click();
    await expect(button).toHaveAttribute("aria-pressed", "true");
    await ann.reload();
    await expect(button).toHaveAttribute("aria-pressed", "true");
    const scopes = () => navigator.serviceWorker.getRegistrations().then((all) => all.map(({ scope }) => scope));
    expect(await ann.evaluate(scopes)).toEqual([`${server.url}/games/push/`]);

    const left = ann.waitForRequest((r) => r.url().includes("/push/pages/") && r.postDataJSON().inView === false);
    await ann.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await left;
    await button.click();
    await expect(button).toHaveAttribute("aria-pressed", "false");
    expect((await call("GET", "/push")).subscriptions).toEqual({});
  } finally {
    await server.stop();
    deadEnd.close();
  }
});

async function callInPage([method, path, body]) {
  return (await fetch(`/games/api/v1${path}`, { method, body: JSON.stringify(body) })).json();
}
