// The flat editor's page.

import { usualLevel } from "../site/start.js";
import { flatKind } from "./flat-kind.js";
import { onPress, play, workshop } from "./page.js";

const bench = workshop(flatKind, { shares: false });

onPress("#play-computer", () => play(bench, ["me", usualLevel()]));
onPress("#play", () => play(bench, ["me", "friend"]));
