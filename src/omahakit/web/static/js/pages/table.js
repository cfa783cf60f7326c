/** @import {Room} from "../page-types.js" */
/** @import {LogLine, View} from "../types.js" */
/** @import {Felt} from "../felt/felt.js" */
import "../felt/felt.js";
import { button, find, redraw, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { alertTurn, speakReactions } from "../room/alerts.js";
import { keepAwake } from "../room/awake.js";
import { Connection, STATES } from "../room/connection.js";
import { Dock } from "../room/dock.js";
import { checkSoon, fetchSoon, later } from "../room/later.js";
import { claimSeat, openInvite } from "../room/links.js";
import { drawNotices } from "../room/notices.js";
import { tellOwn } from "../room/own.js";
import { Panel } from "../room/panel.js";
import { drawRequests } from "../room/requests.js";
import { markResult } from "../room/results.js";
import { openRoom } from "../room/room.js";
import { pressKey } from "../room/rows.js";
import { openSit } from "../room/seating.js";

const page = find(".room");
const felt = /** @type {Felt} */ (find("omaha-felt"));
const id = page.dataset.table ?? "";
/** @type {ReturnType<typeof start> | undefined} */
let draw;
const isDirected = "directed" in page.dataset;
/** @type {Promise<typeof import("../room/coach.js")> | undefined} */
let coach;

// The page has begun to fetch those that its kind of table needs.
const [ofLedger, ofTournament, ofDirector, inRoom] = await Promise.all([
  "ledger" in page.dataset ? import("../ledger/at-table.js") : null,
  "tournament" in page.dataset ? import("../tournament/strip.js") : null,
  isDirected ? import("../lobby/at-table.js") : null,
  isDirected || "tournament" in page.dataset ? import("../tournament/in-room.js") : undefined,
]);

const connection = new Connection(
  id,
  (view, log) => {
    draw ??= start(view);
    draw(view, log);
  },
  (state) => {
    if (state === "gone") return later(({ showDeleted }) => showDeleted());
    setText(find("#connection"), STATES[state]);
    page.classList.toggle("offline", state !== "online");
    find(".foot").inert = state !== "online";
  },
);

/** @param {Panel} panel @param {KeyboardEvent} event */
function onKey(panel, event) {
  if (
    !page.isConnected ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.repeat ||
    document.querySelector("dialog[open]")
  )
    return;
  if (event.key === "Escape") return panel.close();
  if (event.target instanceof HTMLInputElement && event.target.type !== "range") return;
  const key = event.key.toLowerCase();
  if (key === "t") panel.startTyping();
  else if (key === "a") find(".typed").focus();
  else if (!pressKey(key)) return;
  event.preventDefault();
}

/** @param {Room} room */
function drawFrame(room) {
  const { table, you, ledger, hand } = room.view;
  setText(find("#about b"), table.game_title);
  setText(
    find("#about small"),
    [
      !room.view.tournament && table.stakes,
      table.ended ? t("room.ended") : table.paused && t("room.paused"),
      table.title,
      ...table.notes,
    ]
      .filter(Boolean)
      .join(" · "),
  );
  find("#last-hand").hidden = Boolean(ledger) || !hand || (hand.number === 1 && !hand.over);
  find("#react").hidden = !you.can.includes("react");
  const inviting = !table.ended && !isDirected && (you.host || you.seat !== null);
  const bots = you.can.includes("add_bot");
  redraw(find("#idle-actions"), [inviting, bots], () => [
    inviting &&
      (ledger
        ? button(t("room.join_by_phone"), () => openInvite(room))
        : button(t("room.invite_friends"), () => openInvite(room), "primary")),
    bots && button(t("room.add_bot"), () => later(({ openAddBot }) => openAddBot(room))),
  ]);
}

/** Wire the page up once there is a view, and give the function that draws each one. @param {View} first */
function start(first) {
  /** @type {Parameters<typeof openRoom>[3]} */
  const mayGoOn = ofLedger?.mayGoOn ?? checkSoon(connection, () => room);
  const { room, update } = openRoom(id, first, connection, mayGoOn);
  room.ofTournament = inRoom;
  const panel = new Panel(room);
  const dock = ofLedger ? new ofLedger.LedgerDock(room, felt) : new Dock(room, felt);
  const drawAround = () => {
    drawFrame(room);
    drawNotices(room);
    dock.draw();
    panel.draw([]);
  };
  const directed = ofDirector && new ofDirector.DirectedStrip(room, drawAround);
  const strip = directed ?? (ofTournament && new ofTournament.Strip(room));
  if (first.table.ended && !strip) panel.open("sheet");
  find("#about").addEventListener("click", () => later(({ openAbout }) => openAbout(room)));
  find("#invite").addEventListener("click", () => openInvite(room));
  find("#menu").addEventListener("click", () =>
    later(({ openMenu }) => openMenu(room, directed?.menu() ?? ofLedger?.ledgerMenu(room))),
  );
  find("#react").addEventListener("click", () => later(({ openReactions }) => openReactions(room)));
  find("#pot-sum").addEventListener("click", () => later(({ openPotSum }) => openPotSum(room)));
  felt.addEventListener("sit", (event) => openSit(room, /** @type {CustomEvent} */ (event).detail));
  felt.addEventListener("win", (event) => markResult(/** @type {CustomEvent} */ (event).detail));
  addEventListener("keydown", (event) => onKey(panel, event));
  addEventListener("hashchange", () => claimSeat(room));
  if (!location.hash) ofLedger?.greet(room);
  claimSeat(room);
  fetchSoon();

  /** @param {View} view @param {LogLine[]} log */
  return (view, log) => {
    update(view);
    strip?.draw();
    drawFrame(room);
    if (view.you.may_coach) coach ??= import("../room/coach.js");
    coach?.then(({ drawCoach }) => drawCoach(room));
    drawNotices(room);
    dock.draw();
    felt.view = view;
    panel.draw(log);
    drawRequests(room);
    tellOwn(room);
    alertTurn(view);
    speakReactions(view);
    keepAwake((view.you.seat !== null || view.you.host) && !view.table.ended);
  };
}
