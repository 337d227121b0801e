// The main button of the first page.

import { guarded } from "../lib/forms.js";
import { offerSwitch } from "./party.js";
import { tryAt } from "./play.js";

const button = document.querySelector("button#go-on");
const adventurer = button?.getAttribute("data-for") ?? "";
button?.addEventListener(
  "click",
  guarded(async () => location.assign(await tryAt({ adventurer }))),
);
offerSwitch();
