// The maze of the day: the way in, the result, and the time until the next.

import { api, url } from "../lib/api.js";
import { embedded, fill, find, h } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { signIn } from "../lib/guest.js";
import { lang, t } from "../lib/i18n.js";
import { copy } from "../lib/notify.js";
import { countdown } from "../lib/time.js";
import { lanes, verdict } from "./result.js";

const squaresInLane = 8;

/** @type {import("./result.js").Day & {left: number, streak: number, address: string}} */
const today = embedded("data");
const midnight = Date.now() + today.left;
const dates = new Intl.DateTimeFormat(lang, { day: "numeric", month: "long", timeZone: "UTC" });

for (const time of document.querySelectorAll("time")) time.textContent = dates.format(new Date(time.dateTime));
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
  await signIn();
  location.assign(url(`/t/${(await api("POST", "/daily")).id}`));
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
  find("#share").addEventListener("click", () => {
    if (!navigator.share) return copy(text);
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy(text)));
  });
}

function brag() {
  const bars = lanes(today).map(({ score, part }, i) => {
    const [face, square] = i === 0 ? ["🙂", "🟦"] : ["🤖", "🟨"];
    return `${face} ${square.repeat(Math.ceil(part * squaresInLane)) || "✖"} ${score}`;
  });
  const streak = today.streak > 1 ? [`🔥 ${t("daily.brag.streak", { Count: today.streak })}`] : [];
  return [t("daily.brag.title", { Day: dates.format(new Date(today.day)) }), ...bars, ...streak, today.address].join(
    "\n",
  );
}
