// Small choices that stay in this browser. Where storage is forbidden or full, they are simply not kept.

// A server may offer the offline app on its own origin, and the two have different games.
const prefix = globalThis.document?.documentElement.hasAttribute("data-offline") ? "igroteka-app." : "igroteka.";

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    return JSON.parse(localStorage.getItem(prefix + name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} whether it was kept
 */
export function keep(name, value) {
  try {
    localStorage.setItem(prefix + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @returns {Record<string, string>} all that is kept, as it is stored */
export function allKept() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(prefix.length), text]));
  } catch {
    return {};
  }
}

/**
 * @param {Record<string, string>} all as {@link allKept} gives it
 * @returns {boolean} whether it was kept
 */
export function replaceKept(all) {
  try {
    for (const name of Object.keys(allKept())) localStorage.removeItem(prefix + name);
    for (const [name, text] of Object.entries(all)) localStorage.setItem(prefix + name, text);
    return true;
  } catch {
    return false;
  }
}
