// Shows a table's house rules in its lobby, and with its other settings.

import { embedded } from "../lib/dom.js";
import { showInForce } from "./in-force.js";

/** @type {import("../table/page.js").Part} */
export default function rulesInForce(table) {
  const { house } = embedded("data");
  for (const place of document.querySelectorAll(".house-rules")) showInForce(place, house, table.state.fields);
}
