import assert from "node:assert/strict";
import { test } from "node:test";
import { dirs } from "./drawing.js";
import { arrowOf, flowOf, kindOf } from "./marks.js";

test("each mark has its kind, and nothing else has one", () => {
  assert.equal([..."KAR19^<~S"].map(kindOf).join(" "), "treasure arsenal robbers pit pit river river mouth start");
  for (const other of ["", "0", "k", "12", "constructor"]) assert.equal(kindOf(other), "", other);
});

test("the river's arrows point the way that they look", () => {
  assert.deepEqual([..."<^v>"].map(flowOf), ["left", "up", "down", "right"]);
  assert.deepEqual(dirs.map(arrowOf).map(flowOf), dirs);
  for (const other of ["", "~", "K"]) assert.equal(flowOf(other), undefined, other);
});
