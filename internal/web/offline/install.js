// What makes the app stay: a place on the home screen, and storage that the browser will not clear by itself.

import { find } from "../lib/dom.js";

export function offerInstall() {
  const button = find("#install");
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      /** @type {Event & {prompt(): void}} */ (event).prompt();
    };
  });
  // Only Safari has `standalone`. It lets no page ask, so on a phone the way is told.
  find("#install-by-hand").hidden = Reflect.get(navigator, "standalone") !== false || navigator.maxTouchPoints === 0;
}

/** Some browsers put the question to the person, so only a page that can tell the answer asks. */
export async function askToPersist() {
  const warning = document.getElementById("not-persistent");
  if (!warning) return;
  const granted = await navigator.storage?.persist?.();
  // A newcomer has nothing to lose yet.
  warning.hidden = granted || !document.documentElement.dataset.guest;
}
