// Saves a finished game as a PNG, which messengers show and an SVG they do not.

import { url } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";

/** @type {import("../table/page.js").Part} */
export default function picture(table, page) {
  const button = h("button", { onclick: guarded(() => save(table.state)) }, t("picture.save"));
  page.afterwards.append(button);
  table.watch((state) => {
    button.hidden = state.status !== "over" || state.sealed;
  });
}

/** @param {import("../table/state.js").State} state */
async function save(state) {
  const image = new Image();
  image.src = url(`/t/${state.id}/picture.svg?lang=${document.documentElement.lang}`);
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  h("a", { href: canvas.toDataURL("image/png"), download: `${state.game}.png` }).click();
}
