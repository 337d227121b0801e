import { Voice } from "../lib/voice.js";

/** The one voice of a table's page, so that all who speak take turns and fall silent together. */
export const voice = new Voice("table-voice-muted", true);
