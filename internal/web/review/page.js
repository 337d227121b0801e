// The review of a finished game. The address's fragment names the step, so that any move can be linked to.

import { arrowKey } from "../boards/drawing.js";
import { request } from "../lib/api.js";
import { embedded, fill, find, h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { named, withNames } from "../lib/names.js";
import { announce } from "../lib/notify.js";
import { avatarOf } from "../table/state.js";
import { stepBar } from "../table/stepper.js";
import { tryAgain } from "./retry.js";

/** @typedef {{move: number, step: number, seat: number, text: string}} Moment */
/** @typedef {import("../table/state.js").Retry} Retry */
/** @typedef {{scene: import("../boards/board.js").Scene<any>, chart?: any, hinted: boolean, retry: Retry}} Step */
/** @typedef {(step: Step, seat: number, seats: {bot: string}[]) => import("../lib/dom.js").Child} Pictures */

const data = embedded("data");
const patienceMs = 45_000;
const ask = (/** @type {string} */ path) =>
  request("GET", `/t/${data.id}/review/${path}`, undefined, { timeoutMs: patienceMs });

/** @type {Pictures} */
const pictures = await (data.pictures
  ? import(`../boards/${data.board}/review.js`).then((module) => module.default)
  : boardAlone());

/** A game that brings no pictures for its review is shown on its own board. */
async function boardAlone() {
  await import(`../boards/${data.board}/board.js`);
  const board = document.createElement(`${data.board}-board`);
  return (/** @type {Step} */ { scene }) => Object.assign(board, { state: { scene, seats: data.seats } });
}

/** @type {Step | undefined} */
let step;
/** @type {Moment[]} */
let moments = [];
/** @type {ReturnType<typeof import("./graph.js").graph> | undefined} */
let chances;
let { seat } = data;

const [steps, list] = [find("#steps"), find("#moments")];
const [said, whose, stage, remarks] = ["said", "whose row", "pictures", "remarks"].map((name) =>
  h("div", { class: name }),
);
const bar = stepBar(async (seq) => {
  step = await ask(`step?seq=${seq}`);
  history.replaceState(null, "", `#${seq}`);
  show();
  if (data.pictures) announce(said.textContent ?? "");
});
const again = h("button", { class: "primary", onclick: guarded(async () => step && tryAgain(data.id, step.retry)) });
const terms = h("span", { class: "small faint" });
const offer = h("div", { class: "retry", hidden: true }, again, terms);
steps.append(bar.element, said, stage, whose, remarks, offer);

function show() {
  if (!step) return;
  const { seq, log, players } = step.scene;
  const last = log.at(-1);
  steps.dataset.seq = String(seq);
  fill(
    said,
    last && avatarOf(data, last.seat),
    h(
      "span",
      {},
      withNames(last?.text ?? t("review.page.start"), players),
      step.hinted && ` ${t("review.page.hinted")}`,
    ),
  );
  fill(stage, pictures(step, seat, data.seats));
  const here = moments.filter((moment) => moment.step === seq);
  fill(
    remarks,
    here.map(({ move, text }) =>
      h(
        "p",
        { class: "note" },
        move > seq && h("b", {}, `${t("review.page.next", { Move: move })} `),
        named(text, ...players),
      ),
    ),
  );
  for (const link of list.querySelectorAll("a")) link.ariaCurrent = String(link.hash === `#${seq}`);
  if (step.chart && players.length > 1 && !whose.hasChildNodes())
    fill(whose, t("review.page.whose"), players.map(chooser));
  for (const [i, button] of whose.querySelectorAll("button").entries()) button.ariaPressed = String(i + 1 === seat);
  chances?.mark(seq);
  showOffer(step);
}

/** @param {Step} step */
function showOffer({ scene, retry }) {
  const Name = scene.players[retry.seat - 1];
  const seatTold = data.seated || scene.players.length === 1;
  fill(again, icon("again"), retry.seq === scene.seq ? t("retry.here") : t("retry.from", { Move: retry.seq + 1 }));
  fill(terms, t("retry.terms"), !seatTold && [" ", named(t("retry.seat", { Name }), Name)]);
  offer.hidden = false;
}

/** @type {(name: string, i: number) => HTMLElement} */
function chooser(name, i) {
  const onclick = () => {
    seat = i + 1;
    show();
  };
  return h("button", { class: "small", translate: "no", onclick }, avatarOf(data, i + 1), name);
}

/** @param {Moment} moment */
function link(moment) {
  const onclick = () => {
    seat = moment.seat || seat;
    show();
    steps.focus({ preventScroll: true });
    steps.scrollIntoView({ block: "nearest" });
  };
  const label = h("b", {}, t("review.page.move", { Move: moment.move }));
  return h("li", {}, h("a", { href: `#${moment.step}`, onclick }, label, " ", named(moment.text, ...data.players)));
}

const follow = () => /^#\d+$/.test(location.hash) && bar.go(Number(location.hash.slice(1)));
addEventListener("hashchange", follow);
document.addEventListener("keydown", (event) => {
  const by = { left: -1, right: 1, up: 0, down: 0 }[arrowKey(event) ?? "up"];
  const own = /** @type {Element} */ (event.target).closest("input, [role=application]");
  if (by && !own && !event.altKey && !event.metaKey) bar.go(bar.seq + by);
});
bar.reset(data.total, -1);
follow() || bar.go(data.total);

const thinking = find("#thinking");
try {
  const findings = await ask("findings");
  moments = findings.moments;
  thinking.textContent = moments.length > 0 ? "" : t("review.page.quiet");
  fill(list, moments.map(link));
  if (findings.turns.length > 0) {
    chances = (await import("./graph.js")).graph(findings.turns, data.total, bar.go);
    find("#findings").prepend(chances.element);
  }
  show();
} catch (error) {
  thinking.textContent = error instanceof Error ? error.message : String(error);
}
