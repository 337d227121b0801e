// Shows notifications. Its scope is /push/, where there are no pages, and it answers no requests.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, lang, mark } = event.data?.json() ?? {};
  // A table's later notification takes the place of its earlier one, and is heard again.
  const options = { body, lang, tag: mark, renotify: true };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.tag));
});

/**
 * Brings a table's tab forward, or opens one.
 * @param {string} mark begins the hash of the table's id
 */
async function showTable(mark) {
  for (const tab of await worker.clients.matchAll({ type: "window", includeUncontrolled: true })) {
    const id = new URL(tab.url).pathname.match(/\/t\/(\w+)$/)?.[1];
    if (id && (await hash(id)).startsWith(mark)) return tab.focus();
  }
  return worker.clients.openWindow(new URL(`open/${mark}`, worker.registration.scope));
}

/** @param {string} text */
async function hash(text) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return btoa(String.fromCharCode(...sum))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}
