// A table whose players share one device.

import { url } from "../lib/api.js";
import { find } from "../lib/dom.js";

/** @type {import("../table/page.js").Part} */
export default async function device(table, page) {
  const { id, game, seats, status, oneDevice, mine } = table.state;
  if (!oneDevice || mine.length === 0 || status === "over") {
    find("#table").dataset.cover = "off";
  } else if (game === "labyrinth" && seats.every(({ help = "paper" }) => help === "paper") && status === "playing") {
    location.replace(url(`/phone/${id}`));
  } else {
    (await import("./shared-table.js")).default(table, page);
  }
}
