import assert from "node:assert/strict";
import { test } from "node:test";
import { noteResult, suitedLevel } from "./rival.js";

const levels = ["gentle", "easy", "normal", "strong"];
const [won, lost, drawn] = ["1", "2", "draw"];

function newBrowser() {
  const kept = new Map();
  const value = { getItem: (name) => kept.get(name), setItem: (name, text) => kept.set(name, text) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
}

function finish(id, result, rivals, mine = [1]) {
  noteResult({ id, game: "duel", mine, result, seats: [{ bot: "" }, ...rivals] }, levels);
}

/** Plays one-tap games with those results, and lists the level that is offered after each. */
function offered(...results) {
  newBrowser();
  return results.map((result, id) => {
    finish(id, result, [{ bot: suitedLevel("duel") ?? "gentle" }]);
    return suitedLevel("duel");
  });
}

test("two wins in a row lead up, and two losses down", () => {
  assert.deepEqual(offered(won, won, won, lost, lost), ["gentle", "easy", "easy", "easy", "gentle"]);
});

test("a draw or the other result breaks a run", () => {
  assert.deepEqual(offered(won, drawn, won, lost, won), Array(5).fill("gentle"));
});

test("the ladder has two ends", () => {
  assert.equal(offered(lost, lost, lost).at(-1), "gentle");
  assert.equal(offered(...Array(9).fill(won)).at(-1), "strong");
});

test("each game has a run of its own", () => {
  offered(won, won);
  assert.equal(suitedLevel("roaches"), undefined);
});

test("a game that ends in two tabs counts once", () => {
  newBrowser();
  for (const _ of [1, 2]) finish("a", won, [{ bot: "easy" }]);
  assert.equal(suitedLevel("duel"), "easy");
});

test("only a lone player's game against one level counts", () => {
  newBrowser();
  finish("a person", won, [{ bot: "strong" }, { bot: "" }]);
  finish("two levels", won, [{ bot: "strong" }, { bot: "easy" }]);
  finish("a stand-in", won, [{ bot: "strong", standIn: true }]);
  finish("two on one phone", won, [{ bot: "" }, { bot: "strong" }], [1, 2]);
  finish("alone", won, []);
  assert.equal(suitedLevel("duel"), undefined);
});
