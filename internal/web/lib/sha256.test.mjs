import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { sha256 } from "./sha256.js";

const nodes = (text) => createHash("sha256").update(text).digest("hex");

test("the digest of the standard's own example", () => {
  assert.equal(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
});

test("it agrees with Node's around every block boundary", () => {
  for (let length = 0; length < 200; length++) {
    const text = "x".repeat(length);
    assert.equal(sha256(text), nodes(text), `${length} bytes`);
  }
});

test("text is hashed as UTF-8, at any length", () => {
  for (const text of ["ё", `${"x".repeat(63)}ё`, "Тёща 🪳\n".repeat(5000)]) assert.equal(sha256(text), nodes(text));
});
