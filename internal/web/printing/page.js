// The print page's house rules.

import { embedded, find } from "../lib/dom.js";
import { presetMenu } from "../site/preset-menu.js";

for (const data of embedded("data")) {
  const select = find(`[name=preset-${data.game}]`, HTMLSelectElement);
  const menu = presetMenu(select, data);
  select.form?.addEventListener("formdata", ({ formData }) => {
    const { preset, settings } = menu.chosen();
    formData.set(select.name, preset);
    for (const [key, value] of Object.entries(settings)) formData.set(`${data.game}.${key}`, value);
  });
}
