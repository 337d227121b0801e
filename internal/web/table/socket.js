// A WebSocket that looks after itself. A phone that slept, or changed networks, leaves a socket that seems open and
// hears nothing, so silence is tested with a ping and answered with a new socket.

import { url } from "../lib/api.js";
import { lang } from "../lib/i18n.js";

/**
 * Whoever follows a table.
 * @typedef {object} Follower
 * @property {string} id the table's
 * @property {() => number} after the moves that it has, asked anew for each connection
 * @property {(message: any) => void} hear
 * @property {(connected: boolean) => void} connected
 */

const quietMs = 20_000; // the server speaks at least every 15 s
const answerMs = 3000;
const moveMs = 1000;
const openingMs = 10_000;
const firstRetryMs = 200;
const longestRetryMs = 5000;

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #failures = 0;
  #owner;

  /** @param {Follower} owner */
  constructor(owner) {
    this.#owner = owner;
    const wake = () => document.hidden || this.check();
    for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, wake);
    for (const type of ["online", "focus"]) addEventListener(type, wake);
    addEventListener("pageshow", (event) => event.persisted && this.open());
    addEventListener("pagehide", () => this.#close());
    this.open();
  }

  /** Starts afresh, as is needed after the browser's guest has changed. */
  open() {
    this.#close();
    const query = `after=${this.#owner.after()}&lang=${lang}&talk=1&changes=1`;
    const path = url(`/api/v1/tables/${this.#owner.id}/socket?${query}`);
    const socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));
    socket.onmessage = (event) => {
      this.#failures = 0;
      this.#after(quietMs, () => this.check());
      this.#owner.connected(true);
      this.#owner.hear(JSON.parse(event.data));
    };
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#after(openingMs, () => this.#retry());
  }

  /**
   * Sends a move, which costs the server far less than a request. Gives undefined unless the move is soon known to be made.
   * @param {{seq: number, takeBacks: number, action: string, seat: number}} move
   * @returns {Promise<{seq: number} | undefined>}
   */
  async move(move) {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN) return undefined;
    const waiting = new AbortController();
    socket.send(JSON.stringify({ type: "move", ...move }));
    return new Promise((resolve) => {
      /** @param {MessageEvent} event */
      const hear = (event) => {
        const message = JSON.parse(event.data);
        // The answer to an earlier move may come late.
        if (message.type === "moved" && message.seq > move.seq) resolve(message);
        if (message.type === "problem") resolve(undefined);
      };
      socket.addEventListener("message", hear, { signal: waiting.signal });
      setTimeout(resolve, moveMs);
    }).finally(() => waiting.abort());
  }

  /** Makes sure, within seconds, that the line is alive. */
  check() {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ type: "ping" }));
      this.#after(answerMs, () => this.#retry());
    } else if (this.#socket?.readyState !== WebSocket.CONNECTING) {
      this.open();
    }
  }

  #retry() {
    this.#close();
    this.#owner.connected(false);
    // The spread keeps a whole class from coming back in the same instant.
    const wait = Math.min(firstRetryMs * 2 ** this.#failures++, longestRetryMs) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.open());
  }

  #close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
