// Opens a record from a file, or from pasted text.

import { ApiError, api, url } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";
import { t } from "../lib/i18n.js";

const form = find("#open", HTMLFormElement);
const file = find("#file", HTMLInputElement);
const text = find("#text", HTMLTextAreaElement);

async function upload() {
  // A file goes as bytes: the server knows more encodings than UTF-8.
  const record = file.files?.[0] ?? text.value;
  if (record === "") throw new Error(t("open.nothing"));
  try {
    await signIn();
    const { id } = await api("POST", "/records", record);
    location.assign(url(`/t/${id}`));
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
