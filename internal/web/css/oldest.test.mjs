// No test runs iOS 16, so the sources are searched for what it lacks, or has only with a prefix.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const internal = new URL("../../", import.meta.url);

/** The files with that ending, as pairs of a path and a text without its block comments. */
function sources(ending) {
  const paths = readdirSync(internal, { recursive: true }).filter((path) => path.endsWith(ending));
  assert.notEqual(paths.length, 0);
  return paths.map((path) => [path, readFileSync(new URL(path, internal), "utf8").replace(/\/\*.*?\*\//gs, "")]);
}

function assertNone(ending, find) {
  const found = sources(ending).flatMap(([path, text]) => (find(text) ?? []).map((what) => `${path}: ${what}`));
  assert.deepEqual(found, []);
}

/** The selectors inside a style rule that begin with a letter. */
function bareNested(css) {
  const [open, found] = [[], []];
  for (const [, before, mark] of css.matchAll(/([^{};]*)([{};])/g)) {
    if (mark === "}") open.pop();
    if (mark !== "{") continue;
    const nested = open.some((prelude) => !prelude.startsWith("@"));
    if (nested && /(^|,\n)\s*[a-z]/.test(before)) found.push(before.trim());
    open.push(before.trim());
  }
  return found;
}

test("a nested selector does not begin with an element's name", () => {
  assert.deepEqual(bareNested("@media print { p { a { top: 0; } & b { top: 0; } } i { top: 0; } }"), ["a"]);
  assertNone(".css", bareNested);
});

test("a property that needs a prefix has it on the line before", () => {
  const unprefixed = /^ +(user-select|text-size-adjust|box-decoration-break|print-color-adjust|backdrop-filter):.*/gm;
  assertNone(".css", (css) => css.replace(/-webkit-(.*)\n +\1/g, "").match(unprefixed));
});

test("nothing newer than iOS 16 is relied on", () => {
  assertNone(".css", (css) => css.match(/light-dark\(|\(from |@scope|@starting-style|:popover-open|:state\(|:dir\(/g));
  assertNone(".html", (html) => html.match(/\spopover\w*|\scommandfor|<search\b/g));
  assertNone(".js", (js) => js.match(/[pP]opover[("]|checkVisibility|URL\.(canParse|parse)|AbortSignal\.any/g));
});
