// The button that turns this browser's notifications on and off, for all of the guest's games.

import { api, url } from "../lib/api.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";
import { lang } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";

/** @typedef {{on: string, blocked: string, failed: string}} Words */

/** The worker controls no page: see worker/worker.js. */
const scope = url("/push/");

/**
 * Shows a hidden button, if the browser has Web Push, and makes it the switch.
 * @param {HTMLElement} button
 * @param {Words} words
 */
export async function offerNotifications(button, words) {
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) return;
  const known = await api("GET", "/push").catch(() => null);
  if (!known) return;

  const refresh = async (/** @type {Record<string, string>} */ languages) => {
    const subscription = await current().catch(() => null);
    const language = subscription && Notification.permission === "granted" && languages[subscription.endpoint];
    button.ariaPressed = String(Boolean(language));
    if (language && language !== lang) await keep(subscription).catch(() => {});
  };
  const toggle = guarded(async () => {
    const wanted = button.ariaPressed !== "true";
    await (wanted ? turnOn(known.key, words) : turnOff());
    button.ariaPressed = String(wanted);
    if (wanted) toast(words.on, "good");
  });
  await refresh(known.subscriptions);
  button.addEventListener("click", toggle);
  button.hidden = false;
}

async function current() {
  const registration = await navigator.serviceWorker.getRegistration(scope);
  return registration?.scope.endsWith(scope) ? registration.pushManager.getSubscription() : null;
}

/**
 * @param {string} key the server's
 * @param {Words} words
 */
async function turnOn(key, words) {
  // Safari asks only straight after a tap.
  if ((await Notification.requestPermission()) !== "granted") throw new Error(words.blocked);
  await signIn();
  const subscription = await subscribe(key).catch(() => Promise.reject(new Error(words.failed)));
  await keep(subscription);
  dispatchEvent(new Event("push-subscribed"));
}

/** @param {string} key */
async function subscribe(key) {
  const registration = await navigator.serviceWorker.register(`${scope}worker.js`);
  const worker = registration.installing ?? registration.waiting;
  while (worker && !registration.active && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  // One that is left over may be dead, or made for another server's key.
  await (await registration.pushManager.getSubscription())?.unsubscribe();
  return registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** @param {PushSubscription} subscription */
function keep(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  return api("PUT", `/push/subscription?lang=${lang}`, { endpoint, keys });
}

async function turnOff() {
  const subscription = await current();
  if (!subscription) return;
  await api("DELETE", "/push/subscription", { endpoint: subscription.endpoint });
  await subscription.unsubscribe();
}
