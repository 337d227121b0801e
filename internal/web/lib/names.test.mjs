import assert from "node:assert/strict";
import { test } from "node:test";
import { splitAtNames } from "./names.js";

test("a sentence is cut at whole names, the longest first", () => {
  for (const [sentence, names, parts] of [
    ["Anna (2) hits Anna.", ["Anna", "Anna (2)", ""], ["", "Anna (2)", " hits ", "Anna", "."]],
    ["Ходит Вера", ["Вера", "Ход"], ["Ходит ", "Вера", ""]],
    ["Joann passes.", ["ann"], ["Joann passes."]],
    [".* wins.", [".*"], ["", ".*", " wins."]],
  ]) {
    assert.deepEqual(splitAtNames(sentence, names), parts);
  }
});
