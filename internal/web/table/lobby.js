// The table before the game: who has come, how to invite the rest, and how to sit down.

import { url } from "../lib/api.js";
import { find, h, icon, refill } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { guestName, signIn } from "../lib/guest.js";
import { has, t } from "../lib/i18n.js";
import { ask, complain, copy } from "../lib/notify.js";
import { helpRow } from "../site/help.js";
import { botButton } from "./absent.js";
import { remarks } from "./seats.js";
import { avatarOf, nameOf, nameTag } from "./state.js";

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

  waysOut(table, page);
  if (has(`setup.help.${table.state.game}`)) helpBySeat(table, page);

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

    const rows = state.seats.map(({ name, ready, invited }, i) => {
      const seat = i + 1;
      const awaited = name && !ready && t(invited ? "table.invited" : "table.not-ready");
      const notes = [...remarks(state, seat), awaited].filter(Boolean);
      return h(
        "li",
        { class: "row" },
        avatarOf(state, seat),
        h("span", { class: "grow" }, nameTag(state, seat), " ", h("small", {}, notes.join(", "))),
        !name && state.owner && botButton(table, seat, page.levels),
      );
    });
    refill(find("#company"), rows);
  });
}

/**
 * Lets the owner choose each seat's help, for whoever sits there or will.
 * @type {import("./page.js").Part}
 */
function helpBySeat(table, page) {
  const show = () => {
    const { state } = table;
    find("#help").hidden = !state.owner;
    if (!state.owner || state.status !== "waiting") return;
    const row = (/** @type {number} */ seat, /** @type {string} */ chosen) =>
      helpRow({ seat, name: nameOf(state, seat), kinds: page.helps, chosen }, (help) =>
        table.call("POST", `/seats/${seat}/help`, { help }).catch((error) => {
          complain(error);
          show();
        }),
      );
    refill(
      find("#helps"),
      state.seats.map(({ help }, i) => help && row(i + 1, help)),
    );
  };
  table.watch(show);
}

/**
 * They stand outside the lobby's section, which is hidden from a player who is drawing.
 * @type {import("./page.js").Part}
 */
function waysOut(table, page) {
  const leave = async () => {
    await table.call("POST", `/seats/${table.state.seat}/remove`);
    find("h1").focus();
  };
  const cancel = async () => {
    if (!(await ask(t("table.cancel.ask"), t("table.cancel")))) return;
    await table.call("POST", "/cancel");
    location.replace(url("/"));
  };
  const leaveButton = h("button", { onclick: guarded(leave) }, t("table.leave"));
  const cancelButton = h("button", { onclick: guarded(cancel) }, icon("close"), t("table.cancel"));
  page.buttons.append(leaveButton, cancelButton);
  table.watch((state) => {
    leaveButton.hidden = state.status !== "waiting" || state.owner || state.seat === 0;
    cancelButton.hidden = state.status !== "waiting" || !state.owner;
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
