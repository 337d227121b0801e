// Tells the server while this page is in view, so that no device of the guest's is notified of what they can see.
// An open socket would not do: a hidden tab keeps it.

import { url } from "../lib/api.js";

/** The server believes a page for 45 s. */
const repeatMs = 20_000;

/**
 * @param {string} subject the id of the page's table or event
 * @param {() => boolean} [matters] whether a notification could come of it now
 * @returns {() => void} to be called when that may have changed
 */
export function reportSight(subject, matters = () => true) {
  /** Names one stretch of being in view, so that a late word of its end cannot undo the next. */
  let page = "";
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;

  /** @param {boolean} inView */
  const report = (inView) => {
    const body = JSON.stringify({ subject, inView });
    // A report that is lost costs at most a notification that is late or needless.
    fetch(url(`/api/v1/push/pages/${page}`), { method: "PUT", body, keepalive: true }).catch(() => {});
  };

  /** @param {boolean} inView */
  const become = (inView) => {
    if (inView === (timer !== undefined)) return;
    if (inView) page = crypto.getRandomValues(new Uint32Array(2)).join("-");
    clearInterval(timer);
    timer = inView ? setInterval(() => report(true), repeatMs) : undefined;
    report(inView);
  };

  const update = () => become(!document.hidden && matters());
  document.addEventListener("visibilitychange", update);
  addEventListener("pageshow", update);
  addEventListener("pagehide", () => become(false));
  addEventListener("push-subscribed", () => timer !== undefined && report(true));
  update();
  return update;
}
