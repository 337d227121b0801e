// Runs on every page of the offline app.

import { fetchFile } from "../lib/api.js";
import { complain } from "../lib/notify.js";
import { saveFile } from "../lib/save.js";
import { passDoor } from "./door.js";
import { askToPersist, offerInstall } from "./install.js";
import { news, root } from "./worker.js";

/**
 * A browser fetches a link with `download` past the worker, from a host that has no such file.
 * @param {MouseEvent} event
 */
function downloadThroughWorker(event) {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(root.href)) return;
  event.preventDefault();
  fetchFile("GET", link.href.slice(root.href.length - 1)).then(saveFile, complain);
}

/** The first page is a safe place for a new build to take over, which it does if no other page is open. */
async function update() {
  const registration = await navigator.serviceWorker.getRegistration();
  registration?.waiting?.postMessage("update");
}

const isHome = document.getElementById("door") !== null;
if (isHome) {
  offerInstall();
  await passDoor();
}

navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
news.addEventListener("message", ({ data }) => data.restored && location.replace(root));
addEventListener("click", downloadThroughWorker);
askToPersist();
if (isHome) update();
