// Gives each player of Labyrinth a notebook.

/** @type {import("../table/page.js").Part} */
export default function notebook(table, page) {
  let opened = false;
  table.watch(async (state) => {
    if (opened || page.board !== "labyrinth" || state.seat === 0 || !state.scene) return;
    opened = true;
    const { Notebook } = await import("./notebook.js");
    const board = /** @type {import("../boards/labyrinth/board.js").LabyrinthBoard} */ (
      page.stage.querySelector("labyrinth-board")
    );
    board.notebook = new Notebook(table, board, page.notebook);
  });
}
