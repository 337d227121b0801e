// The dialog that adds, renames or removes an adventurer.

import { api } from "../lib/api.js";
import { find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { named } from "../lib/names.js";
import { ask } from "../lib/notify.js";
import { showAnew } from "./party.js";

/** @typedef {{id: string, name: string, label: string, picture: string}} Adventurer */

/** @param {{adventurer: Adventurer, party: Adventurer[], stars: number, begun: boolean}} path */
export function offerChanges({ adventurer, party, stars, begun }) {
  const dialog = find("#who", HTMLDialogElement);
  const name = find("#name", HTMLInputElement);
  const pictures = [...dialog.querySelectorAll("input")].filter(({ type }) => type === "radio");
  const picture = () => pictures.find(({ checked }) => checked)?.value;
  /** @type {Adventurer | undefined} nobody while one is being added */
  let edited;

  const suggestName = () => {
    name.placeholder = t(`path.picture.${picture()}`);
  };
  /** @param {Adventurer} [who] */
  const open = (who) => {
    edited = who;
    for (const input of pictures)
      input.disabled = party.some((one) => one.id !== who?.id && one.picture === input.value);
    pictures.find((input) => (who ? input.value === who.picture : !input.disabled))?.click();
    name.value = who?.name ?? "";
    find("#who-title").textContent = t(who ? "path.edit" : "path.add");
    find("[role=alert]", HTMLElement, dialog).textContent = "";
    find("#remove").hidden = !who || (party.length === 1 && !begun);
    suggestName();
    dialog.showModal();
  };
  const save = async () => {
    await signIn();
    const sent = { name: name.value, picture: picture() };
    await (edited
      ? api("PUT", `/adventure/adventurers/${edited.id}`, sent)
      : api("POST", "/adventure/adventurers", sent));
    showAnew();
  };
  const remove = async () => {
    dialog.close();
    const question = named(t("path.remove.ask", { Name: adventurer.label }), adventurer.label);
    if (!(await ask(question, t("path.remove"), h("p", {}, t("path.remove.loses", { Stars: stars }))))) return;
    await api("DELETE", `/adventure/adventurers/${adventurer.id}`);
    showAnew();
  };

  for (const opener of ["#edit", ".member[aria-pressed=true]"])
    find(opener).addEventListener("click", () => open(adventurer));
  document.querySelector("#add")?.addEventListener("click", () => open());
  dialog.addEventListener("change", suggestName);
  find("form", HTMLFormElement, dialog).addEventListener("submit", guarded(save));
  find("#cancel").addEventListener("click", () => dialog.close());
  find("#remove").addEventListener("click", guarded(remove));
}
