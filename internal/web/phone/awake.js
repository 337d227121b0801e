// Keeps the screen on during a game, and says so when it cannot.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * @param {import("../table/table.js").Table} table
 * @returns {HTMLElement} a note, which is empty while all is well
 */
export function stayAwake(table) {
  const note = h("p", { id: "sleepy", class: "note small" });
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let asking = false;

  const settle = async () => {
    if (table.state.status === "over") {
      note.textContent = "";
      return lock?.release();
    }
    if (asking || document.hidden || lock?.released === false) return;
    asking = true;
    // Browsers offer the lock only over HTTPS, and may refuse it to save the battery.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    note.textContent = lock ? "" : t(isSecureContext ? "device.sleepy" : "device.sleepy.http");
  };
  // The lock is lost whenever the page is hidden, and Safari grants it only after a tap.
  document.addEventListener("visibilitychange", settle);
  document.addEventListener("click", settle);
  table.watch(settle);
  return note;
}
