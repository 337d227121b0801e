// Short sounds, made on the spot from oscillators and noise, so that there is nothing to download.

import { keep, recall } from "./prefs.js";

/**
 * A sound that begins at once and dies away. Times are in seconds, and pitches in hertz.
 * @typedef {object} Note
 * @property {number} pitch for noise, the middle of its band
 * @property {number} lasts
 * @property {number} [to] the pitch that it slides to
 * @property {number} [at] from the start of the tune
 * @property {number} [gain] 1 is the usual loudness
 * @property {OscillatorType | "noise"} [wave]
 */

const loudness = 0.12;
/** A sound that would come later than this, held back by the browser or by other sounds, is no news. */
const staleSeconds = 1;

class Sound {
  on = recall("sound", /** @type {boolean} */ (true));
  /** @type {AudioContext | undefined} */
  #audio;
  /** When the last tune ends, by the audio clock. */
  #busyUntil = 0;

  constructor() {
    // Every press counts, also the one that takes a seat.
    for (const press of ["click", "touchend", "keydown"]) {
      addEventListener(press, () => this.on && this.#wake(), { capture: true, passive: true });
    }
    // Making the context takes tens of milliseconds, which the first move should not wait for.
    setTimeout(() => this.on && this.#context);
  }

  get #context() {
    this.#audio ??= new AudioContext();
    return this.#audio;
  }

  toggle() {
    this.on = !this.on;
    keep("sound", this.on);
  }

  /**
   * Plays a tune, unless sound is off. It waits for those before it, unless it is urgent.
   * @param {Note[]} tune
   * @param {{gain?: number, urgent?: boolean}} [manner]
   */
  async play(tune, { gain = 1, urgent = false } = {}) {
    if (!this.on) return;
    const asked = performance.now();
    const audio = await this.#wake();
    if (!audio) return;
    const start = Math.max(audio.currentTime, urgent ? 0 : this.#busyUntil);
    if ((performance.now() - asked) / 1000 + start - audio.currentTime > staleSeconds) return;
    for (const note of tune) strike(audio, note, start, gain);
    this.#busyUntil = start + Math.max(...tune.map(({ at = 0, lasts }) => at + lasts));
  }

  /** Safari lets sound start only during a tap or a key press, and stops it again when the page is put away. */
  #wake() {
    // Without a device to play on it fails, and nothing is heard.
    return this.#context.resume().then(
      () => this.#audio,
      () => undefined,
    );
  }
}

export const sound = new Sound();

/**
 * @param {BaseAudioContext} audio
 * @param {Note} note
 * @param {number} tuneStart
 * @param {number} tuneGain
 */
function strike(audio, { pitch, lasts, to = pitch, at = 0, gain = 1, wave = "sine" }, tuneStart, tuneGain) {
  const [start, end] = [tuneStart + at, tuneStart + at + lasts];
  const source = wave === "noise" ? noise(audio, lasts) : new OscillatorNode(audio, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: "bandpass", Q: 0.8 });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(loudness * gain * tuneGain, start).exponentialRampToValueAtTime(0.001, end);
  pitched.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/**
 * @param {BaseAudioContext} audio
 * @param {number} seconds
 */
function noise(audio, seconds) {
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(seconds * sampleRate) });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}
