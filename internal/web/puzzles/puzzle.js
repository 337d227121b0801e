// A puzzle: what was told, the choice of a cell, and the reasons for or against it.

import { arrowKey, cellName, next } from "../boards/drawing.js";
import { arrow, glyph } from "../boards/icons.js";
import { request } from "../lib/api.js";
import { embedded, fill, find, h, set, token } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { sound } from "../lib/sound.js";
import { cues, tunes } from "../table/cues.js";
import { picture } from "./figure.js";
import { finish } from "./progress.js";
import { scratch } from "./scratch.js";

/** @typedef {import("./figure.js").Figure} Figure */
/** @typedef {{seat: number, dir: import("../boards/drawing.js").Dir, reply: string, text: string}} Move */
/** @typedef {{text: string, moves: number[] | null, figures: Figure[]}} Step */

/** @type {import("./figure.js").Paths & {grade: number, number: number, next: number, moves: Move[], paths: Figure[]}} */
const puzzle = embedded("data");
const patienceMs = 30_000;
const [form, reasons] = [find("#answer", HTMLFormElement), find("#reasons")];

/** @type {Step[]} */
let steps = [];
let shown = 0;

const chips = puzzle.moves.map(({ dir, reply, text }, i) =>
  h(
    "li",
    { title: text },
    h("small", {}, i + 1),
    arrow(dir),
    reply !== "passed" && glyph(reply),
    h("span", { class: "visually-hidden" }, text),
  ),
);
fill(find("#walks"), puzzle.players.map(walk));

const cells = Array.from({ length: puzzle.cols * puzzle.rows }, (_, i) => {
  const cell = { col: i % puzzle.cols, row: Math.floor(i / puzzle.cols) };
  return { cell, input: h("input", { type: "radio", name: "cell", value: cellName(cell) }) };
});
set(find("#cells"), { style: { "--cols": puzzle.cols }, "data-seat": puzzle.seat, onkeydown: steer });
fill(
  find("#cells"),
  cells.map(({ input }) => h("label", {}, input, h("span", {}, input.value))),
);

form.addEventListener("submit", guarded(check));
find("#give-up").addEventListener(
  "click",
  guarded(() => reason("")),
);
find("#earlier").addEventListener("click", () => show(shown - 1));
find("#later").addEventListener("click", () => show(shown + 1));
find("#again").addEventListener("click", tryAgain);
set(find("#onward"), { href: `?grade=${puzzle.grade}&number=${puzzle.next}` });
reasons.addEventListener("keydown", (event) => {
  const dir = arrowKey(event);
  if (dir === "left" || dir === "right") show(shown + (dir === "left" ? -1 : 1));
});

/** @type {(name: string, i: number) => HTMLElement} */
function walk(name, i) {
  const seat = i + 1;
  const own = chips.filter((_, n) => puzzle.moves[n].seat === seat);
  const pieces = puzzle.paths
    .filter((figure) => figure.pieces[0].seat === seat)
    .map((figure) => picture(figure, puzzle));
  return h(
    "div",
    { class: "walk", "data-seat": seat },
    h("h2", {}, token(seat), name),
    h("ol", { class: "plain chips" }, own),
    // A lone path is the answer once it is drawn, so that is left to the solver.
    puzzle.paths.length === 1 ? scratch(puzzle) : h("div", { class: "figures" }, pieces),
  );
}

/**
 * By themselves, the arrows would run through the cells as through one list.
 * @param {KeyboardEvent} event
 */
function steer(event) {
  const [dir, from] = [arrowKey(event), cells.find(({ input }) => input === event.target)];
  if (!dir || !from) return;
  event.preventDefault();
  const { col, row } = next(from.cell, dir);
  const { input } = cells.find(({ cell }) => cell.col === col && cell.row === row) ?? from;
  input.checked = true;
  input.focus();
}

async function check() {
  const chosen = cells.find(({ input }) => input.checked);
  if (!chosen) throw new Error(t("puzzles.choose"));
  await reason(chosen.input.value);
  if (find("#onward").hidden) chosen.input.parentElement?.classList.add("ruled-out");
}

/** @param {string} cell empty for the solution */
async function reason(cell) {
  const query = new URLSearchParams({ grade: String(puzzle.grade), number: String(puzzle.number), cell });
  const told = await request("GET", `/puzzles/reasons?${query}`, undefined, { timeoutMs: patienceMs });
  const verdict = !cell ? "shown" : told.solved ? "right" : "wrong";
  if (told.solved) finish(puzzle.grade, puzzle.number);
  if (cell) sound.play(told.solved ? tunes.win : (cues.dud?.tune ?? []));
  steps = told.steps;
  [form.hidden, reasons.hidden, reasons.dataset.verdict] = [true, false, verdict];
  [find("#again").hidden, find("#onward").hidden] = [told.solved, !told.solved];
  find("#verdict").textContent = t(`puzzles.verdict.${verdict}`, { Cell: cell });
  show(told.solved ? 0 : steps.length - 1);
  find("#verdict").focus({ preventScroll: true });
  reasons.scrollIntoView({ block: "nearest" });
}

/** @param {number} wanted */
function show(wanted) {
  shown = Math.max(0, Math.min(wanted, steps.length - 1));
  const { text, moves, figures } = steps[shown];
  find("#thought").textContent = text;
  find("#place").textContent = t("puzzles.step", { Step: shown + 1, Total: steps.length });
  find("#earlier").ariaDisabled = String(shown === 0);
  find("#later").ariaDisabled = String(shown === steps.length - 1);
  fill(
    find("#figures"),
    figures.map((figure) => picture(figure, puzzle, t(figure.inMaze ? "puzzles.in-maze" : "puzzles.on-paper"))),
  );
  highlight(moves ?? []);
}

/** @param {number[]} moves */
function highlight(moves) {
  for (const [i, chip] of chips.entries()) chip.classList.toggle("named", moves.includes(i + 1));
}

function tryAgain() {
  [form.hidden, reasons.hidden] = [false, true];
  highlight([]);
  const tried = cells.find(({ input }) => input.checked)?.input;
  form.reset();
  tried?.focus();
}
