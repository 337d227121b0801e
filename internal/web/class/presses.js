// The teacher's buttons. After a press another pupil's button may take the place of the one that was pressed, so the
// second half of a double click or a double tap must do nothing.

import { h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";

const doubleMs = 500;
const doublePixels = 24;

/** @type {MouseEvent | undefined} */
let last;

/** Not every touch screen counts its taps in `detail`. A key's press has 0 there. @param {MouseEvent} event */
function repeats(event) {
  const before = last;
  last = event;
  if (event.detail !== 1 || !before) return event.detail > 1;
  const distance = Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY);
  return event.timeStamp - before.timeStamp < doubleMs && distance < doublePixels;
}

/**
 * Like `guarded`, and a double click counts as one.
 * @param {() => Promise<unknown>} work
 * @returns {(event: MouseEvent) => unknown}
 */
export function singly(work) {
  const press = guarded(work);
  return (event) => repeats(event) || press(event);
}

/**
 * A button that posts to a path of the class.
 * @param {import("./room.js").Room} room
 * @param {string} path
 * @param {string | HTMLElement} label
 * @param {{look?: string, body?: object}} [more]
 */
export function button(room, path, label, { look = "", body } = {}) {
  const onclick = singly(() => room.change(path, body));
  return h("button", { class: `small ${look}`, "data-key": path, onclick }, label);
}
