// Puts each mark's picture before the item of the rules that names it.

import { glyph } from "../boards/icons.js";
import { kindOf } from "../boards/marks.js";

for (const code of document.querySelectorAll(".prose li > code:first-of-type")) {
  const kind = kindOf(code.textContent.split(" ")[0]);
  if (kind) code.parentElement?.prepend(glyph(kind));
}
