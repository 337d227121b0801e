// The first visit. The host has sent the first page, and nothing on it works until the worker has its engine.

import { find } from "../lib/dom.js";
import { lang } from "../lib/i18n.js";
import { news, register, root } from "./worker.js";

const readyShownMs = 6000;

/** @typedef {"loading" | "held" | "ready" | "cut" | "full" | "insecure" | "refused"} State */

/** @type {Record<string, State>} by the name of the worker's error */
const failures = { QuotaExceededError: "full", SecurityError: "refused" };

/** @type {State} */
let state = "loading";

/** @param {State} next */
function show(next) {
  state = next;
  const door = find("#door");
  door.hidden = false;
  door.classList.toggle("good", next === "ready");
  door.classList.toggle("bad", !["loading", "held", "ready"].includes(next));
  for (const line of door.children) line.toggleAttribute("hidden", line.getAttribute("data-state") !== next);
}

/** Settles when the worker answers this page, and never if it cannot. Tells whether it was there before the page. */
function workerArrives() {
  return new Promise((/** @type {(known: boolean) => void} */ resolve) => {
    if (!isSecureContext) return show("insecure");
    if (!navigator.serviceWorker || !window.DecompressionStream || !window.WebAssembly) return show("refused");
    let known = false;
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(known), { once: true });
    news.addEventListener("message", ({ data }) => {
      if (data.progress) for (const bar of find("#door").querySelectorAll("progress")) bar.value = data.progress;
      if (data.failure) show(failures[data.failure] ?? "cut");
    });
    register().then(
      ({ active, installing }) => {
        // A forced reload goes past the worker.
        known = active?.state === "activated";
        active?.postMessage("claim");
        installing?.addEventListener("statechange", () => {
          if (installing.state === "redundant" && ["loading", "held"].includes(state)) show("cut");
        });
      },
      (error) => show(error instanceof TypeError ? "cut" : "refused"),
    );
  });
}

/**
 * Keeps presses from links and buttons. The function that it returns lets them through again, and repeats the last.
 * @returns {() => void}
 */
function holdPresses() {
  /** @type {HTMLElement | undefined} */
  let last;
  const hold = (/** @type {MouseEvent} */ event) => {
    const control = event.target instanceof Element && event.target.closest("a, button:not([aria-controls=menu])");
    if (!(control instanceof HTMLElement) || control.closest("#door") || control.matches(".skip")) return;
    if (control instanceof HTMLAnchorElement && !control.href.startsWith(root.href)) return;
    event.preventDefault();
    event.stopPropagation();
    last = control;
    if (state === "loading") show("held");
  };
  addEventListener("click", hold, true);
  return () => {
    removeEventListener("click", hold, true);
    last?.click();
  };
}

/** The page that a signpost was asked for, if it is one of the app's. */
function destination() {
  const to = new URLSearchParams(location.search).get("to");
  const address = to === null ? "" : new URL(`./${to}${location.hash}`, root).href;
  return address.startsWith(root.href) ? address : "";
}

/**
 * @param {string} address
 * @returns {Promise<void>} never settles, so that nothing more starts on this page
 */
function leaveFor(address) {
  location.replace(address);
  return new Promise(() => {});
}

/** Settles when the first page can be used. */
export async function passDoor() {
  const to = destination();
  if (navigator.serviceWorker?.controller) return to ? leaveFor(to) : undefined;

  const asked = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  if (lang === "en" && asked.find((tag) => /^(en|ru)\b/.test(tag))?.startsWith("ru")) {
    return leaveFor(`index.ru.html${location.search}${location.hash}`);
  }
  const release = holdPresses();
  show(to ? "held" : "loading");
  const known = await workerArrives();
  if (to) return leaveFor(to);
  if (known) return location.reload();
  show("ready");
  setTimeout(() => find("#door").remove(), readyShownMs);
  release();
}
