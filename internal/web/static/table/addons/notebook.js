// Gives each player of Labyrinth a notebook.

/** @type {import("../page.js").Part} */
export default function notebook(table, page) {
  let opened = false;
  table.watch(async (state) => {
    if (opened || page.board !== "labyrinth" || state.seat === 0 || !state.scene) return;
    opened = true;
    const { Notebook } = await import("../../notebook/notebook.js");
    const board = /** @type {import("../../boards/labyrinth.js").LabyrinthBoard} */ (
      page.stage.querySelector("labyrinth-board")
    );
    board.notebook = new Notebook(table, board);
  });
}
