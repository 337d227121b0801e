// The host's voice: the browser's own speech, in the page's language.

import { lang } from "./i18n.js";
import { keep, recall } from "./prefs.js";

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;

/** These end a sentence without saying anything about the voice. */
const harmless = ["canceled", "interrupted", "not-allowed"];
/** How long a browser that lists no voices has to show that it can speak. */
const firstWordMs = 4000;

/** Sends "change" when {@link Voice#available} or {@link Voice#muted} may be new. */
export class Voice extends EventTarget {
  #pref;
  #failed = false;
  #hasSpoken = false;
  /**
   * A browser may collect an utterance that nothing holds, and then never tells of its end.
   * @type {Set<SpeechSynthesisUtterance>}
   */
  #queued = new Set();

  /**
   * @param {string} pref the name under which the browser keeps whether this voice is muted
   * @param {boolean} muted until the player says otherwise
   */
  constructor(pref, muted) {
    super();
    this.#pref = pref;
    this.muted = recall(pref, muted);
    synthesis?.addEventListener("voiceschanged", () => this.#setFailed(false));
    // Safari lets a page speak only if it first did so in answer to a tap, and a reply comes later than that.
    addEventListener("click", () => this.say(""), { once: true, capture: true });
    addEventListener("pagehide", () => this.hush());
  }

  get available() {
    return speaker() !== undefined && !this.#failed;
  }

  /** How many sentences are being said, or wait to be. */
  get backlog() {
    return this.#queued.size;
  }

  toggle() {
    this.muted = !this.muted;
    keep(this.#pref, this.muted);
    this.hush();
    this.#changed();
  }

  /**
   * Speaks after whatever is being said.
   * @param {string} text
   * @returns {Promise<boolean>} whether it was said to its end
   */
  async say(text) {
    const chosen = speaker();
    if (!chosen || this.muted) return false;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), chosen);
    this.#queued.add(utterance);
    /** @type {string} */
    const error = await new Promise((resolve) => {
      if (!chosen.voice) setTimeout(() => this.#hasSpoken || resolve("silent"), firstWordMs);
      utterance.onstart = () => {
        if (!text) return;
        this.#hasSpoken = true;
        this.#setFailed(false);
      };
      utterance.onend = () => resolve("");
      utterance.onerror = (event) => resolve(event.error);
      synthesis?.speak(utterance);
    });
    this.#queued.delete(utterance);
    if (text && !harmless.includes(error)) this.#setFailed(error !== "");
    return error === "";
  }

  hush() {
    this.#queued.clear();
    synthesis?.cancel();
  }

  /** @param {boolean} failed */
  #setFailed(failed) {
    this.#failed = failed;
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * Who speaks the page's language. A voice on the device comes first: it needs no network, and sends the players' names
 * nowhere.
 * @returns {{lang: string, voice?: SpeechSynthesisVoice} | undefined}
 */
function speaker() {
  if (!synthesis) return undefined;
  const voices = synthesis.getVoices();
  // Edge on Android lists none, and yet speaks.
  if (voices.length === 0) return { lang };
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    4 * Number(voice.localService) + 2 * Number(voice.default) + Number(voice.lang === navigator.language);
  const [voice] = voices.filter((voice) => languageOf(voice) === lang).sort((a, b) => merit(b) - merit(a));
  return voice && { lang: voice.lang, voice };
}

/**
 * Reads "ru" in each of "ru-RU", "ru_RU" and, as Firefox on Android has it, "rus-RUS".
 * @param {SpeechSynthesisVoice} voice
 */
function languageOf(voice) {
  const [code] = /^[a-z]{2,3}(?![a-z])/i.exec(voice.lang) ?? [];
  return code && new Intl.Locale(code).language;
}
