// Spare squares on which the solver draws a path. The pencil steps toward a tap, follows a finger, or goes by the arrows.

import { arrowKey, next } from "../boards/drawing.js";
import { pawn } from "../boards/maze.js";
import { lines, pointed, shade, sheet } from "../boards/paper.js";
import { fill, h, icon, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";

/** @typedef {import("../boards/drawing.js").Dir} Dir */

/** @param {{cols: number, rows: number, seat: number}} puzzle */
export function scratch({ cols, rows, seat }) {
  // From the middle there is room for the whole maze, whichever way the path goes.
  const area = { col: 1 - cols, row: 1 - rows, cols: 2 * cols - 1, rows: 2 * rows - 1 };
  const path = [{ col: 0, row: 0 }];
  const tip = () => path[path.length - 1];
  const drawn = svg("g");
  const attributes = { role: "application", tabindex: 0, onkeydown: press, onpointerdown: point, onpointermove: point };
  const paper = sheet(area, { label: t("puzzles.scratch"), attributes }, drawn);

  function show() {
    fill(drawn, shade(path, "trodden"), svg("path", { class: "walked", d: lines([path]) }), pawn(seat, tip()));
  }

  /** @param {Dir} dir */
  function step(dir) {
    const to = next(tip(), dir);
    if (Math.abs(to.col) < cols && Math.abs(to.row) < rows) path.push(to);
    show();
  }

  function undo() {
    if (path.length > 1) path.pop();
    show();
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const dir = arrowKey(event);
    if (!dir && event.key !== "Backspace") return;
    event.preventDefault();
    if (dir) step(dir);
    else undo();
    announce(t("puzzles.scratch.place", { Col: tip().col + cols, Row: tip().row + rows }));
  }

  /** @param {PointerEvent} event */
  function point(event) {
    const at = pointed(paper, event);
    const [right, down] = [at.col - 0.5 - tip().col, at.row - 0.5 - tip().row];
    // A finger that wavers on a line must not step to and fro.
    const reach = event.type === "pointerdown" ? 0.5 : 0.7;
    const far = Math.max(Math.abs(right), Math.abs(down));
    if (event.buttons !== 1 || far < reach || (event.type === "pointermove" && far > 1.5)) return;
    if (far === Math.abs(right)) step(right > 0 ? "right" : "left");
    else step(down > 0 ? "down" : "up");
  }

  show();
  const rubber = h(
    "button",
    { "aria-label": t("puzzles.undo"), title: t("puzzles.undo"), onclick: undo },
    icon("undo"),
  );
  return h("div", { class: "scratch" }, h("p", { class: "small faint" }, t("puzzles.scratch.how")), paper, rubber);
}
