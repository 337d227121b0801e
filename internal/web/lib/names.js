// A browser's translator would make "Faith" of Вера, so players' names are marked for it to leave alone.

import { h } from "./dom.js";

const letter = /[\p{L}\p{N}]/u;

/**
 * Cuts a sentence at the names that stand in it as whole words. The names get the odd places.
 * @param {string} sentence
 * @param {string[]} names
 */
export function splitAtNames(sentence, names) {
  // "Anna (2)" must be tried before "Anna".
  const longestFirst = names.filter(Boolean).sort((a, b) => b.length - a.length);
  const inWord = (/** @type {number} */ at) => letter.test(sentence.charAt(at));
  const parts = [];
  let from = 0;
  for (let at = 0; at < sentence.length; at++) {
    const name = longestFirst.find((name) => sentence.startsWith(name, at) && !inWord(at + name.length));
    if (!name || at < from || inWord(at - 1)) continue;
    parts.push(sentence.slice(from, at), name);
    from = at + name.length;
  }
  return [...parts, sentence.slice(from)];
}

/**
 * A sentence as an element's children, with the names in it marked.
 * @param {string} sentence
 * @param {string[]} names
 */
export function withNames(sentence, names) {
  return splitAtNames(sentence, names)
    .map((part, i) => (i % 2 ? h("span", { translate: "no" }, part) : part))
    .filter(Boolean);
}

/**
 * {@link withNames} as one element, which keeps its spaces inside a button or a row.
 * @param {string} sentence
 * @param {...string} names
 */
export function named(sentence, ...names) {
  return h("span", {}, withNames(sentence, names));
}
