// The guest's name, personal link and data. The link's key is in its fragment, which no server's log sees.

import { api, url } from "../lib/api.js";
import { embedded, find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { guestName, signIn } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { named } from "../lib/names.js";
import { ask, complain, copy, toast } from "../lib/notify.js";
import { replaceKept } from "../lib/prefs.js";

const deletionMs = 600_000;

const name = find("#name", HTMLInputElement);
const link = find("#link", HTMLInputElement);

function showGuest() {
  name.value = guestName();
  find("#my-data").hidden = !document.documentElement.dataset.guest;
}

async function rename() {
  // Not signIn, which takes a blank for "no change".
  document.documentElement.dataset.guest = (await api("PUT", "/me", { name: name.value })).name;
  showGuest();
  toast(t("me.saved"), "good");
}

async function showLink() {
  await signIn(document.documentElement.dataset.guest ? "" : name.value);
  showGuest();
  const { key } = await api("GET", "/me/key");
  link.value = `${embedded("data").address}#${key}`;
  find("#show").hidden = true;
  find("#personal").hidden = false;
  link.focus();
}

async function followLink() {
  const key = location.hash.slice(1);
  if (!key || document.getElementById(key)) return;
  history.replaceState(null, "", location.pathname);
  // Somebody else's link must not quietly take the place of the guest who is here.
  const Name = document.documentElement.dataset.guest ?? "";
  const about = h("p", {}, named(t("me.switch.about", { Name }), Name));
  if (Name && !(await ask(t("me.switch"), t("me.switch.yes"), about))) return;
  await api("POST", "/me/key", { key });
  location.replace(url("/"));
}

async function deleteData() {
  const details = ["me.delete.about", "me.delete.others"].map((key) => h("p", {}, t(key)));
  const answer = ask(t("me.delete.ask"), t("me.delete.yes"), ...details);
  // One more press of Enter must not delete everything.
  find("dialog[open] .primary").className = "danger";
  find("dialog[open] button[type=button]").focus();
  if (!(await answer)) return;
  await api("DELETE", "/me", undefined, { timeoutMs: deletionMs });
  // Drafts of notebooks and mazes are kept in the browser too.
  replaceKept({});
  location.replace(url("/me?deleted"));
}

showGuest();
if (location.search === "?deleted") {
  history.replaceState(null, "", location.pathname);
  toast(t("me.deleted"), "good");
}
find("#delete").addEventListener("click", guarded(deleteData));
find("#rename").addEventListener("submit", guarded(rename));
find("#show").addEventListener("click", guarded(showLink));
find("#copy").addEventListener("click", () => copy(link.value));
link.addEventListener("focus", () => link.select());
addEventListener("hashchange", () => followLink().catch(complain));
followLink().catch(complain);
