// Follows a table in the offline app, whose worker can have no socket. Each request waits for the next update.

import { request } from "../lib/api.js";
import { lang } from "../lib/i18n.js";

const retryMs = 500;

export class Poll {
  /** Counts the starts, so that an earlier loop knows that it is over. */
  #round = 0;
  #owner;

  /** @param {import("./socket.js").Follower} owner */
  constructor(owner) {
    this.#owner = owner;
    addEventListener("pageshow", (event) => event.persisted && this.open());
    addEventListener("pagehide", () => this.#round++);
    this.open();
  }

  /** Starts afresh. */
  async open() {
    const round = ++this.#round;
    let feed = { seq: this.#owner.after() };
    let failures = 0;
    while (round === this.#round) {
      const answer = await request("POST", `/t/${this.#owner.id}/feed?lang=${lang}&changes=1`, feed).catch(() => null);
      if (round !== this.#round) return;
      if (answer) {
        failures = 0;
        feed = answer.feed;
        this.#owner.connected(true);
        this.#owner.hear(answer.message);
      } else if (failures++ > 0) {
        // A browser stops its worker when it likes, and the next request starts it, so one failure is no news.
        this.#owner.connected(false);
        await new Promise((resolve) => setTimeout(resolve, retryMs));
      }
    }
  }

  /** Moves go by requests of their own. */
  async move() {
    return undefined;
  }

  /** There is no line that could be dead without saying so. */
  check() {}
}
