// The maze editor's page.

import { offline } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";
import { askAndChallenge } from "../post/challenge.js";
import { mazeKind } from "./maze-kind.js";
import { onPress, play, workshop } from "./page.js";

const bench = workshop(mazeKind, { shares: !offline });

onPress("#finish", async () => {
  const asked = JSON.stringify(bench.fields);
  const { fields, spread, fair } = await bench.call("finish", { seats: bench.players });
  // What was drawn while the server worked must not be painted over.
  if (asked !== JSON.stringify(bench.fields)) return;
  bench.fields = fields;
  if (!fair) toast(t("mazes.finish.unfair", { Count: spread }));
  else toast(t(asked === JSON.stringify(bench.fields) ? "mazes.finish.already" : "mazes.finish.done"), "good");
});

onPress("#play", () =>
  play(bench, Array(bench.players).fill("friend"), h("p", { class: "small" }, t("mazes.host.about"))),
);

onPress("#challenge", async () => {
  await bench.legal();
  await askAndChallenge({ fields: bench.fields });
});
