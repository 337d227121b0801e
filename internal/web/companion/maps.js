// What stands in place of the scribe's pieces: the cartographer's maps, or for those who draw their own, whose turn it is.

import { atlasOf, mapPicture } from "../boards/labyrinth/chart.js";
import { Panel } from "../boards/panel.js";
import { h, token } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { boardId, pieceId } from "../notebook/atlas.js";

/** @typedef {import("../notebook/source.js").Scene} Scene */

/** The most maps that lie beside the large one. */
const mostScraps = 8;
/** A map of a cell or two is not blown up to fill the screen. */
const leastSide = 5;

export class Maps extends Panel {
  /** @type {{scene: Scene, chart: import("../notebook/atlas.js").Chart} | undefined} the latest move that is charted */
  charted;
  /** @type {{id: string, view: string} | undefined} the piece whose map was tapped, until the next move or player */
  #chosen;

  /** @param {import("../boards/labyrinth/board.js").LabyrinthBoard} board */
  constructor(board) {
    super();
    this.board = board;
  }

  draw() {
    const seat = this.board.filter || this.board.scene.seat;
    if (!this.charted) {
      return h("p", { class: "to-move" }, token(seat), h("b", { translate: "no" }, this.board.name(seat)));
    }
    const { scene, chart } = this.charted;
    const view = `${scene.seq} ${seat}`;
    const atlas = atlasOf(scene, chart);
    const shown = atlas.mapOf(
      this.#chosen?.view === view ? this.#chosen.id : pieceId(seat, scene.stage.explorers[seat - 1].pieces),
    );
    const scraps = atlas
      .besides(shown)
      .slice(0, mostScraps)
      .map(({ piece: { id }, layout }) => {
        const choose = this.press(id, () => {
          this.#chosen = { id, view };
          this.update();
        });
        const label = t(id === boardId ? "review.page.known" : "review.page.sheet");
        return h(
          "button",
          { ...choose, class: "scrap", "aria-label": label },
          mapPicture(layout, scene, chart, seat)[0],
        );
      });
    return h(
      "div",
      { class: "spread-out" },
      h("figure", { class: "page fitted", "data-swipes": true }, mapPicture(shown, scene, chart, seat, leastSide)),
      scraps.length > 0 &&
        h("div", { class: "scraps", role: "group", "aria-label": t("board.labyrinth.pieces") }, scraps),
    );
  }
}

customElements.define("paper-maps", Maps);
