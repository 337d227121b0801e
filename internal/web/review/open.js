// Opens a record, or the log of a game on paper, from a file, or from pasted text.

import { ApiError, api, url } from "../lib/api.js";
import { embedded, find } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { signIn, tableFrom } from "../lib/guest.js";
import { t } from "../lib/i18n.js";

const form = find("#open", HTMLFormElement);
const file = find("#file", HTMLInputElement);
const text = find("#text", HTMLTextAreaElement);

/** What the reader of logs says of a record with its maze, or of another game's. */
const notLogs = ["header.is-record", "header.other-game"];

/**
 * Returns the address at which a text can be seen.
 * @param {File | string} content
 */
async function open(content) {
  if (embedded("data").takesLogs) {
    try {
      await signIn();
      return url(`/paper/${(await api("POST", "/logs/typed", content)).id}`);
    } catch (error) {
      if (!(error instanceof ApiError && notLogs.includes(error.code))) throw error;
    }
  }
  return tableFrom("/records", content);
}

async function upload() {
  // A file goes as bytes: the server knows more encodings than UTF-8.
  const record = file.files?.[0] ?? text.value;
  if (record === "") throw new Error(t("open.nothing"));
  try {
    location.assign(await open(record));
  } catch (error) {
    if (!(error instanceof ApiError) || !error.line) throw error;
    throw new Error(t("open.at-line", { Line: error.line, Cause: error.message }));
  } finally {
    // The same file, once mended, must count as a new choice.
    file.value = "";
  }
}

form.addEventListener("submit", guarded(upload));
file.addEventListener("change", () => form.requestSubmit());
