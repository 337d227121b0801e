// The table before the game: who has come, how to invite the rest, and how to sit down.

import { find, h, refill, token } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { guestName, signIn } from "../lib/guest.js";
import { t } from "../lib/i18n.js";
import { complain, copy } from "../lib/notify.js";
import { botButton } from "./absent.js";
import { remarks } from "./seats.js";
import { nameOf } from "./state.js";

/** @typedef {import("./table.js").Table} Table */

/** @type {import("./page.js").Part} */
export default function lobby(table, page) {
  const section = find("#lobby");
  const joining = joinForm(table);
  const inviting = invitation(table);
  const accept = find("#accept");
  accept.addEventListener(
    "click",
    guarded(() => table.call("POST", "/join", {})),
  );

  const leave = guarded(() => table.call("POST", `/seats/${table.state.seat}/remove`));

  table.watch((state) => {
    section.hidden = state.status !== "waiting";
    if (section.hidden) return;
    const free = state.seats.some((seat) => !seat.name);
    const belongs = state.seat > 0 || state.owner;
    // While the viewer draws against a full table there is nobody to invite or to wait for.
    section.hidden = !free && state.toDraw.length > 0;
    joining.hidden = belongs || !free;
    accept.hidden = state.seat === 0 || state.seats[state.seat - 1].ready || state.toDraw.length > 0;
    inviting(belongs && free);

    const rows = state.seats.map(({ name, ready }, i) => {
      const seat = i + 1;
      const notes = [...remarks(state, seat), name && !ready && t("table.not-ready")].filter(Boolean);
      return h(
        "li",
        { class: "row" },
        token(seat),
        h(
          "span",
          { class: "grow" },
          h(name ? "b" : "i", {}, nameOf(state, seat)),
          " ",
          h("small", {}, notes.join(", ")),
        ),
        !name && state.owner && botButton(table, seat, page.levels),
        seat === state.seat &&
          !state.owner &&
          h("button", { class: "small", "data-key": "leave", onclick: leave }, t("table.leave")),
      );
    });
    refill(find("#company"), rows);
  });
}

/** @param {Table} table */
function joinForm(table) {
  const form = find("#join");
  const name = find("input", HTMLInputElement, form);
  name.value = guestName();
  const join = async () => {
    await signIn(name.value);
    await table.call("POST", "/join", {});
    table.reconnect();
    find("h1").focus();
  };
  form.addEventListener("submit", guarded(join));
  return form;
}

/**
 * @param {Table} table
 * @returns {(shown: boolean) => void}
 */
function invitation(table) {
  const card = find("#invitation");
  const link = find("#link", HTMLInputElement);
  link.addEventListener("focus", () => link.select());
  find("#copy").addEventListener("click", () => copy(link.value));
  const share = find("#share");
  share.hidden = !navigator.share;
  // Closing the sheet without sharing is no failure.
  share.addEventListener("click", () => navigator.share({ url: link.value }).catch(() => {}));

  const refreshCode = async () => {
    if (card.hidden || table.state.status !== "waiting") return;
    const { code } = await table.call("POST", "/code");
    find("#code").textContent = code.replace(/\d{3}(?=\d)/g, "$& ");
  };
  // A code expires, and a lobby may stay open for longer than that.
  setInterval(() => refreshCode().catch(() => {}), 60_000);

  return (shown) => {
    const opening = shown && card.hidden;
    card.hidden = !shown;
    if (opening) refreshCode().catch(complain);
  };
}
