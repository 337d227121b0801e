import assert from "node:assert/strict";
import test from "node:test";
import { inForce, mended } from "./mix.js";

const usual = { hospitals: "0", minotaurs: "0", bullets: "3", wounds: "no", current: "1", ride: "no" };
const rules = Object.entries(usual).map(([key, usual]) => ({ key, usual, min: 0, max: 9, drawn: false }));
const keysInForce = (/** @type {Record<string, string>} */ fields) => inForce(rules, fields).map(({ key }) => key);

test("wounds bring a hospital, and a minotaur a bullet", () => {
  assert.deepEqual(mended(rules, { wounds: "yes" }), { ...usual, wounds: "yes", hospitals: "1" });
  assert.equal(mended(rules, { wounds: "yes", hospitals: "3" }).hospitals, "3");
  assert.equal(mended(rules, { minotaurs: "1", bullets: "0" }).bullets, "1");
  assert.equal(mended(rules, { minotaurs: "1" }).bullets, "3");
  assert.equal(mended(rules, { bullets: "0" }).bullets, "0");
});

test("a rule is in force if it differs and has something to act on", () => {
  assert.deepEqual(keysInForce({ ...usual, pits: "4", river: "4" }), []);
  const asked = { bullets: "0", current: "2", ride: "yes" };
  assert.deepEqual(keysInForce({ ...asked, pits: "0", river: "0" }), ["bullets"]);
  assert.deepEqual(keysInForce({ ...asked, pits: "2", river: "0" }), ["bullets", "ride"]);
  assert.deepEqual(keysInForce({ ...asked, pits: "0", river: "3" }), ["bullets", "current", "ride"]);
});
