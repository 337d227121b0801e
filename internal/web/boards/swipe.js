// A finger's stroke across a picture, as one of the four directions.

/** @typedef {import("./drawing.js").Dir} Dir */

/** A shorter stroke, in pixels, is a tap that slipped. */
const least = 24;
/** How much further a stroke must go one way than the other. A move cannot be taken back, so a slant is no move. */
const bias = 1.5;

/**
 * @param {number} dx
 * @param {number} dy
 * @returns {Dir | undefined}
 */
export function swipeDir(dx, dy) {
  const [across, along] = [Math.abs(dx), Math.abs(dy)];
  if (across >= Math.max(least, along * bias)) return dx < 0 ? "left" : "right";
  if (along >= Math.max(least, across * bias)) return dy < 0 ? "up" : "down";
  return undefined;
}

/**
 * Hears the swipes that begin on anything with `data-swipes` in an element.
 * @param {HTMLElement} element
 * @param {(dir: Dir, start: PointerEvent) => void} swiped
 */
export function hearSwipes(element, swiped) {
  /** @type {PointerEvent | undefined} */
  let start;
  element.addEventListener("pointerdown", (event) => {
    const onPicture = /** @type {Element} */ (event.target).closest("[data-swipes]");
    // A second finger makes it a pinch.
    start = onPicture && event.isPrimary && event.pointerType !== "mouse" ? event : undefined;
  });
  element.addEventListener("pointerup", (event) => {
    if (start?.pointerId !== event.pointerId) return;
    const dir = swipeDir(event.clientX - start.clientX, event.clientY - start.clientY);
    if (dir) swiped(dir, start);
    start = undefined;
  });
}
