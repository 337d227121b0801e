// What a finger, a mouse and the keys do on the paper.

import { arrowKey, dirs, minus, next, plus, sameCell } from "../boards/drawing.js";
import { announce } from "../lib/notify.js";
import { zero } from "./atlas.js";
import { cellAt, inCell, rubbing, sideAt, sideTools } from "./pencil.js";
import { cellWords, verdict } from "./words.js";

/** @typedef {import("../boards/drawing.js").Cell} Cell */
/** @typedef {import("./desk.js").Desk} Desk */

/**
 * One press of a pointer. Points are in cells and their fractions.
 * @typedef {{drag?: (point: Cell) => void, tap?: () => void}} Gesture
 */

/** A drag is followed in steps of this part of a cell, so that a quick one misses no side. */
const stride = 0.2;
/** How near to a side, and to its middle, a drag must pass to draw it. */
const reach = 0.28;

/**
 * @param {Desk} desk
 * @param {Cell} from
 * @returns {Gesture}
 */
export function gestureAt(desk, from) {
  if (desk.held) return carrying(desk, minus(from, desk.held.at));
  if (desk.tool === "walk") {
    const way = desk.ways.find(({ cell }) => sameCell(cell, cellAt(from)));
    const drag = (/** @type {Cell} */ point) => {
      desk.camera.pan(minus(from, point));
      desk.changed();
    };
    return { drag, tap: () => way && desk.board.play(way.action) };
  }
  if (desk.tool === "rub" || sideTools.includes(desk.tool)) return stroking(desk, from);
  return { tap: () => desk.drawCell(cellAt(from)) };
}

/**
 * @param {Desk} desk
 * @param {Cell} grip the point of the held map that is under the pointer
 * @returns {Gesture}
 */
export function carrying(desk, grip) {
  return { drag: (point) => desk.carry(cellAt(plus(minus(point, grip), { col: 0.5, row: 0.5 }))) };
}

/**
 * Walls are drawn along the lines, and paths across them.
 * @param {Desk} desk
 * @param {Cell} from
 * @returns {Gesture}
 */
function stroking(desk, from) {
  const { tool } = desk;
  let [last, begun] = [from, false];
  /** @type {string | undefined} the first side decides whether the stroke draws or rubs out */
  let edge = { rub: "", open: "open" }[tool];
  const draw = (/** @type {import("../boards/drawing.js").Side} */ side) => {
    edge ??= desk.toggled(side, tool);
    begun = desk.drawEdge(side, edge, begun) || begun;
  };
  const rub = (/** @type {Cell} */ point) => {
    begun = desk.write(rubbing(inCell(desk.view.map, cellAt(point))), begun) || begun;
  };
  const pass = (/** @type {Cell} */ point) => {
    const side = sideAt(point);
    const crossed = dirs.find((dir) => sameCell(next(cellAt(last), dir), side.cell));
    if (tool === "open" && crossed) draw({ cell: cellAt(last), dir: crossed });
    if (tool !== "open" && side.gap < reach && side.along < reach) draw(side);
    if (tool === "rub" && side.gap >= reach) rub(point);
    last = point;
  };
  return {
    drag(point) {
      const [start, by] = [last, minus(point, last)];
      const count = Math.ceil(Math.hypot(by.col, by.row) / stride);
      for (let i = 1; i <= count; i++) pass(plus(start, { col: (by.col * i) / count, row: (by.row * i) / count }));
    },
    tap() {
      const side = sideAt(from);
      if (tool === "rub" && side.gap >= reach) rub(from);
      else desk.drawEdge(side, tool === "rub" ? "" : desk.toggled(side, tool));
    },
  };
}

/**
 * Acts on a key pressed on the paper, and reports whether it had a use for it.
 * @param {Desk} desk
 * @param {KeyboardEvent} event
 */
export function pressKey(desk, event) {
  const dir = arrowKey(event);
  const enter = event.key === "Enter" || event.key === " ";
  if (desk.held) {
    if (dir) {
      desk.carry(next(desk.held.at, dir));
      announce(`${cellWords(desk, desk.held.at)}. ${verdict(desk)}`);
    } else if (enter) desk.join();
    else if (event.key === "Escape") desk.putBack();
    return Boolean(dir) || enter || event.key === "Escape";
  }
  const cell = desk.cursor ?? desk.view.map.placeOf(desk.seat) ?? zero;
  if (dir && event.shiftKey) {
    const edge = sideTools.includes(desk.tool) ? desk.tool : "wall";
    desk.drawEdge({ cell, dir }, desk.tool === "rub" ? "" : desk.toggled({ cell, dir }, edge));
    desk.cursor = edge === "open" ? next(cell, dir) : cell;
  } else if (dir) desk.cursor = next(cell, dir);
  else if (enter) desk.drawCell(cell);
  else if (event.key === "Delete" || event.key === "Backspace") desk.write(rubbing(inCell(desk.view.map, cell)));
  else return false;
  desk.camera.release();
  desk.changed();
  announce(`${cellWords(desk, desk.cursor ?? cell)}. ${verdict(desk)}`);
  return true;
}
