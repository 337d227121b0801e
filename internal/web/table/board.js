// Keeps the game's own board in step with the table, and carries its moves to the server.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";
import { isCancelled, isReplaced } from "./state.js";
import { stepper } from "./stepper.js";

/**
 * @param {import("./table.js").Table} table
 * @param {import("./page.js").Page} page
 */
export default async function board(table, page) {
  try {
    await import(`../boards/${page.board}/board.js`);
  } catch (error) {
    page.notices.append(h("p", { class: "note bad", role: "alert" }, t("table.no-board")));
    throw error;
  }
  const element = /** @type {HTMLElement & {state: unknown, refused: () => void, switches: () => Node[]}} */ (
    document.createElement(`${page.board}-board`)
  );

  /** @type {{seq: number, scene: unknown} | undefined} the earlier moment that is shown in place of the end */
  let moment;
  const show = () => {
    const { state } = table;
    const shown =
      Boolean(state.scene) && !isCancelled(state) && (state.status !== "waiting" || state.seat > 0 || state.owner);
    page.stage.hidden = !shown;
    if (!shown) return;
    if (state.status !== "over") moment = undefined;
    const idle = moment || state.paused || isReplaced(state);
    element.state = idle ? { ...state, ...moment, actions: [] } : state;
  };
  const steps = stepper(table, (chosen) => {
    moment = chosen;
    show();
  });
  page.stage.append(steps, element);
  page.buttons.append(...element.switches());
  table.watch(show);

  /**
   * @param {string} type
   * @param {(detail: any) => Promise<unknown>} send
   */
  const forward = (type, send) =>
    element.addEventListener(type, (event) =>
      send(/** @type {CustomEvent} */ (event).detail).catch((error) => {
        complain(error);
        element.refused();
      }),
    );
  forward("play", ({ action }) => table.play(action));
  forward("drawn", ({ drawing }) => table.call("PUT", "/maze", { drawing, seat: table.state.toDraw[0] }));
}
