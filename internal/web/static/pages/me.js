// The guest's name and personal link. The link's key is in its fragment, which no server's log sees.

import { api, url } from "../lib/api.js";
import { embedded, find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { guestName, signIn } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { ask, complain, copy, toast } from "../lib/notify.js";

const name = find("#name", HTMLInputElement);
const link = find("#link", HTMLInputElement);

async function rename() {
  await signIn(name.value);
  name.value = guestName();
  toast(t("me.saved"), "good");
}

async function showLink() {
  await signIn(document.documentElement.dataset.guest ? "" : name.value);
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
  const Name = document.documentElement.dataset.guest;
  if (Name && !(await ask(t("me.switch"), t("me.switch.yes"), h("p", {}, t("me.switch.about", { Name }))))) return;
  await api("POST", "/me/key", { key });
  location.replace(url("/"));
}

name.value = guestName();
find("#rename").addEventListener("submit", guarded(rename));
find("#show").addEventListener("click", guarded(showLink));
find("#copy").addEventListener("click", () => copy(link.value));
link.addEventListener("focus", () => link.select());
addEventListener("hashchange", () => followLink().catch(complain));
followLink().catch(complain);
