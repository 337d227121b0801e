// One class as the browser follows it. It draws nothing. api/openapi.yaml explains the fields.

import { ApiError, api } from "../lib/api.js";

/**
 * @typedef {{place: number, name: string, table: number, outcome: string, moves: number, mine?: boolean}} Standing
 * @typedef {{number: number, game: string, maze: boolean, paused: boolean, started: number, ended: number}} Round
 * @typedef {{id: string, name: string, here: boolean, seated: boolean, knocking: boolean, namesakeHere: boolean,
 *   withdrawn?: boolean}} Pupil
 * @typedef {{pupil: string, name: string, bot?: string, outcome: string, moves: number, toMove: boolean}} Seat
 * @typedef {{id: string, number: number, seq: number, over: boolean, seats: Seat[]}} Table
 * @typedef {{points: number | null, against?: string[], bye?: boolean, opponents: number, corrected?: boolean}} Entry
 * @typedef {{player: string, place: number, name: string, values: number[], mine?: boolean, left?: boolean,
 *   corrected?: boolean, card?: Entry[]}} Line
 * @typedef {{measures: string[], lines: Line[]}} Standings
 * @typedef {{points?: number[], games?: number[], by?: string, outcome?: string, moves?: number}} Result
 * @typedef {{number: number, players: string[], mine?: boolean, game?: number, table?: string, result?: Result,
 *   was?: Result, corrected?: boolean}} Match
 * @typedef {{step: string, system?: string, size?: number, legs?: number, clock?: number, bot?: string,
 *   rounds?: number, standings?: Standings, matches?: Match[], corrected?: number, late?: string[],
 *   status?: string}} Tournament
 * @typedef {object} State
 * @property {string} id
 * @property {string} title
 * @property {"teacher" | "pupil" | "knocking" | "stranger" | "gone"} role "gone" once the class has been deleted
 * @property {string} [name]
 * @property {string} [table]
 * @property {Round} [round]
 * @property {Tournament} [tournament]
 * @property {Pupil[]} [pupils]
 * @property {Table[]} [tables]
 */

const pollMs = 1500;

/** Asks after a class again and again, so that any node can answer and a lost line mends itself. */
export class Room extends EventTarget {
  /** Why the class could not be read just now, or "". */
  trouble = "";
  #asked = 0;
  #timer = 0;

  /** @param {State} state */
  constructor(state) {
    super();
    this.state = state;
    this.#timer = setTimeout(() => this.refresh(), pollMs);
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  /**
   * Calls back now and after every change.
   * @param {(state: State, before: State | undefined) => void} draw
   */
  watch(draw) {
    let shown = this.state;
    this.addEventListener("change", () => {
      const before = shown;
      shown = this.state;
      draw(shown, before);
    });
    draw(shown, undefined);
  }

  /**
   * Calls the API under this class's path.
   * @param {Parameters<typeof api>[0]} method
   * @param {string} path
   * @param {unknown} [body]
   */
  call(method, path, body) {
    return api(method, `/classes/${this.state.id}${path}`, body);
  }

  /**
   * Changes the class, and shows what came of it.
   * @param {string} path
   * @param {unknown} [body]
   */
  async change(path, body) {
    await this.call("POST", path, body).finally(() => this.refresh());
  }

  async refresh() {
    clearTimeout(this.#timer);
    const turn = ++this.#asked;
    const { id, title } = this.state;
    const [state, trouble] = await this.call("GET", "").then(
      (state) => [state, ""],
      (error) => (isDeletion(error) ? [{ id, title, role: "gone" }, ""] : [this.state, error.message]),
    );
    if (turn !== this.#asked) return;
    if (state.role !== "gone") this.#timer = setTimeout(() => this.refresh(), pollMs);
    if (trouble === this.trouble && JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.trouble = trouble;
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {unknown} error */
function isDeletion(error) {
  return error instanceof ApiError && error.code === "class.not-found";
}

/** @param {State} state */
export function isPlaying(state) {
  return state.round?.ended === 0;
}

/** The number of the latest round if it has ended, else 0. @param {State} state */
export function justEnded(state) {
  return state.round?.ended ? state.round.number : 0;
}
