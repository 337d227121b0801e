// What the table's help setting draws into the notebook: the pieces of each path, and the cartographer's chart.

/** @typedef {import("../boards/sketch.js").Sketch} Sketch */
/** @typedef {import("../boards/board.js").Scene<import("../boards/labyrinth.js").Stage>} Scene */
/** @typedef {import("./atlas.js").Piece} Piece */

const retryMs = 3000;

export class Source {
  /** @type {import("./atlas.js").Chart | undefined} */
  #chart;
  /** The seq at which the chart was asked for. */
  #charted = -1;
  /** @type {Map<string, Sketch>} the pieces that have ended, since a scene holds only the latest */
  #ended = new Map();
  /** @type {Set<string>} */
  #asking = new Set();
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
   * @returns {Piece[]}
   */
  pieces(scene) {
    return scene.stage.explorers.flatMap(({ pieces, sketches }, i) => {
      this.#file(i + 1, sketches);
      return Array.from({ length: pieces }, (_, n) => {
        const [id, current] = [`${i + 1}.${n + 1}`, n + 1 === pieces];
        const sketch = current ? sketches.at(-1) : this.#ended.get(id);
        if (!sketch && sketches.length > 0) this.#askForPieces();
        return { cause: "", cells: [], fresh: [], ...sketch, id, seat: i + 1, number: n + 1, current };
      });
    });
  }

  /**
   * The latest chart, which may be a move or two behind. There is none for an earlier moment of the game.
   * @param {Scene} scene
   */
  chart(scene) {
    const { help, seq } = this.#table.state;
    if (help === "cartographer" && this.#charted !== seq) {
      this.#ask("/map", (chart) => {
        [this.#chart, this.#charted] = [chart, seq];
      });
    }
    return scene.seq === seq ? this.#chart : undefined;
  }

  /**
   * @param {number} seat
   * @param {Sketch[]} sketches the current one last
   */
  #file(seat, sketches) {
    for (const sketch of sketches.slice(0, -1)) this.#ended.set(`${seat}.${sketch.number}`, sketch);
  }

  #askForPieces() {
    this.#ask("/pieces", (/** @type {{seats: Sketch[][]}} */ { seats }) => {
      for (const [i, sketches] of seats.entries()) this.#file(i + 1, sketches);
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
    await this.#table.call("GET", path).then(take, () => new Promise((resolve) => setTimeout(resolve, retryMs)));
    this.#asking.delete(path);
    this.#changed();
  }
}
