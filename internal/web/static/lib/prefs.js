// Small choices that stay in this browser. Where storage is forbidden or full, they are simply not kept.

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`igroteka.${name}`) ?? "null") ?? fallback;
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
    localStorage.setItem(`igroteka.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
