// The table for a TV: it shows what a spectator may know, and sends nothing.

/** @import {LogLine, View} from "../types.js" */
/** @import {Felt} from "../felt/felt.js" */
import { list, t } from "../lib/words.js";
import "../felt/felt.js";
import { showAddress } from "../desk/join-code.js";
import { shrinkToFit } from "../felt/fit.js";
import { drawQuestion, nameAt, payout, question } from "../ledger/asking.js";
import { inlineCards } from "../lib/cards.js";
import { toast } from "../lib/dialog.js";
import { el, find, redraw } from "../lib/dom.js";
import { languageChoice } from "../lib/language.js";
import { keepAwake } from "../room/awake.js";
import { Connection, STATES } from "../room/connection.js";
import { showDeleted } from "../room/deleting.js";
import { Board } from "../tournament/board.js";

const KEPT_LINES = 12;
const id = find(".display").dataset.table ?? "";
const felt = /** @type {Felt} */ (find("omaha-felt"));
/** @type {number | undefined} */
let lastLine;
/** @type {Board | undefined} */
let board;

/** This browser may hold a seat, whose cards the room must not see. @param {View} view @returns {View} */
function forTheRoom(view) {
  const seats = view.seats.map((seat) => {
    if (!seat || seat.shown) return seat;
    const out = seat.status === "folded" || seat.status === "mucked";
    return { ...seat, cards: out ? [] : seat.cards.map(() => "??"), holding: [] };
  });
  return {
    ...view,
    seats,
    you: { ...view.you, player: null, seat: null, host: false, prompt: null, can: [] },
  };
}

/** @param {LogLine[]} log */
function drawLog(log) {
  const recent = find(".recent");
  const lines = log.filter((line) => line.kind !== "chat" && line.id > (lastLine ?? -1));
  for (const { kind, text, cards } of lines) {
    recent.append(el("li", { "data-kind": kind }, text, " ", cards && inlineCards(cards)));
    if (kind === "correction" && lastLine !== undefined) toast(text);
  }
  lastLine = lines.at(-1)?.id ?? lastLine ?? -1;
  while (recent.children.length > KEPT_LINES) recent.firstElementChild?.remove();
}

/** @param {View} view */
function draw(view) {
  const { table, ledger, turn } = view;
  if (view.tournament && !board) {
    board = new Board();
    shrinkToFit(find(".outcome"));
  }
  board?.draw(view);
  felt.view = view;
  find("h1").textContent = table.title || table.game_title;
  find(".stakes").textContent = [table.title && table.game_title, !board && table.stakes]
    .filter(Boolean)
    .join(" · ");
  const names = list(
    turn.map((seat) => nameAt(view, seat)),
    "comma",
  );
  const waiting = turn.length ? t("display.to_act", { names, count: turn.length }) : "";
  const [heading, detail] = ledger ? question(view) : [view.status || waiting, ""];
  drawQuestion(find(".asking"), heading, detail);
  const wins = ledger?.asking?.type === "pay" ? ledger.asking.wins : null;
  find(".payout").hidden = !wins;
  redraw(find(".payout"), wins, () => [wins && payout(view, wins)]);
  find(".join").hidden = table.ended;
  keepAwake(!table.ended);
}

find(".display aside > header").append(languageChoice());
// Nobody can scroll a TV.
shrinkToFit(find(".payout"));
new Connection(
  id,
  (view, log) => {
    draw(forTheRoom(view));
    drawLog(log);
  },
  (state) => {
    if (state === "gone") return showDeleted();
    find("#connection").textContent = STATES[state];
  },
);
showAddress(`tables/${id}/invite`);
