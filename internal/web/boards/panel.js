// An element that is drawn afresh on every change, and then mended in place. So the focus, a finger that is
// already down, a screen reader's place and a running animation all outlive an update.

import { fill } from "../lib/dom.js";

/** @typedef {import("../lib/dom.js").Child} Child */

export class Panel extends HTMLElement {
  /** @type {string[]} the keys of the controls that a coach points at, from the next update on */
  pointed = [];
  /** @type {Map<string, (event: MouseEvent) => void>} */
  #presses = new Map();
  /** @type {Map<string, Element>} */
  #fixtures = new Map();
  /** Those of the update before. */
  #spares = this.#fixtures;

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      const control = event.target instanceof Element && event.target.closest("[data-press]");
      if (!control || control.closest(".panel") !== this) return;
      this.#presses.get(control.getAttribute("data-key") ?? "")?.(event);
    });
  }

  /**
   * Returns the content. An element keeps its identity by its `data-key`. One with `data-keep` keeps its children
   * too, which makes it a place for another panel. Listeners are not kept: use {@link press}.
   * @returns {Child}
   */
  draw() {
    return null;
  }

  update() {
    const hadFocus = this.contains(document.activeElement);
    this.classList.add("panel");
    this.#presses.clear();
    this.#spares = this.#fixtures;
    this.#fixtures = new Map();
    mendChildren(this, fill(document.createElement("div"), this.draw()));
    if (hadFocus && !this.contains(document.activeElement)) this.refocus();
  }

  /** Puts the focus on the first element with `data-focus`, else on the panel. */
  refocus() {
    this.tabIndex = -1;
    const home = /** @type {HTMLElement | null} */ (this.querySelector("[data-focus]"));
    (home ?? this).focus({ preventScroll: true });
  }

  /**
   * Returns a part that has no controls and depends on its key alone, without drawing it at every update.
   * @param {string} key
   * @param {() => Element} draw
   */
  fixture(key, draw) {
    const spare = this.#spares.get(key);
    // The one on the page stays there. A spare twin shows that it needs no mending.
    const part = spare && !spare.isConnected ? spare : draw();
    this.#fixtures.set(key, part);
    return part;
  }

  /**
   * Returns the attributes of a control. Without a handler it is off, but can still hold the focus.
   * @param {string} key
   * @param {((event: MouseEvent) => void) | false | undefined} handler
   */
  press(key, handler) {
    if (handler) this.#presses.set(key, handler);
    const pointed = this.pointed.includes(key);
    return {
      "data-key": key,
      "data-press": true,
      "data-pointed": pointed,
      "aria-disabled": handler ? undefined : true,
    };
  }
}

/** @param {Node} node */
function identity(node) {
  return node.nodeName + (node instanceof Element ? ` ${node.getAttribute("data-key")}` : "");
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function mendChildren(old, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of [...old.childNodes].reverse()) {
    const alike = spare.get(identity(node)) ?? [];
    alike.push(node);
    spare.set(identity(node), alike);
  }
  const wanted = [...fresh.childNodes].map((node) => mend(spare.get(identity(node))?.pop(), node));
  for (const node of [...spare.values()].flat()) node.remove();
  let place = old.firstChild;
  for (const node of wanted) {
    if (node === place) place = place.nextSibling;
    else old.insertBefore(node, place);
  }
}

/**
 * @param {ChildNode | undefined} old
 * @param {ChildNode} fresh
 */
function mend(old, fresh) {
  if (!old || old.isEqualNode(fresh)) return old ?? fresh;
  if (!(old instanceof HTMLElement || old instanceof SVGElement) || !(fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy refuses the style attribute, but not the property.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  if (!fresh.hasAttribute("data-keep")) mendChildren(old, fresh);
  return old;
}
