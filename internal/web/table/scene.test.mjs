import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, logOf } from "./scene.js";

test("each kind of change is made, and the old scene stays as it was", () => {
  const before = { turn: 1, stage: { path: [1, 2, 3], known: "+--+", stacks: { a1: 1 }, flat: {} } };
  const kept = structuredClone(before);
  const after = changed(before, [
    [["turn"], null],
    [["stage", "path"], 0, 1, []],
    [["stage", "path"], 2, 0, [[4], 5]],
    [["stage", "path", 0], 7],
    [["stage", "known"], 1, 2, " "],
    [["stage", "stacks", "a1"]],
    [["stage", "stacks", "b1"], 2],
  ]);
  assert.deepEqual(after, { turn: null, stage: { path: [7, 3, [4], 5], known: "+ +", stacks: { b1: 2 }, flat: {} } });
  assert.deepEqual(before, kept);
  assert.equal(after.stage.flat, before.stage.flat);
  assert.deepEqual(changed(before, [[[], { turn: 2 }]]), { turn: 2 });
});

test("the log has each seat's last 60 moves", () => {
  const move = { action: "pass", reply: "", text: "Pass." };
  const log = logOf([{ ...move, seat: 2, cue: "step" }, ...Array(70).fill({ ...move, seat: 1 })]);
  assert.equal(log.length, 61);
  assert.deepEqual(log.slice(0, 2), [
    { ...move, seq: 1, seat: 2, cue: "step" },
    { ...move, seq: 12, seat: 1 },
  ]);
});
