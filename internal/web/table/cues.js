// How each cue of a scene's log sounds and looks. A game's kit says which cue a move has.

/** @typedef {import("../lib/sound.js").Note} Note */

/**
 * @typedef {object} Cue
 * @property {Note[]} tune
 * @property {string} [picture] from boards/icons.js
 * @property {PropertyIndexedKeyframes} [jolt] how the mover's map moves
 */

/**
 * Notes one after another.
 * @param {number[]} pitches
 * @param {number} apart seconds
 * @param {Omit<Note, "pitch">} note
 * @returns {Note[]}
 */
function run(pitches, apart, note) {
  return pitches.map((pitch, i) => ({ ...note, pitch, at: (note.at ?? 0) + i * apart }));
}

// A phone's speaker gives next to nothing under 200 Hz, so even a thud begins above that.

/** @type {Note[]} */
const thud = [
  { wave: "triangle", pitch: 260, to: 70, lasts: 0.18, gain: 3 },
  { wave: "noise", pitch: 600, lasts: 0.08, gain: 3 },
];
/** @type {Note} */
const bang = { wave: "noise", pitch: 2400, to: 400, lasts: 0.2, gain: 5 };

const shake = { translate: ["0", "-6px", "5px", "-3px", "2px", "0"] };
const sink = { scale: [1, 0.9, 1], opacity: [1, 0.5, 1] };
const sway = { rotate: ["0deg", "-2deg", "1.5deg", "0deg"] };
const swell = { scale: [1, 1.03, 1] };

/** @type {Record<string, Cue | undefined>} */
export const cues = {
  step: { tune: run([900, 700], 0.09, { wave: "noise", lasts: 0.06, gain: 2 }) },
  bump: { tune: thud, picture: "wall", jolt: shake },
  door: { tune: run([392, 523], 0.12, { wave: "triangle", lasts: 0.25, gain: 1.5 }), picture: "exit" },
  fall: {
    tune: [{ pitch: 1100, to: 180, lasts: 0.55, gain: 2 }, ...thud.map((note) => ({ ...note, at: 0.4 }))],
    picture: "pit",
    jolt: sink,
  },
  current: {
    tune: [
      { wave: "noise", pitch: 500, to: 2500, lasts: 0.6, gain: 4 },
      ...run([420, 560, 480], 0.12, { to: 900, lasts: 0.1 }),
    ],
    picture: "river",
    jolt: sway,
  },
  splash: { tune: run([380, 520], 0.11, { to: 1000, lasts: 0.12, gain: 1.5 }), picture: "mouth" },
  find: { tune: run([784, 988, 1175, 1568], 0.07, { lasts: 0.35 }), picture: "treasure", jolt: swell },
  supplies: { tune: run([1300, 1300, 1750], 0.08, { wave: "square", lasts: 0.06, gain: 0.5 }), picture: "arsenal" },
  robbery: {
    tune: run([392, 370, 311], 0.13, { wave: "sawtooth", lasts: 0.25, gain: 0.7 }),
    picture: "robbers",
    jolt: shake,
  },
  shot: { tune: [bang, { pitch: 2200, to: 900, at: 0.08, lasts: 0.3, gain: 0.5 }], picture: "shoot" },
  hit: {
    tune: [bang, { wave: "square", pitch: 620, to: 210, at: 0.15, lasts: 0.25, gain: 0.7 }],
    picture: "bump",
    jolt: shake,
  },
  build: { tune: run([260, 310, 370], 0.1, { wave: "triangle", to: 150, lasts: 0.1, gain: 2.5 }), picture: "build" },
  blast: { tune: [{ wave: "noise", pitch: 1000, to: 90, lasts: 0.6, gain: 6 }], picture: "blow", jolt: shake },
  dud: { tune: run([294, 220], 0.12, { wave: "triangle", lasts: 0.15, gain: 2 }), picture: "no" },
  clang: {
    tune: [thud[1], ...run([523, 740, 1245], 0, { wave: "square", lasts: 0.45, gain: 0.3 })],
    picture: "outer",
    jolt: shake,
  },
  heal: { tune: run([440, 554, 659, 880], 0.13, { lasts: 0.45, gain: 1.2 }), picture: "hospital", jolt: swell },
  squelch: {
    tune: [
      { wave: "noise", pitch: 700, to: 250, lasts: 0.4, gain: 3 },
      ...run([340, 290, 240], 0.16, { to: 120, lasts: 0.14, gain: 2.5 }),
    ],
    picture: "swamp",
    jolt: sink,
  },
  roar: {
    tune: [
      { wave: "noise", pitch: 450, to: 220, lasts: 0.7, gain: 4 },
      ...run([220, 233], 0, { wave: "sawtooth", to: 95, lasts: 0.7, gain: 0.8 }),
    ],
    picture: "minotaur",
    jolt: shake,
  },
  slay: {
    tune: [bang, ...run([392, 523, 784], 0.11, { wave: "triangle", at: 0.2, lasts: 0.3, gain: 1.5 })],
    picture: "slain",
    jolt: swell,
  },
  fake: {
    tune: [
      ...run([784, 988], 0.07, { lasts: 0.15 }),
      { wave: "sawtooth", pitch: 370, to: 200, at: 0.2, lasts: 0.5, gain: 0.7 },
    ],
    picture: "false-treasure",
    jolt: sway,
  },
  faint: { tune: [...thud, ...run([1568, 1319, 1047], 0.09, { at: 0.15, lasts: 0.15, gain: 0.6 })], jolt: shake },
  crush: { tune: [{ wave: "noise", pitch: 3000, to: 800, lasts: 0.12, gain: 5 }, thud[0]] },
  spray: { tune: [{ wave: "noise", pitch: 6000, lasts: 0.5, gain: 2 }] },
  birth: { tune: run([600, 800], 0.09, { to: 1500, lasts: 0.09, gain: 1.5 }) },
};

/** The sounds of the table itself. */
export const tunes = {
  /** Two soft notes, like a pencil tapped on a glass. */
  turn: run([659, 880], 0.11, { lasts: 0.3 }),
  win: run([523, 659, 784, 1047], 0.12, { wave: "triangle", lasts: 0.5, gain: 1.5 }),
};
