import assert from "node:assert/strict";
import { test } from "node:test";
import { Atlas, boardId, cellKey, joining, membersOf, shifted } from "./atlas.js";
import { cell, chart, piece, released } from "./fixtures.mjs";

const pieces = [piece(1, 1), piece(1, 2), piece(2, 1)];

/** Where each piece of a map begins. */
const places = (layout) => Object.fromEntries(membersOf(layout).map(({ piece, at }) => [piece.id, cellKey(at)]));

/** Entries after a change, in which "" rubs out. */
const changed = (entries, change) => Object.fromEntries(Object.entries({ ...entries, ...change }).filter(([, v]) => v));

test("a piece that is joined to nothing is a map by itself", () => {
  assert.deepEqual(places(new Atlas(pieces, {}).mapOf("1.2")), { 1.2: "0,0" });
});

test("joins lead on from piece to piece, in both directions", () => {
  const atlas = new Atlas(pieces, { "join 1.1 1.2": "2,0", "join 1.2 2.1": "-1,3" });
  assert.deepEqual(places(atlas.mapOf("1.1")), { 1.1: "0,0", 1.2: "2,0", 2.1: "1,3" });
  assert.deepEqual(places(atlas.mapOf("2.1")), { 1.1: "-1,-3", 1.2: "1,-3", 2.1: "0,0" });
});

test("a join is one entry, whichever piece was carried to the other", () => {
  const atlas = new Atlas(pieces, {});
  const [first, second] = [atlas.mapOf("1.1"), atlas.mapOf("2.1")];
  assert.deepEqual(joining(first, shifted(second, cell(2, -1))), { "join 1.1 2.1": "2,-1" });
  assert.deepEqual(joining(second, shifted(first, cell(-2, 1))), { "join 1.1 2.1": "2,-1" });
});

test("of joins that disagree the nearest holds, in whatever order they were stored", () => {
  const joins = Object.entries({ "join 1.1 1.2": "1,0", "join 1.2 2.1": "1,0", "join 1.1 2.1": "0,5" });
  for (const entries of [joins, joins.toReversed()].map(Object.fromEntries)) {
    assert.deepEqual(places(new Atlas(pieces, entries).mapOf("1.1")), { 1.1: "0,0", 1.2: "1,0", 2.1: "0,5" });
  }
});

test("taking off the middle piece leaves the others as they lay", () => {
  const entries = { "join 1.1 1.2": "2,0", "join 1.2 2.1": "-1,3" };
  const atlas = new Atlas(pieces, entries);
  const change = atlas.parting(atlas.mapOf("1.1"), atlas.mapOf("1.2")[0].sheet);
  assert.deepEqual(changed(entries, change), { "join 1.1 2.1": "1,3" });
});

test("entries that cannot be read are passed over", () => {
  const entries = {
    "join 1.1 1.2": "far",
    "join 1.1 3.1": "1,1",
    "mark 1.1 1000,0": "pit",
    "up 9.9 0,0": "wall",
    x: 1,
  };
  const layout = new Atlas(pieces, entries).mapOf("1.1");
  assert.deepEqual(places(layout), { 1.1: "0,0" });
  assert.deepEqual(membersOf(layout)[0].strokes, []);
});

test("the cartographer's sheets hold their pieces together, and a join moves them all", () => {
  const deduced = chart(
    [[], []],
    [
      [1, 0, 0],
      [1, 1, 2],
    ],
    [[0, 3, 3]],
  );
  const atlas = new Atlas(pieces, {}, deduced);
  assert.deepEqual(places(atlas.mapOf("1.2")), { 1.1: "-1,-2", 1.2: "0,0" });
  assert.deepEqual(places(atlas.mapOf(boardId)), { board: "0,0", 2.1: "3,3" });
  const joined = new Atlas(pieces, joining(atlas.mapOf(boardId), shifted(atlas.mapOf("1.2"), cell(2, 2))), deduced);
  assert.deepEqual(places(joined.mapOf(boardId)), { board: "0,0", 1.1: "1,0", 1.2: "2,2", 2.1: "3,3" });
});

test("the cartographer overrules a player's join, and leaves alone a piece that is newer than the chart", () => {
  const atlas = new Atlas(pieces, { "join 1.1 2.1": "4,4" }, chart([[], []], [[1, 0, 0]], [[1, 1, 0]]));
  assert.deepEqual(places(atlas.mapOf("1.1")), { 1.1: "0,0", 2.1: "1,0" });
  assert.deepEqual(places(atlas.mapOf("1.2")), { 1.2: "0,0" });
});

test("the tray has each other map once: those with a player, then the latest, and the blank ones last", () => {
  const walked = [cell(0, 0)];
  const all = [1, 2, 3].map((number) => piece(1, number, walked));
  all.push(piece(1, 4), piece(1, 5), piece(1, 6, walked, true), piece(2, 1, [], true));
  const atlas = new Atlas(all, { "join 1.1 1.3": "1,1", "note 1.5 0,0": "?" });
  const tray = atlas.besides(atlas.mapOf("1.6")).map(({ piece }) => piece.id);
  assert.deepEqual(tray, ["2.1", "1.5", "1.3", "1.2", "1.4"]);
});

test("a notebook of release 0.1 keeps its join and every stroke", () => {
  const layout = new Atlas(pieces, released.entries).mapOf("1.1");
  assert.deepEqual(places(layout), { 1.1: "0,0", 1.2: "0,2" });
  const read = membersOf(layout).flatMap(({ strokes }) => strokes.map(({ key, value }) => [key, value]));
  assert.deepEqual({ ...Object.fromEntries(read), "join 1.1 1.2": "0,2" }, released.entries);
});
