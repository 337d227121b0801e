// The phone as the host of Labyrinth: it lies on the table, takes the moves, and says the replies.

import { embedded, fill, find, h, icon } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { named } from "../lib/names.js";
import { announce, ask, complain, toast } from "../lib/notify.js";
import { keep, recall } from "../lib/prefs.js";
import { foldRest } from "../lib/room.js";
import { Voice } from "../lib/voice.js";
import { showInForce } from "../site/in-force.js";
import { noteCommitment } from "../table/fairness.js";
import { newsSince, soundMove, soundWin } from "../table/heard.js";
import { limitSlip } from "../table/notices.js";
import { nameOf } from "../table/state.js";
import { offlineSlip } from "../table/status.js";
import { Table } from "../table/table.js";
import { stayAwake } from "./awake.js";
import { Desk } from "./desk.js";
import { reread } from "./reread.js";
import { roster } from "./roster.js";
import { latestMoves, undoButton } from "./undo.js";
import { brief, call, houseRules } from "./words.js";

/** @typedef {import("../table/state.js").State} State */

/** How many tables' bearings the browser remembers. */
const bearingsKept = 20;

const data = embedded("data");
const table = new Table(data.table);
const voice = new Voice("muted", false);

/** @param {(string | undefined)[]} sentences */
function tell(sentences) {
  for (const sentence of sentences) {
    if (!sentence) continue;
    voice.say(sentence);
    announce(sentence);
  }
}

function repeat() {
  const { state } = table;
  const moves = latestMoves(state).map((move) => move.text);
  voice.hush();
  tell([...(moves.length > 0 ? moves : [brief(state.scene.stage), houseRules(state, data.house)]), call(state)]);
}

/**
 * @param {State} state
 * @param {State} before
 */
function tellNews(state, before) {
  if (state.seq < before.seq) {
    voice.hush();
    voice.say(t("phone.undone"));
    toast(t("phone.undone"));
    tell([call(state)]);
  } else if (state.seq > before.seq || state.status !== before.status) {
    if (!voice.muted) playSounds(state, before);
    tell([...state.moves.slice(before.moves.length).map((move) => move.text), call(state)]);
  }
}

/**
 * @param {State} state
 * @param {State} before
 */
function playSounds(state, before) {
  for (const move of newsSince(state.scene, before.seq)) soundMove(move, state.mine.includes(move.seat));
  if (state.mine.includes(Number(state.result))) soundWin();
}

/** @param {string} action */
function play(action) {
  // Whoever moves has heard enough, and the voice must not fall behind the game.
  voice.hush();
  return table.play(action).catch(complain);
}

/** Explains how to lay the phone, once for each game, and from then on holds the arrows still on the table. */
function takeBearings() {
  const { id } = table.state;
  const dialog = find("#lay", HTMLDialogElement);
  const angle = () => screen.orientation?.angle ?? 0;
  /** @type {Map<string, number>} the screen's angle when the phone was laid down */
  const laid = new Map(recall("bearings", []));
  const steady = () => {
    document.documentElement.style.setProperty("--steady", `${(laid.get(id) ?? angle()) - angle()}deg`);
  };
  screen.orientation?.addEventListener("change", steady);
  steady();

  find("#brief").textContent = brief(table.state.scene.stage);
  find("#how").addEventListener("click", () => dialog.showModal());
  dialog.addEventListener("close", () => {
    if (laid.has(id)) return;
    keep("bearings", [...laid.set(id, angle())].slice(-bearingsKept));
    repeat();
  });
  if (!laid.has(id)) dialog.showModal();
}

function showVoice() {
  const mode = voice.muted ? "off" : voice.available ? "on" : "none";
  fill(find("#mute"), icon(mode === "on" ? "sound" : "mute"), t(`phone.voice.${mode}`));
  find("#voiceless").hidden = voice.available;
  find("#repeat", HTMLButtonElement).disabled = voice.muted;
}

async function resign() {
  const { state } = table;
  const Name = nameOf(state, state.seat);
  const question = named(t("phone.resign.ask", { Name }), Name);
  if (await ask(question, t("table.resign"))) await table.play("resign");
}

async function stop() {
  if (await ask(t("phone.stop.ask"), t("phone.stop"), h("p", {}, t("phone.stop.about")))) {
    await table.call("POST", "/end");
  }
}

const desk = new Desk(table, play);
find("#desk").replaceWith(desk);
find("#mute").before(undoButton(table));
find("#notices").append(limitSlip(table));
find("#rest").append(stayAwake(table));
showInForce(find("#house"), data.house, table.state.fields);
find("#in-force").hidden = find("#house").hidden;
foldRest();
find("#host").append(offlineSlip(table));

find("#repeat").addEventListener("click", () => {
  if (!voice.available) toast(t("phone.voiceless"));
  repeat();
});
find("#reread").addEventListener("click", () => reread(table, voice));
find("#mute").addEventListener("click", () => voice.toggle());
find("#resign").addEventListener("click", guarded(resign));
find("#stop").addEventListener("click", guarded(stop));
voice.addEventListener("change", showVoice);

table.watch((state, before) => {
  noteCommitment(state);
  Object.assign(find("#host").dataset, { status: state.status, seq: state.seq });
  fill(find("#roster"), roster(state));
  find("#more").hidden = state.status === "over";
  find("#resign").hidden = !state.mine.includes(state.turn);
  if (!before) return;
  tellNews(state, before);
  if (state.status !== before.status) {
    desk.refocus();
    scrollTo(0, 0);
  }
});
showVoice();
takeBearings();
