// All that the app keeps, as one file.

import { fetchFile, request, url } from "../lib/api.js";
import { embedded, find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { lang, t } from "../lib/i18n.js";
import { ask, toast } from "../lib/notify.js";
import { allKept, replaceKept } from "../lib/prefs.js";
import { saveFile } from "../lib/save.js";
import { news } from "./worker.js";

/** @typedef {{games: number, designs: number, rulesets: number}} Contents */

/** @type {{maxBytes: number}} */
const { maxBytes } = embedded("data");
const patience = { timeoutMs: 240_000 };

const form = find("#restore", HTMLFormElement);
const chooser = find("#file", HTMLInputElement);

async function save() {
  const file = await fetchFile("PUT", "/backup/save", allKept(), patience);
  const today = new Date().toLocaleDateString("sv"); // which writes 2026-01-31
  saveFile(new File([file], `igroteka-${today}.igroteka`, { type: file.type }));
}

/** @param {Contents} contents */
function listed({ games, designs, rulesets }) {
  const parts = designs > 0 ? [t("backup.designs", { Count: designs })] : [];
  if (rulesets > 0) parts.push(t("backup.rulesets", { Count: rulesets }));
  if (games > 0 || parts.length === 0) parts.unshift(t("backup.games", { Count: games }));
  return new Intl.ListFormat(lang).format(parts);
}

async function restore() {
  const file = chooser.files?.[0];
  if (!file) return;
  if (file.size > maxBytes) throw new Error(t("backup.large", { Count: maxBytes >> 20 }));
  /** @type {{saved: number, here: Contents, there: Contents}} */
  const { saved, here, there } = await request("PUT", "/backup/check", file, patience);
  const When = new Date(saved).toLocaleString(lang, { dateStyle: "long", timeStyle: "short" });
  const brings = h("p", {}, t("backup.brings", { When, What: listed(there) }));
  const losesAny = here.games + here.designs + here.rulesets > 0;
  const takes = losesAny && h("p", { class: "note bad" }, t("backup.takes", { What: listed(here) }));
  if (!(await ask(t("backup.ask"), t("backup.yes"), brings, takes))) return;
  const whole = replaceKept((await request("PUT", "/backup/restore", file, patience)) ?? {});
  news.postMessage({ restored: true });
  location.replace(url(`/backup?${whole ? "restored" : "restored-games"}`));
}

for (const outcome of ["restored", "restored-games"]) {
  if (location.search !== `?${outcome}`) continue;
  history.replaceState(null, "", location.pathname);
  toast(t(`backup.${outcome}`), "good");
}
find("#save").addEventListener("click", guarded(save));
form.addEventListener(
  "submit",
  guarded(() => restore().finally(() => form.reset())),
);
chooser.addEventListener("change", () => form.requestSubmit());
