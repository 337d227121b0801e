// A tournament player's own buttons: to leave, to come back, and to their certificate.

import { find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { ask } from "../lib/notify.js";
import { stage } from "./podium.js";
import { t } from "./words.js";

/** @param {import("./room.js").Room} room */
export default function entrant(room) {
  const [withdraw, comeBack] = [find("#withdraw"), find("#return")];
  withdraw.addEventListener(
    "click",
    guarded(async () => {
      const about = h("p", {}, t("tournament.quit.about"));
      if (await ask(t("tournament.quit.ask"), t("tournament.quit"), about)) await room.change("/withdraw");
    }),
  );
  comeBack.addEventListener(
    "click",
    guarded(() => room.change("/return")),
  );

  room.watch((state) => {
    const status = state.tournament?.status ?? "";
    const mine = state.tournament?.standings?.lines.find((line) => line.mine);
    const done = ["", "out", "podium", "over"].includes(status);
    withdraw.hidden = done || status === "withdrawn";
    comeBack.hidden = status !== "withdrawn";
    find("#notify").hidden = done;
    find("#certificate").hidden = status !== "over" || !mine;
    const place = status === "over" && mine && t("tournament.your-place", { Place: mine.place });
    find("#stage").textContent = place || stage(state);
  });
}
