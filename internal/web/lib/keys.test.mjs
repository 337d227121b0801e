import assert from "node:assert/strict";
import { test } from "node:test";
import { chord } from "./keys.js";

const [ctrl, shift] = [{ ctrlKey: true }, { shiftKey: true }];

/** For each layout: the key's place, what it types, the name wanted, and the keys held down with it. */
const layouts = {
  QWERTY: [
    ["KeyZ", "z", "Ctrl+z", ctrl],
    ["KeyZ", "z", "Ctrl+z", { metaKey: true }],
    ["KeyZ", "Z", "Ctrl+Shift+z", { ...ctrl, ...shift }],
    ["KeyH", "H", "h"],
    ["Digit2", "2", "2"],
    ["Digit2", "@", "Shift+@", shift],
    ["Digit2", "2", "Ctrl+2", ctrl],
    ["Numpad2", "2", "2"],
    ["Numpad2", "ArrowDown", "ArrowDown"],
    ["ArrowLeft", "ArrowLeft", "", { altKey: true }],
  ],
  QWERTZ: [
    ["KeyY", "z", "Ctrl+z", ctrl],
    ["KeyZ", "y", "Ctrl+y", ctrl],
    ["Digit2", "²", "", { ...ctrl, altKey: true }],
  ],
  AZERTY: [
    ["KeyW", "z", "Ctrl+z", ctrl],
    ["KeyZ", "w", "Ctrl+w", ctrl],
    ...[..."&é\"'(-"].map((key, i) => [`Digit${i + 1}`, key, `${i + 1}`]),
    ["Digit2", "2", "2", shift],
  ],
  Russian: [
    ["KeyZ", "я", "Ctrl+z", ctrl],
    ["KeyZ", "Я", "Ctrl+Shift+z", { ...ctrl, ...shift }],
    ["KeyY", "н", "Ctrl+y", ctrl],
    ["KeyH", "р", "h"],
    ["Digit3", "№", "Shift+№", shift],
  ],
  Dvorak: [
    ["Slash", "z", "Ctrl+z", ctrl],
    ["KeyZ", ";", "Ctrl+;", ctrl],
    ["KeyH", "d", "d"],
  ],
};

for (const [layout, presses] of Object.entries(layouts)) {
  test(`presses are named in ${layout}`, () => {
    for (const [code, key, want, held] of presses) assert.equal(chord({ code, key, ...held }), want, `${code} ${key}`);
  });
}
