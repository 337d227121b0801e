// Who is at this device.

import { api } from "../lib/api.js";
import { guarded } from "../lib/forms.js";

/** Makes a tap on another adventurer show the page as that one has it. */
export function offerSwitch() {
  for (const button of document.querySelectorAll(".member[aria-pressed=false]")) {
    const choose = async () => {
      await api("PUT", "/adventure/adventurer", { id: button.getAttribute("data-adventurer") });
      showAnew();
    };
    button.addEventListener("click", guarded(choose));
  }
}

/** Unlike a reload, it does not keep the place on the page of the one who was here before. */
export function showAnew() {
  history.replaceState(null, "", location.pathname + location.search);
  location.replace(location.href);
}
