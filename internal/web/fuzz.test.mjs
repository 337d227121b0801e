// The scripts' two parsers under random edits. The edits are always the same, and FUZZ_SECONDS asks for more of them.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Drawing } from "./boards/drawing.js";
import { Atlas, membersOf } from "./notebook/atlas.js";
import { piece, released } from "./notebook/fixtures.mjs";
import { Store } from "./notebook/store.js";
import { Survey } from "./notebook/survey.js";

const usualInputs = 200;

/** Checks one input after another, each made with a function that returns a random number below another. */
async function fuzz(t, makeInput, check) {
  let state = 1;
  const below = (n) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
  const [end, cpu] = [Date.now() + 1000 * Number(process.env.FUZZ_SECONDS ?? 0), process.cpuUsage()];
  let inputs = 0;
  for (; inputs < usualInputs || Date.now() < end; inputs++) {
    const input = makeInput(below);
    await check(input).catch((cause) => assert.fail(`${cause.stack}\nwith the input\n${input}`));
  }
  const { user, system } = process.cpuUsage(cpu);
  t.diagnostic(`${inputs} inputs, with ${Math.round((user + system) / 1e6)} s of CPU`);
}

const words = 'join,note,mark,pawn,up,exit,board,1.1,1.2,2.1, ,-,999,1e9,__proto__,":",null,[],{},"'.split(",");

/** Replaces a few stretches of a text with words, or with other stretches of it. */
function edited(text, below) {
  let result = text;
  for (let edits = 1 + below(4); edits > 0; edits--) {
    const [at, from] = [below(result.length), below(text.length)];
    const added = below(2) ? words[below(words.length)] : text.slice(from, from + below(24));
    result = result.slice(0, at) + added + result.slice(at + below(added.length + 2));
  }
  return result;
}

function isJSON(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

test("any notebook opens with each piece on one map, or is left alone", (t) => {
  const pieces = [piece(1, 1), piece(1, 2), piece(2, 1)];
  const seed = JSON.stringify({ ...released, entries: { ...released.entries, "join 1.2 2.1": "-1,3" } });
  const notebook = (below) => {
    const text = edited(seed, below);
    return isJSON(text) ? text : notebook(below);
  };
  return fuzz(t, notebook, async (text) => {
    const put = () => assert.fail("reading wrote");
    const store = new Store({ get: async () => ({ version: 1, data: JSON.parse(text) }), put, recall: () => ({}) });
    await once(store, "change");
    assert.match(store.status, /^(saved|foreign)$/);
    const layouts = new Atlas(pieces, store.entries).besides([]).map(({ layout }) => layout);
    assert.equal(layouts.flatMap(membersOf).length, pieces.length);
    for (const layout of layouts) {
      const { area } = new Survey(layout, { cols: 6, rows: 6 });
      assert.ok(Object.values(area).every(Number.isSafeInteger));
    }
  });
});

// Only the program writes what this parser reads, so the edits keep to the clean form.
test("any clean drawing is written back as it was read", (t) => {
  const seed = readFileSync(new URL("../../testdata/typed/small.clean.txt", import.meta.url), "utf8");
  const drawing = (below) => {
    const pick = (...choices) => choices[below(choices.length)];
    const width = seed.indexOf("\n");
    const lines = seed.trimEnd().split("\n");
    const redrawn = lines.map((line, i) =>
      i % 2 === 0
        ? line.replace(/[- ]{3}/g, () => pick("---", "   "))
        : line
            .padEnd(width + 3)
            .replace(/.{4}/g, (_, at) => `${pick("|", " ")} ${at < width - 1 ? pick(..."  K1~<v#") : " "} `),
    );
    return redrawn.map((line) => `${line.trimEnd()}\n`).join("");
  };
  return fuzz(t, drawing, async (text) => assert.equal(String(Drawing.parse(text)), text));
});
