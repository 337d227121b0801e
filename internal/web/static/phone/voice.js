// The host's voice: the browser's own speech, in the page's language.

import { lang } from "../lib/i18n.js";
import { keep, recall } from "../lib/prefs.js";

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;

/** These end a sentence without saying anything about the voice. */
const harmless = ["canceled", "interrupted", "not-allowed"];

/** Sends "change" when {@link Voice#available} or {@link Voice#muted} may be new. */
export class Voice extends EventTarget {
  muted = recall("muted", /** @type {boolean} */ (false));
  #failed = false;
  /**
   * A browser may collect an utterance that nothing holds, and then never tells of its end.
   * @type {Set<SpeechSynthesisUtterance>}
   */
  #queued = new Set();

  constructor() {
    super();
    synthesis?.addEventListener("voiceschanged", () => this.#changed());
    // Safari lets a page speak only if it first did so in answer to a tap, and a reply comes later than that.
    addEventListener("click", () => this.say(""), { once: true, capture: true });
    addEventListener("pagehide", () => this.hush());
  }

  get available() {
    return bestVoice() !== undefined && !this.#failed;
  }

  toggle() {
    this.muted = !this.muted;
    keep("muted", this.muted);
    this.hush();
    this.#changed();
  }

  /**
   * Speaks after whatever is being said.
   * @param {string} text
   * @returns {Promise<boolean>} whether it was said to its end
   */
  async say(text) {
    const voice = bestVoice();
    if (!voice || this.muted) return false;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    this.#queued.add(utterance);
    /** @type {string} */
    const error = await new Promise((resolve) => {
      utterance.onend = () => resolve("");
      utterance.onerror = (event) => resolve(event.error);
      synthesis?.speak(utterance);
    });
    this.#queued.delete(utterance);
    if (text && !harmless.includes(error)) {
      this.#failed = error !== "";
      this.#changed();
    }
    return error === "";
  }

  hush() {
    synthesis?.cancel();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

/** A voice on the device comes first: it needs no network, and sends the players' names nowhere. */
function bestVoice() {
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    4 * Number(voice.localService) + 2 * Number(voice.default) + Number(voice.lang === navigator.language);
  return synthesis
    ?.getVoices()
    .filter((voice) => voice.lang.toLowerCase().split(/[-_]/)[0] === lang)
    .sort((a, b) => merit(b) - merit(a))[0];
}
