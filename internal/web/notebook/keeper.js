// Ties a notebook's store to the server, to local storage and to the moments when it may have fallen behind.

import { keep, recall } from "../lib/prefs.js";
import { Store } from "./store.js";

/**
 * The table sends "notebook-saved" whenever the server has taken a change.
 * @param {import("../table/table.js").Table} table
 */
export function openStore(table) {
  const name = `notebook.${table.state.id}.${table.state.mine[0]}`;
  const store = new Store({
    get: (known) => table.call("GET", known < 0 ? "/notebook" : `/notebook?known=${known}`),
    put: async (notebook) => {
      const answer = await table.call("PUT", "/notebook", notebook);
      table.dispatchEvent(new Event("notebook-saved"));
      return answer;
    },
    recall: () => recall(name, {}),
    keep: (unsaved) => keep(name, unsaved),
  });
  const refresh = () => store.refresh(!document.hidden);
  table.addEventListener("line", refresh);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("focus", refresh);
  table.addEventListener("nudge", (event) => {
    const { what, version } = /** @type {CustomEvent} */ (event).detail;
    if (what === "notebook") store.catchUp(version);
  });
  return store;
}
