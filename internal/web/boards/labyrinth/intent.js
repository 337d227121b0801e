// What the arrows are about to do in Labyrinth.

export const verbs = ["go", "shoot", "build", "blow"];

/**
 * The verb that a key chooses, if any.
 * @param {string} key as lib/keys.js names it
 * @returns {string | undefined}
 */
export function verbOf(key) {
  return key === "Escape" ? "go" : verbs[Number(key) - 1];
}

/**
 * A verb holds for one move of the player who chose it. It may be chosen at any time, even while the move before is on
 * its way, and even if it cannot be done: an arrow then does nothing, which is better than a step that nobody meant.
 */
export class Intent {
  verb = "go";
  #used = false;
  #seat = 0;
  #seq = 0;

  /** @param {string} verb */
  choose(verb) {
    this.verb = verb;
    this.#used = false;
  }

  /** Notes that a move was sent. The verb stays until it is made, so that a refused one can be tried again. */
  use() {
    this.#used = true;
  }

  /** @param {{seat: number, log: import("../board.js").Entry[]}} scene */
  follow({ seat, log }) {
    const seq = log.findLast((entry) => entry.seat === seat)?.seq ?? 0;
    if (seat !== this.#seat || (this.#used && seq !== this.#seq)) this.choose("go");
    [this.#seat, this.#seq] = [seat, seq];
  }
}
