// Hides the board while the device changes hands, so that each player sees only their own secret.

import { arrowKey } from "../boards/drawing.js";
import { fill, find, h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { travelKey } from "../lib/keys.js";
import { named } from "../lib/names.js";
import { avatarOf, nameOf, say } from "../table/state.js";

/** @type {import("../table/page.js").Part} */
export default function cover(table, page) {
  const root = find("#table");
  const sheet = h("section", { id: "cover", class: "card stack", "aria-labelledby": "cover-title" });
  page.stage.before(sheet);

  /** The seat whose player has said that they hold the device, or 0. */
  let holder = 0;
  /** The seat that the cover calls, or 0 while it is off. */
  let called = 0;
  /** What the cover was last drawn for. */
  let drawn = "";

  // It runs in the same task as the board's own update, so no frame is painted between the two.
  const show = () => {
    const { state } = table;
    if (state.seat !== holder) holder = 0;
    called = holder || state.status === "over" ? 0 : state.seat;
    const moment = `${called} ${state.status} ${state.seq}`;
    const fresh = moment !== drawn;
    drawn = moment;
    root.dataset.cover = called ? "on" : "off";
    sheet.hidden = !called;
    if (!called || !fresh) return;

    const Name = nameOf(state, called);
    const title = h(
      "h2",
      { id: "cover-title", tabindex: -1 },
      h("small", {}, t("device.cover.pass")),
      " ",
      h("span", { translate: "no" }, Name),
    );
    const last = state.moves.at(-1);
    sheet.dataset.seat = String(called);
    fill(
      sheet,
      last && h("p", { class: "note" }, avatarOf(state, last.seat), " ", say(h("span"), state, last.text ?? "")),
      title,
      h("p", {}, t(state.status === "waiting" ? "device.cover.draw" : "device.cover.walk")),
      h("button", { class: "primary", onclick: lift }, icon("eye"), named(t("device.cover.lift", { Name }), Name)),
    );
    find("#announcements").replaceChildren();
    // Not the button: a second Enter from the last player must not lift the cover.
    title.focus({ preventScroll: true });
    scrollTo(0, 0);
  };

  /** @param {MouseEvent} event */
  const lift = (event) => {
    if (event.detail > 1) return; // the rest of a double tap on whatever stood here
    holder = called;
    show();
    find("h1").focus();
  };

  table.watch(show);
  // Anybody may pick up a phone that was locked.
  document.addEventListener("visibilitychange", () => {
    holder = 0;
    show();
  });
  // The board leaves alone a key that is spoken for.
  const muffle = (/** @type {KeyboardEvent} */ event) =>
    called && (arrowKey(event) || travelKey(event)) && event.preventDefault();
  addEventListener("keydown", muffle, { capture: true });
}
