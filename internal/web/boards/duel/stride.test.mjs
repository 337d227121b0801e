import assert from "node:assert/strict";
import { test } from "node:test";
import { Stride } from "./stride.js";

/** Seat 1 has pressed up, up and right. `hear` brings it moves as [seat, action, reply]. */
function walker() {
  const line = { sent: [], allowed: true, log: [] };
  const stride = new Stride((action) => line.allowed && line.sent.push(action) > 0);
  const hear = (...moves) => {
    line.log.push(...moves.map(([seat, action, reply]) => ({ seat, action, reply })));
    stride.follow({ seat: 1, seq: line.log.length, log: line.log });
  };
  for (const dir of ["up", "up", "right"]) stride.add(`go ${dir}`);
  return { line, stride, hear };
}

const step = [1, "go up", "passed"];

test("each step waits for the reply to the one before", () => {
  const { line, hear } = walker();
  hear();
  assert.deepEqual(line.sent, ["go up"]);
  hear(step);
  hear();
  assert.deepEqual(line.sent, ["go up", "go up"]);
  hear(step);
  assert.deepEqual(line.sent, ["go up", "go up", "go right"]);
});

for (const [cause, happen] of Object.entries({
  "a wall": ({ hear }) => hear([1, "go up", "wall"]),
  "the rival's whole turn": ({ hear }) => hear(step, [2, "go up", "wall"]),
  "a step from another device": ({ hear }) => hear([1, "go left", "passed"]),
  "a refusal": ({ stride }) => stride.drop(),
  "the end of the turn": ({ line, hear }) => {
    line.allowed = false;
    hear(step);
    line.allowed = true;
  },
})) {
  test(`the rest are dropped after ${cause}`, () => {
    const walk = walker();
    happen(walk);
    walk.stride.add("go down");
    assert.deepEqual(walk.line.sent, ["go up", "go down"]);
  });
}
