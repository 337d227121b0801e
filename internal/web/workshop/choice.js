// A check box with a title, and a line on what it does.

import { h } from "../lib/dom.js";

/** @type {(input: HTMLElement, title: string, about: string) => HTMLElement} */
export const choice = (input, title, about) =>
  h("label", { class: "choice" }, input, h("span", {}, h("b", {}, title), " ", h("small", {}, about)));
