import assert from "node:assert/strict";
import { test } from "node:test";
import { swipeDir } from "./swipe.js";

test("a stroke goes the way that it mostly went", () => {
  assert.equal(swipeDir(60, 20), "right");
  assert.equal(swipeDir(-30, 0), "left");
  assert.equal(swipeDir(10, -80), "up");
  assert.equal(swipeDir(-10, 24), "down");
});

test("a slip and a slant are no move", () => {
  assert.equal(swipeDir(20, 0), undefined);
  assert.equal(swipeDir(70, -60), undefined);
});
