import { h } from "./dom.js";

const revokeMs = 60_000;

/**
 * Hands the person a file, as a download.
 * @param {File} file
 */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), revokeMs);
}
