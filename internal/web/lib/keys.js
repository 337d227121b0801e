// Names key presses, so that a shortcut is the same in every keyboard layout.

/** @type {Record<string, "undo" | "redo" | undefined>} */
const travels = { "Ctrl+z": "undo", "Ctrl+Shift+z": "redo", "Ctrl+y": "redo" };

/**
 * The name of a press, such as "2", "h", "Escape" or "Ctrl+Shift+z". Command counts as Ctrl.
 * A press with Alt belongs to the browser or types a letter, and has no name.
 * @param {KeyboardEvent} event
 */
export function chord(event) {
  if (event.altKey) return "";
  const key = keyOf(event);
  // AZERTY needs Shift for its digits.
  const shift = event.shiftKey && !/^\d$/.test(key);
  return [(event.ctrlKey || event.metaKey) && "Ctrl", shift && "Shift", key].filter(Boolean).join("+");
}

/**
 * A Latin letter is itself, wherever the layout puts it. Any other letter, and the row of digits, go by their place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code, shiftKey }) {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  if (/^Key[A-Z]$/.test(code) && /^\p{L}$/u.test(key)) return code.slice(-1).toLowerCase();
  return key;
}

/**
 * Whether a press goes to a field.
 * @param {KeyboardEvent} event
 */
export function isTyping({ target }) {
  return target instanceof Element && target.matches("input:not([readonly]), select, textarea");
}

/**
 * The {@link chord} of a press that is the page's to use: no field, dialog or earlier listener has it. Else "".
 * @param {KeyboardEvent} event
 */
export function shortcut(event) {
  return event.defaultPrevented || isTyping(event) || document.querySelector("dialog[open]") ? "" : chord(event);
}

/**
 * Whether a press asks to undo or to redo.
 * @param {KeyboardEvent} event
 */
export function travelKey(event) {
  return travels[shortcut(event)];
}
