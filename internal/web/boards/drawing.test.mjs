import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { cellName, Drawing, parseCell } from "./drawing.js";

// The exit is to the right of c2, and a3 is walled off.
const maze = `+---+---+---+
| S |     K |
+   +   +   +
|         1
+---+---+   +
| ~ |     < |
+---+---+---+
`;

const sideName = ({ cell, dir }) => `${cellName(cell)} ${dir}`;
const named = (cells) => cells.map(cellName).join(" ");

test("cells are named as on a chessboard, with two letters past z", () => {
  for (const [name, col, row] of [
    ["a1", 0, 0],
    ["c12", 2, 11],
    ["z1", 25, 0],
    ["aa1", 26, 0],
    ["af32", 31, 31],
  ]) {
    assert.deepEqual(parseCell(name), { col, row });
    assert.equal(cellName({ col, row }), name);
  }
});

test("reading finds the size, the marks and the exit", () => {
  const drawing = Drawing.parse(maze);
  assert.deepEqual([drawing.cols, drawing.rows], [3, 3]);
  const marks = drawing.cells().map((cell) => drawing.mark(cell));
  assert.deepEqual(marks, ["S", "", "K", "", "", "1", "~", "", "<"]);
  assert.equal(named(drawing.find("K")), "c1");
  assert.deepEqual(drawing.gaps().map(sideName), ["c2 right"]);
});

test("a wall is the same from both of its sides", () => {
  const drawing = Drawing.parse(maze);
  const inner = () => drawing.walls().filter((side) => !drawing.isOuter(side));
  assert.deepEqual(inner().map(sideName), ["a1 right", "a2 down", "b2 down", "a3 right"]);
  assert.equal(drawing.hasWall(parseCell("b1"), "left"), true);
  drawing.setWall({ cell: parseCell("b1"), dir: "left" }, false);
  drawing.setWall({ cell: parseCell("a3"), dir: "up" }, true);
  assert.equal(drawing.hasWall(parseCell("a1"), "right"), false);
  assert.equal(inner().length, 3);
});

test("a new drawing is an empty room", () => {
  assert.equal(String(new Drawing(2, 1)), "+---+---+\n|       |\n+---+---+\n");
});

test("a gap on any outer side is written and read back", () => {
  const room = new Drawing(3, 2);
  const outer = room.sides().filter((side) => room.isOuter(side));
  assert.equal(outer.length, 10);
  for (const side of outer) {
    const drawing = new Drawing(3, 2);
    drawing.setWall(side, false);
    assert.deepEqual(Drawing.parse(String(drawing)).gaps(), [side]);
  }
});

for (const game of ["labyrinth", "duel", "roaches"]) {
  test(`the drawings in the records of ${game} are written as they were read`, () => {
    const folder = new URL(`../../../testdata/cases/${game}/`, import.meta.url);
    const records = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
    const drawings = records.flatMap((record) => record.match(/^\+.*\n(?:(?:[| ].*)?\n\+.*\n)+/gm) ?? []);
    assert.notEqual(drawings.length, 0);
    for (const text of drawings) assert.equal(String(Drawing.parse(text)), text);
  });
}

test("ways are the shortest, nearest first, and lead neither through a wall nor out of the exit", () => {
  const ways = Drawing.parse(maze).ways(parseCell("a1"));
  assert.equal([...ways.keys()].join(" "), "a1 a2 b2 b1 c2 c1 c3 b3");
  assert.equal(named(ways.get("a1")), "a1");
  assert.equal(named(ways.get("c2")), "a1 a2 b2 c2");
  assert.equal(named(ways.get("b3")), "a1 a2 b2 c2 c3 b3");
});

test("a walled-off cell has a way only to itself", () => {
  assert.deepEqual([...Drawing.parse(maze).ways(parseCell("a3")).keys()], ["a3"]);
});
