// The matches of a tournament's round, and the organiser's corrections of them.

import { url } from "../lib/api.js";
import { h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { named } from "../lib/names.js";
import { ask } from "../lib/notify.js";
import { points, t } from "./words.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./room.js").Match} Match */
/** @typedef {import("./room.js").Result} Result */
/** @typedef {import("./room.js").Tournament} Tournament */

/**
 * @param {Tournament} tournament
 * @param {Match[]} matches
 * @param {(match: Match) => import("../lib/dom.js").Leaf[]} [buttons]
 */
export function matchList(tournament, matches, buttons = () => []) {
  const item = (/** @type {Match} */ match) => {
    const { players, result, was, corrected } = match;
    const sides = players.map((name, i) =>
      h(
        "p",
        { class: result?.points?.[i] === 1 ? "won" : null },
        h("span", { translate: "no" }, name),
        h("span", {}, result && scoreOf(result, i)),
      ),
    );
    const before = was && players.map((_, i) => scoreOf(was, i)).join(" : ");
    const remark = corrected
      ? h("mark", {}, before ? t("tournament.was", { Was: before }) : t("standings.corrected.tag"))
      : h("span", { class: "faint" }, remarkOn(tournament, match));
    const foot = h("div", { class: "row small" }, remark, buttons(match));
    return h("li", { class: result ? "over" : null, "aria-current": match.mine ? "true" : null }, sides, foot);
  };
  return h("ol", { class: "plain matches" }, matches.map(item));
}

/**
 * @param {Result} result
 * @param {number} player
 */
function scoreOf({ outcome, moves = 0, points: scored = [] }, player) {
  if (!outcome) return points(scored[player]);
  return outcome === "solved" ? t("class.moves.count", { Count: moves }) : t(`class.outcome.${outcome}`);
}

/**
 * @param {Tournament} tournament
 * @param {Match} match
 */
function remarkOn({ legs = 1 }, { result, game = 1 }) {
  if (!result && game > legs) return t("tournament.game.decider");
  if (!result) return legs > 1 ? t("tournament.game.of", { Game: game, All: legs }) : t("tournament.game.on");
  const games = legs > 1 && result.games && t("tournament.games", { Score: result.games.map(points).join(" : ") });
  return [games, result.by && t(`tournament.by.${result.by}`)].filter(Boolean).join(", ");
}

/** @param {Match} match */
export function watchLink({ table, players }) {
  const label = t("tournament.watch", { Names: players.join(", ") });
  const attributes = { class: "button small quiet", "data-key": table, "aria-label": label, title: label };
  return table && h("a", { ...attributes, href: url(`/t/${table}`) }, icon("eye"));
}

/**
 * @param {Room} room
 * @param {number} round
 * @param {Match} match
 */
export function correctButton(room, round, match) {
  const label = t("tournament.correct.label", { Names: match.players.join(", ") });
  const onclick = guarded(() => correct(room, round, match));
  const attributes = { class: "small quiet", "data-key": `correct-${match.number}`, "aria-label": label, title: label };
  return h("button", { ...attributes, onclick }, icon("pencil"));
}

/**
 * @param {Room} room
 * @param {number} round
 * @param {Match} match
 */
async function correct(room, round, match) {
  const { size, system } = room.state.tournament ?? {};
  const solvedIn = match.result?.outcome === "solved" ? match.result.moves : "";
  const moves = h("input", { type: "number", min: 1, max: 10_000, value: solvedIn });
  const choices = h("div", { class: "stack helps" }, verdicts(match, system !== "knockout"));
  const name = match.players[0];
  const race = h("label", { class: "field" }, named(t("tournament.correct.moves", { Name: name }), name), moves);
  const about = h("p", { class: "small" }, t(match.result ? "tournament.correct.about" : "tournament.correct.stops"));
  if (!(await ask(t("tournament.correct.ask"), t("tournament.correct"), size === 1 ? race : choices, about))) return;
  const best = JSON.parse(choices.querySelector("input:checked")?.getAttribute("value") ?? "[]");
  await room.change("/correct", { round, match: match.number, best, moves: Number(moves.value) });
}

/**
 * @param {Match} match
 * @param {boolean} mayDraw
 */
function verdicts({ players, result }, mayDraw) {
  const all = players.map((_, i) => i + 1);
  const now = result && String(all.filter((player) => result.points?.[player - 1]));
  /** @type {(best: number[], label: string | HTMLElement) => HTMLElement} */
  const choice = (best, label) => {
    const attributes = { name: "best", value: JSON.stringify(best), checked: String(best) === now, required: true };
    return h("label", { class: "choice" }, h("input", { type: "radio", ...attributes }), label);
  };
  return [
    ...players.map((name, i) => choice([i + 1], named(t("tournament.correct.won", { Name: name }), name))),
    mayDraw && players.length > 1 && choice(all, t("tournament.correct.draw")),
    choice([], t("tournament.correct.nobody")),
  ];
}
