// A turn of Duel is many steps, and fingers are quicker than a slow line.

const longestQueue = 32;

/** Sends a walker's actions one at a time, in the order of their presses, for as long as the way is open. */
export class Stride {
  /** @type {string[]} the first is on its way, and the rest wait for its reply */
  #actions = [];
  /** The number of moves that were made before the first. */
  #seq = 0;
  #send;

  /** @param {(action: string) => boolean} send reports whether the action was allowed, and so sent */
  constructor(send) {
    this.#send = send;
  }

  get waiting() {
    return this.#actions.length > 0;
  }

  /** @param {string} action */
  add(action) {
    if (this.#actions.length < longestQueue && this.#actions.push(action) === 1) this.#sendFirst();
  }

  drop() {
    this.#actions = [];
  }

  /** @param {{seat: number, seq: number, log: import("../board.js").Entry[]}} scene */
  follow({ seat, seq, log }) {
    if (seq === this.#seq) return;
    const [sent, last] = [this.#actions.shift(), log.at(-1)];
    // Anything but that one step, a quick bot's whole turn too, leaves a position for which the rest were not meant.
    const stepped = seq === this.#seq + 1 && last?.seat === seat && last.action === sent && last.reply !== "wall";
    this.#seq = seq;
    if (stepped && this.waiting) this.#sendFirst();
    else this.drop();
  }

  #sendFirst() {
    if (!this.#send(this.#actions[0])) this.drop();
  }
}
