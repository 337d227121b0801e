import assert from "node:assert/strict";
import { test } from "node:test";
import { Atlas, boardId, cellKey } from "./atlas.js";
import { cell, chart, piece, released, storedBy } from "./fixtures.mjs";
import { Survey } from "./survey.js";

const size = { cols: 4, rows: 4 };

const surveyOf = (pieces, entries = {}) => new Survey(new Atlas(pieces, entries).mapOf("1.1"), size);

/** Two players' pieces, the second joined to the first so that it begins on a cell. */
const joined = (first, second, at = "0,0") =>
  surveyOf([piece(1, 1, first), piece(2, 1, second, true)], { "join 1.1 2.1": at });

/** Checks two cells that are laid on each other, in both orders. */
function bothWays(a, b, check) {
  check(joined([a], [b]));
  check(joined([b], [a]));
}

test("pieces that agree add up", () => {
  const survey = joined(
    [cell(0, 0, "passed", { right: "open" }), cell(1, 0, "arsenal", { left: "open", up: "wall" })],
    [cell(0, 0, "arsenal", { down: "open" }), cell(0, 1, "passed", { up: "open" })],
    "1,0",
  );
  assert.equal(survey.clashes, 0);
  assert.deepEqual(survey.at(cell(1, 0)).sides, { up: "wall", right: undefined, down: "open", left: "open" });
  assert.deepEqual(survey.area, { col: 0, row: 0, cols: 2, rows: 2 });
  assert.deepEqual([survey.placeOf(1), survey.placeOf(2)], [undefined, { col: 1, row: 1 }]);
});

test("two different things on one cell clash", () => {
  for (const other of ["robbers", "passed", "treasure"]) {
    bothWays(cell(0, 0, "arsenal"), cell(0, 0, other), (survey) => {
      assert.deepEqual([...survey.clashingCells.keys()], ["0,0"]);
    });
  }
});

test("the treasure's cell fits a plain one, and stays the treasure's", () => {
  bothWays(cell(0, 0, "treasure"), cell(0, 0), (survey) => {
    assert.deepEqual([survey.clashes, survey.at(cell(0, 0)).mark], [0, "treasure"]);
  });
});

test("the river's mouth fits where the river left a player, but not where one stepped into it", () => {
  bothWays(cell(0, 0, "mouth"), cell(0, 0, "river"), (survey) => {
    assert.deepEqual([survey.clashes, survey.at(cell(0, 0)).mark], [0, "mouth"]);
  });
  assert.equal(joined([cell(0, 0), cell(1, 0, "river")], [cell(0, 0, "mouth")], "1,0").clashes, 1);
});

test("a wall clashes with a way through it, also from its other side", () => {
  const survey = joined([cell(0, 0, "passed", { right: "wall" })], [cell(0, 0, "passed", { left: "open" })], "1,0");
  assert.deepEqual([survey.clashingEdges.size, survey.clashingCells.size], [1, 0]);
});

test("a side that was blown clashes with nothing, and shows as it was left", () => {
  const blown = { ...cell(0, 0, "passed", { up: "open" }), changed: ["up"] };
  bothWays(blown, cell(0, 0, "passed", { up: "wall" }), (survey) => {
    assert.deepEqual([survey.clashes, survey.at(cell(0, 0)).sides.up], [0, "open"]);
  });
});

test("an exit cannot lie between two cells", () => {
  const door = [cell(0, 0, "passed", { right: "exit" })];
  assert.equal(joined(door, [cell(0, 0)], "1,0").clashes, 1);
  assert.equal(joined(door, [cell(0, 0)], "0,1").clashes, 0);
});

test("a map may be as large as the maze, and no larger", () => {
  const oversize = (at) => joined([cell(0, 0)], [cell(0, 0)], at).oversize;
  assert.deepEqual(["3,3", "-3,-3", "4,0", "0,-4"].map(oversize), [false, false, true, true]);
});

test("a piece must stay within the cartographer's board", () => {
  const onBoard = (at) => {
    const atlas = new Atlas([piece(1, 1, [cell(0, 0)])], { "join 1.1 board": at }, chart([[], []], [[1, 0, 0]]));
    return new Survey(atlas.mapOf(boardId), size);
  };
  assert.deepEqual(onBoard("-3,-3").frame, { col: 0, row: 0, ...size });
  assert.deepEqual([onBoard("-3,-3").oversize, onBoard("1,0").oversize], [false, true]);
});

test("pieces that the cartographer joined do not clash, whatever changed between their visits", () => {
  const pieces = ["wall", "open"].map((up, i) => piece(i + 1, 1, [cell(0, 0, "passed", { up })]));
  const atlas = new Atlas(pieces, {}, chart([[], [cell(0, 0, "passed", { up: "wall" })]], [[1, 0, 0]], [[1, 0, 0]]));
  const survey = new Survey(atlas.mapOf("1.1"), size);
  assert.deepEqual([survey.clashes, survey.at(cell(0, 0)).sides.up], [0, "wall"]);
});

test("what a player draws clashes with what was heard, unless it means nothing", () => {
  const heard = [piece(1, 1, [cell(0, 0, "pit", { up: "open" })])];
  assert.equal(surveyOf(heard, { "up 1.1 0,0": "wall", "mark 1.1 0,0": "robbers" }).clashes, 2);
  assert.equal(surveyOf(heard, { "up 1.1 0,0": "hedge", "mark 1.1 0,0": "start" }).clashes, 0);
});

test("a false treasure's cell fits the true one's and a plain one, and stays the false one's", () => {
  for (const other of ["treasure", "passed"]) {
    bothWays(cell(0, 0, "false-treasure"), cell(0, 0, other), (survey) => {
      assert.deepEqual([survey.clashes, survey.at(cell(0, 0)).mark], [0, "false-treasure"]);
    });
  }
});

test("the minotaur's cell fits a plain one only once he is slain", () => {
  const pieces = [piece(1, 1, [cell(0, 0, "minotaur")]), piece(2, 1, [cell(0, 0)])];
  const layout = new Atlas(pieces, { "join 1.1 2.1": "0,0" }).mapOf("1.1");
  const seen = [0, 1].map((gone) => new Survey(layout, { ...size, things: [{ kind: "minotaur", count: 1, gone }] }));
  assert.deepEqual(
    seen.map((survey) => `${survey.clashes} ${survey.at(cell(0, 0)).mark}`),
    ["1 minotaur", "0 slain"],
  );
});

test("an outer wall fits a wall drawn by hand, but not an inner one, and has no cell behind it", () => {
  const outer = [cell(0, 0, "passed", { up: "outer" })];
  const drawnOver = surveyOf([piece(1, 1, outer)], { "up 1.1 0,0": "wall" });
  assert.deepEqual([drawnOver.clashes, drawnOver.at(cell(0, 0)).sides.up], [0, "outer"]);
  assert.equal(joined(outer, [cell(0, 0, "passed", { up: "wall" })]).clashes, 1);
  assert.equal(joined(outer, [cell(0, 0)], "0,-1").clashes, 1);
  assert.equal(joined(outer, [cell(0, 0)], "0,1").clashes, 0);
});

test("a notebook of release 0.1 shows all that was drawn in it", () => {
  const survey = surveyOf([piece(1, 1), piece(1, 2, [], true)], released.entries);
  assert.deepEqual(Object.fromEntries([...survey.cells].map(([at, { mark }]) => [at, mark])), {
    "1,0": "arsenal",
    "2,0": "river",
    "2,1": "mouth",
    "3,0": "pit",
    "3,2": "treasure",
    "2,2": "robbers",
  });
  const edges = [...survey.edges.values()].map(({ cell, dir, edge }) => `${cellKey(cell)} ${dir} ${edge}`);
  assert.deepEqual(edges.sort(), ["0,0 right open", "0,0 up wall", "0,2 left wall", "1,0 down wall", "3,1 right exit"]);
  assert.deepEqual(survey.placeOf(1), { col: 0, row: 2 });
  assert.deepEqual([survey.clashes, survey.oversize], [0, false]);
});

test("a notebook of release 0.2 keeps the marks of the house rules", () => {
  const survey = surveyOf([piece(1, 1), piece(1, 2, [], true)], storedBy("0.2").entries);
  assert.deepEqual(
    ["1,0", "2,0", "2,1", "3,1"].map((at) => survey.cells.get(at).mark),
    ["hospital", "swamp", "minotaur", "false-treasure"],
  );
  assert.deepEqual(survey.placeOf(2), { col: 0, row: 2 });
});
