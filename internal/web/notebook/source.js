// What the viewer's help draws into the notebook: the pieces of each path, and the cartographer's chart.

import { piecesOf } from "../boards/labyrinth/known.js";
import { complain } from "../lib/notify.js";
import { pieceId } from "./atlas.js";

/** @typedef {import("../boards/labyrinth/known.js").Piece} Piece */
/** @typedef {import("../boards/board.js").Scene<import("../boards/labyrinth/board.js").Stage>} Scene */
/** @typedef {import("./atlas.js").NamedPiece} NamedPiece */

const retryMs = 3000;

export class Source {
  /** @type {import("./atlas.js").Chart | undefined} */
  #chart;
  /** The seq at which the chart was asked for. */
  #charted = -1;
  /** @type {Map<string, Piece>} the pieces that have ended, since a scene holds only the latest */
  #ended = new Map();
  /** @type {Set<string>} */
  #asking = new Set();
  #takeBacks = 0;
  #table;
  #changed;

  /**
   * @param {import("../table/table.js").Table} table
   * @param {() => void} changed
   */
  constructor(table, changed) {
    this.#table = table;
    this.#changed = changed;
  }

  /**
   * Every piece of every path. One that the table does not draw, or that is still on its way, is blank.
   * @param {Scene} scene
   * @returns {NamedPiece[]}
   */
  pieces(scene) {
    this.#forgetWhatWasTakenBack();
    return scene.stage.explorers.flatMap((explorer, i) => {
      const latest = piecesOf(explorer);
      this.#file(i + 1, latest);
      return Array.from({ length: explorer.pieces }, (_, n) => {
        const [id, current] = [pieceId(i + 1, n + 1), n + 1 === explorer.pieces];
        const piece = current || latest.length === 0 ? latest.at(-1) : this.#ended.get(id);
        if (!piece && latest.length > 0) this.#askForPieces();
        return { cause: "", cells: [], fresh: [], ...piece, id, seat: i + 1, number: n + 1, current };
      });
    });
  }

  /**
   * The latest chart, which may be a move or two behind. There is none for an earlier moment of the game.
   * @param {Scene} scene
   */
  chart(scene) {
    this.#forgetWhatWasTakenBack();
    const { myHelp, seq } = this.#table.state;
    // On a shared device, the chart that the last player had is not for this one.
    if (myHelp !== "cartographer") return undefined;
    if (this.#charted !== seq) {
      this.#ask("/map", (chart) => {
        [this.#chart, this.#charted] = [chart, seq];
      });
    }
    return scene.seq === seq ? this.#chart : undefined;
  }

  /** After a take-back, the same seq and the same piece's number may stand for other moves. */
  #forgetWhatWasTakenBack() {
    const { takeBacks } = this.#table.state;
    if (this.#takeBacks === takeBacks) return;
    [this.#takeBacks, this.#charted] = [takeBacks, -1];
    this.#ended.clear();
  }

  /**
   * @param {number} seat
   * @param {Piece[]} pieces the current one last
   */
  #file(seat, pieces) {
    for (const piece of pieces.slice(0, -1)) this.#ended.set(pieceId(seat, piece.number), piece);
  }

  #askForPieces() {
    this.#ask("/pieces", (/** @type {{seats: Piece[][]}} */ { seats }) => {
      for (const [i, pieces] of seats.entries()) this.#file(i + 1, pieces);
    });
  }

  /**
   * Asks one question at a time, and after a failure not again at once.
   * @param {string} path
   * @param {(answer: any) => void} take
   */
  async #ask(path, take) {
    if (this.#asking.has(path)) return;
    this.#asking.add(path);
    const takeBacks = this.#takeBacks;
    const answer = await this.#table.call("GET", path).catch((error) => {
      // The page tells of a lost line itself, but nothing else would say why the map has stopped.
      if (error.status === 429 || error.status === 503) complain(error);
      return new Promise((resolve) => setTimeout(resolve, retryMs));
    });
    if (answer && takeBacks === this.#takeBacks) take(answer);
    this.#asking.delete(path);
    this.#changed();
  }
}
