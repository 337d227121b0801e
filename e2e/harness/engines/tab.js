import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";

/**
 * @typedef {object} Driver the little that each engine must do in its own way
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(expression: string) => Promise<any>} evaluate awaits a promise
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(size: {width: number, height: number}) => Promise<unknown>} resize
 * @property {() => Promise<string>} screenshot a PNG in base64
 * @property {() => Promise<unknown>} close
 *
 * @typedef {(report: (fault: string) => void, folder: string) => Promise<Driver>} Launch may write to the folder
 */

const patience = { timeout: 30_000, intervals: [25, 50, 100] };

/** A page in Firefox or WebKit. Its methods are named as on Playwright's Page, so that a helper can take either. */
export class Tab {
  #driver;
  #size;

  /** @param {Driver} driver */
  constructor(driver) {
    this.#driver = driver;
  }

  /** Opens a whole URL, and waits for it to load. */
  async goto(url) {
    await this.#driver.goto(url);
  }

  /** Runs a function in the page, which may be async. Its argument and its result are JSON. */
  evaluate(script, arg) {
    return this.#driver.evaluate(`(${script})(${JSON.stringify(arg)})`);
  }

  /** Waits until a function returns a true value, even if another page loads meanwhile. */
  async waitForFunction(script, arg) {
    const holds = async () => expect(await this.evaluate(script, arg), `${script} with ${arg}`).toBeTruthy();
    await expect(holds).toPass(patience);
  }

  /** Waits until a match of a CSS selector is shown. */
  waitForSelector(selector) {
    const isShown = (selector) => [...document.querySelectorAll(selector)].some((match) => match.checkVisibility());
    return this.waitForFunction(isShown, selector);
  }

  /** Clicks with the mouse, once the element is shown and enabled. */
  async click(selector) {
    await this.waitForSelector(`:is(${selector}):not(:disabled, [aria-disabled=true])`);
    await this.#driver.click(selector);
  }

  /** These engines have no touch screen. */
  tap(selector) {
    return this.click(selector);
  }

  viewportSize() {
    return this.#size;
  }

  async setViewportSize(size) {
    this.#size = size;
    await this.#driver.resize(size);
    await this.waitForFunction((width) => innerWidth === width, size.width);
  }

  async screenshot({ path }) {
    writeFileSync(path, await this.#driver.screenshot(), "base64");
  }
}
