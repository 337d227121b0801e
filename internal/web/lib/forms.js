import { complain } from "./notify.js";

/**
 * Wraps the work behind a button or a form: a second press waits for the first, and a failure is shown.
 * A form shows it in its own `[role=alert]`, if it has one.
 * @param {(event: Event) => Promise<unknown>} work
 * @returns {(event: Event) => Promise<void>}
 */
export function guarded(work) {
  let busy = false;
  return async (event) => {
    event.preventDefault();
    if (busy) return;
    const alert = event.target instanceof HTMLFormElement && event.target.querySelector("[role=alert]");
    if (alert) alert.textContent = "";
    busy = true;
    try {
      await work(event);
    } catch (error) {
      if (alert && error instanceof Error) alert.textContent = error.message;
      else complain(error);
    } finally {
      busy = false;
    }
  };
}
