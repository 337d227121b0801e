import assert from "node:assert/strict";
import { test } from "node:test";
import { Intent, verbOf } from "./intent.js";

/** What a seat sees after moves by these seats. */
const scene = (seat, ...movers) => ({ seat, log: movers.map((mover, i) => ({ seat: mover, seq: i + 1 })) });

function aiming() {
  const intent = new Intent();
  intent.follow(scene(1));
  intent.choose("shoot");
  return intent;
}

test("digits and Escape choose verbs, and nothing else does", () => {
  assert.deepEqual(["1", "2", "3", "4", "Escape"].map(verbOf), ["go", "shoot", "build", "blow", "go"]);
  for (const key of ["", "0", "5", " ", "Ctrl+2"]) assert.equal(verbOf(key), undefined);
});

test("a verb outlasts a refusal and the others' moves, but not its own move", () => {
  const intent = aiming();
  intent.use();
  intent.follow(scene(1, 2));
  assert.equal(intent.verb, "shoot");
  intent.follow(scene(1, 2, 1));
  assert.equal(intent.verb, "go");
});

test("a verb chosen while a move is on its way is for the next move", () => {
  const intent = aiming();
  intent.use();
  intent.choose("build");
  intent.follow(scene(1, 1, 2));
  assert.equal(intent.verb, "build");
});

test("a verb does not pass to the next player at one device", () => {
  const intent = aiming();
  intent.follow(scene(2, 1));
  assert.equal(intent.verb, "go");
});
