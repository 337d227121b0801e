// A table whose players share one device. The rest is in static/phone.

import { url } from "../../lib/api.js";
import { find } from "../../lib/dom.js";

/** @type {import("../page.js").Part} */
export default async function device(table, page) {
  const { id, game, help, status, oneDevice, mine } = table.state;
  if (!oneDevice || mine.length === 0 || status === "over") {
    find("#table").dataset.cover = "off";
  } else if (game === "labyrinth" && help === "paper" && status === "playing") {
    location.replace(url(`/phone/${id}`));
  } else {
    (await import("../../phone/shared-table.js")).default(table, page);
  }
}
