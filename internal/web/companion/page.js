// The page that lies beside a game on paper: a move goes in on the board, and the host's reply on a slip.

import { LabyrinthBoard } from "../boards/labyrinth/board.js";
import { fetchFile } from "../lib/api.js";
import { embedded, fill, find, h, token } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { travelKey } from "../lib/keys.js";
import { named } from "../lib/names.js";
import { toast } from "../lib/notify.js";
import { foldRest } from "../lib/room.js";
import { saveFile } from "../lib/save.js";
import { showInForce } from "../site/in-force.js";
import { correct } from "./correct.js";
import { isEcho, pick, pickMove, replyButtons } from "./dialogs.js";
import { Logbook } from "./logbook.js";
import { Maps } from "./maps.js";
import { showVerdicts } from "./verdict.js";

const data = embedded("data");
const book = new Logbook(data.log);
const page = find("#companion");
const board = new LabyrinthBoard();
const maps = new Maps(board);
const help = find("#help", HTMLSelectElement);

function show() {
  const { log } = book;
  const { scene } = log;
  const Name = scene.players[scene.seat - 1];
  board.filter = 0;
  board.state = { scene, actions: log.choices.map(({ action }) => action) };
  showMaps();
  fill(
    find("#turn"),
    scene.over ? t("companion.over") : [token(scene.seat), named(t("companion.turn", { Name }), Name)],
  );
  fill(find("#result"), named(log.result, ...scene.players));
  find("#ending").hidden = !scene.over;
  find("#resign").hidden = scene.over;
  for (const id of ["#undo", "#correct"]) find(id, HTMLButtonElement).disabled = scene.seq === 0;
  help.value = log.help;
  page.dataset.seq = String(scene.seq);
}

/** A chart stays until the next one comes. Replies that clash have none, and the scribe's pieces stand in. */
function showMaps() {
  const { log, check } = book;
  if (check || log.help !== "cartographer") maps.charted = check?.chart && { scene: log.scene, chart: check.chart };
  board.notebook = maps.charted || log.help === "paper" ? maps : undefined;
}

/** @param {Event} event */
async function enter(event) {
  const { action } = /** @type {CustomEvent} */ (event).detail;
  const { version, choices, scene } = book.log;
  const choice = /** @type {import("./logbook.js").Choice} */ (choices.find((choice) => choice.action === action));
  const title = [
    token(scene.seat),
    named(`${board.name(scene.seat)}: ${choice.label.toLowerCase()}`, ...scene.players),
  ];
  const answered = choice.replies.some(({ reply }) => reply !== "");
  try {
    const reply = answered
      ? await pick(title, (picks) => [
          h("p", { class: "about" }, t("companion.said")),
          replyButtons(choice, scene.players, picks),
          h("p", { class: "small faint" }, t("companion.said.other")),
        ])
      : "";
    if (reply === undefined) return;
    board.setAttribute("aria-busy", "true");
    await book.change("POST", "/moves", { version, action, reply });
  } finally {
    board.removeAttribute("aria-busy");
    board.refused();
  }
}

async function undo() {
  const { version, corrected, scene } = book.log;
  if (scene.seq === 0) return;
  await book.change("POST", "/undo", { version });
  toast(corrected ? t("companion.undone.correction") : t("companion.undone", { Move: scene.log.at(-1)?.text ?? "" }));
}

async function correctAny() {
  const { log } = book;
  const entry = await pickMove(t("companion.correct.which"), log.scene.log.toReversed(), log.scene.players);
  if (entry) await correct(book, log, entry);
}

async function resign() {
  const { version, scene } = book.log;
  const seat = await pick(t("companion.resign.who"), (picks) => {
    const buttons = scene.stage.explorers.map(
      ({ lives }, i) =>
        lives > 0 && h("button", { onclick: picks(i + 1) }, token(i + 1), named(scene.players[i], scene.players[i])),
    );
    return h("div", { class: "replies" }, buttons);
  });
  if (seat) await book.change("POST", "/moves", { version, seat, action: "resign" });
}

const undoOnce = guarded(undo);
const save = async () => saveFile(await fetchFile("GET", `/api/v1/logs/${book.log.id}/text`));
const setHelp = () => book.change("PATCH", "", { version: book.log.version, help: help.value }).finally(show);

page.addEventListener("click", (event) => isEcho(event) && event.stopPropagation(), true);
board.addEventListener("play", guarded(enter));
find("#undo").addEventListener("click", undoOnce);
document.addEventListener("keydown", (event) => travelKey(event) === "undo" && undoOnce(event));
find("#correct").addEventListener("click", guarded(correctAny));
find("#resign").addEventListener("click", guarded(resign));
find("#save").addEventListener("click", guarded(save));
help.addEventListener("change", guarded(setHelp));
book.addEventListener("log", show);
book.addEventListener("check", showMaps);

showInForce(find("#rules div"), data.house, book.log.fields);
find("#rules").hidden = find("#rules div").hidden;
showVerdicts(find("#verdict"), book);
find("#stage").append(board);
foldRest();
show();
book.verify();
