// The maze of the day: the way in, the result, and the time until the next.

import { embedded, fill, find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { tableFrom } from "../lib/guest.js";
import { lang, t } from "../lib/i18n.js";
import { copy } from "../lib/notify.js";
import { countdown } from "../lib/time.js";
import { spell, spellDays } from "./days.js";
import { lanes, placing, verdict } from "./result.js";

/** @typedef {import("./result.js").Standing} Standing */

const squaresInLane = 8;

/** @type {import("./result.js").Day & {left: number, streak: number, address: string, standing?: Standing}} */
const today = embedded("data");
const midnight = Date.now() + today.left;

spellDays();
find("#midnight").textContent = t("daily.midnight", {
  Time: new Intl.DateTimeFormat(lang, { timeStyle: "short" }).format(new Date(today.day)),
});
tick();
if (today.outcome) showResult();
else find("#play").addEventListener("click", guarded(play));

function tick() {
  if (Date.now() > midnight) return location.reload();
  find("#left").textContent = countdown(midnight - Date.now());
  setTimeout(tick, 1000);
}

async function play() {
  location.assign(await tableFrom("/daily"));
}

function showResult() {
  const text = brag();
  find("#verdict").textContent = verdict(today);
  find("#brag").textContent = text;
  fill(
    find("#race"),
    lanes(today).map(({ who, score, part }) => [
      h("b", {}, who),
      h("span", { class: "lane", style: { "--part": part } }),
      h("span", {}, score),
    ]),
  );
  if (today.standing) showStanding(today.standing);
  find("#share").addEventListener("click", () => {
    if (!navigator.share) return copy(text);
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy(text)));
  });
}

/** @param {Standing} standing */
function showStanding(standing) {
  const { headline, counts } = placing(today, standing);
  find("#standing b").textContent = headline;
  fill(
    find("#standing ul"),
    counts.map((count) => h("li", {}, count)),
  );
}

function brag() {
  const bars = lanes(today).map(({ score, part }, i) => {
    const [face, square] = i === 0 ? ["🙂", "🟦"] : ["🤖", "🟨"];
    return `${face} ${square.repeat(Math.ceil(part * squaresInLane)) || "✖"} ${score}`;
  });
  const streak = today.streak > 1 ? [`🔥 ${t("daily.brag.streak", { Count: today.streak })}`] : [];
  return [t("daily.brag.title", { Day: spell(today.day) }), ...bars, ...streak, today.address].join("\n");
}
