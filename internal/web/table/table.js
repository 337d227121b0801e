// One table as the browser follows it. It draws nothing, so any page that plays a game can use it.

import { ApiError, api, offline } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { Poll } from "./poll.js";
import { Socket } from "./socket.js";
import { merged } from "./state.js";

/** @typedef {import("./state.js").State} State */

const answerMs = 6000;
const resendMs = 1000;
const echoMs = 1500;
const notFound = 404;
const conflict = 409;
const badGateway = 502;
const asides = ["talk", "nudge"];

/**
 * Sends "change" when {@link Table#state} is new, "line" when `connected` is, and "sending" when `sending` may be.
 * "talk" and "nudge" have the socket's message as their detail.
 */
export class Table extends EventTarget {
  /** Whether the server is heard, and answers the move in hand. */
  connected = true;
  #socket;
  #heardAt = performance.now();
  /** The seq of the move that is on its way. */
  #sending = -1;
  /** The seq that the server has answered with, until the socket tells of it. */
  #answered = -1;

  /** @param {State} state as the server put it in the page */
  constructor(state) {
    super();
    this.state = merged({}, state);
    this.#socket = new (offline ? Poll : Socket)({
      id: state.id,
      after: () => this.state.moves.length,
      hear: (message) => {
        if (message.type === "update") this.#update(message);
        if (asides.includes(message.type)) this.dispatchEvent(new CustomEvent(message.type, { detail: message }));
      },
      connected: (connected) => {
        this.#setConnected(connected);
        if (!connected) this.#leaveIfDeleted();
      },
    });
  }

  /**
   * Calls back now and after every change.
   * @param {(state: State, before: State | undefined) => void} draw
   */
  watch(draw) {
    /** @type {State | undefined} */
    let shown;
    const show = () => {
      const before = shown;
      shown = this.state;
      draw(shown, before);
    };
    this.addEventListener("change", show);
    show();
  }

  /** Whether a move has been made here that the state does not show yet. */
  get sending() {
    return this.#sending === this.state.seq || this.#answered > this.state.seq;
  }

  /** Names the position now shown, so that the server can refuse a request that comes too late. */
  get seen() {
    const { seq, takeBacks } = this.state;
    return { seq, takeBacks };
  }

  /** Milliseconds since the state was sent, to count its clocks on from. */
  get age() {
    return this.state.paused ? 0 : performance.now() - this.#heardAt;
  }

  /**
   * Calls the API under this table's path: `call("POST", "/rematch")`.
   * @param {Parameters<typeof api>[0]} method
   * @param {string} path
   * @param {unknown} [body]
   */
  call(method, path, body) {
    return api(method, `/tables/${this.state.id}${path}`, body);
  }

  /** Makes sure, within seconds, that the server is still heard. */
  checkLine() {
    this.#socket.check();
  }

  /** Follows the table anew, as whoever the browser's guest now is. */
  reconnect() {
    this.#socket.open();
  }

  /**
   * Makes a move in the position now shown, and sends it again until the server answers: it applies a move only once.
   * Throws an {@link ApiError} for a refusal.
   * @param {string} action
   */
  async play(action) {
    const { id, seq, seat } = this.state;
    if (this.#sending === seq) return;
    this.#sending = seq;
    this.dispatchEvent(new Event("sending"));
    try {
      const move = { ...this.seen, action, seat };
      // What the socket did not make, a request makes, or learns why it is refused.
      const answer =
        (await this.#socket.move(move)) ??
        (await this.#insist(() => api("POST", `/tables/${id}/moves`, move, { timeoutMs: answerMs })));
      const unheard = () => this.state.seq < answer.seq && this.state.takeBacks === move.takeBacks;
      if (unheard()) this.#answered = answer.seq;
      // The move is made. If the socket does not soon say so, it is dead.
      setTimeout(() => unheard() && this.reconnect(), echoMs);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== conflict || this.state.paused) throw error;
      if (this.state.seq === seq) this.reconnect();
      throw new ApiError(conflict, { code: error.code, detail: t("table.stale") });
    } finally {
      if (this.#sending === seq) this.#sending = -1;
      this.dispatchEvent(new Event("sending"));
    }
  }

  /** @param {() => Promise<any>} request */
  async #insist(request) {
    for (;;) {
      try {
        const answer = await request();
        if (!this.connected) this.#socket.check();
        return answer;
      } catch (error) {
        // A problem with a code is the server's own word. Without one, a proxy failed to reach it.
        const unheard =
          error instanceof ApiError && (error.status === 0 || (error.status >= badGateway && !error.code));
        if (!unheard) throw error;
        this.#setConnected(false);
        await new Promise((resolve) => setTimeout(resolve, resendMs));
      }
    }
  }

  /** A socket cannot say why it was refused. If the table is gone, its page will. */
  async #leaveIfDeleted() {
    const error = await this.call("GET", "").catch((error) => error);
    if (error instanceof ApiError && error.status === notFound && error.code) location.reload();
  }

  /** @param {Partial<State>} update */
  #update(update) {
    const { takeBacks } = this.state;
    this.state = merged(this.state, update);
    this.#heardAt = performance.now();
    if (this.state.seq >= this.#answered || this.state.takeBacks !== takeBacks) this.#answered = -1;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {boolean} connected */
  #setConnected(connected) {
    if (this.connected === connected) return;
    this.connected = connected;
    this.dispatchEvent(new Event("line"));
  }
}
