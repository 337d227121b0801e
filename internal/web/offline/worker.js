// What the pages know of the service worker.

import { url } from "../lib/api.js";

export const root = new URL(url("/"), location.href);

/** Carries the worker's progress to the pages, and news from one tab to the others. */
export const news = new BroadcastChannel(`igroteka ${root.pathname}`);

export function register() {
  return navigator.serviceWorker.register(new URL("igroteka-worker.js", root));
}
