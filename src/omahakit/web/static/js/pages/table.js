/** @import {Room} from "../page-types.js" */
/** @import {LogLine, View} from "../types.js" */
/** @import {Felt} from "../felt/felt.js" */
import "../felt/felt.js";
import { LedgerDock } from "../ledger/dock.js";
import { greet } from "../ledger/joining.js";
import { ledgerMenu } from "../ledger/menu.js";
import { button, find, redraw } from "../lib/dom.js";
import { DirectedStrip } from "../lobby/at-table.js";
import { checkDeals } from "../proof/at-table.js";
import { alertTurn } from "../room/alerts.js";
import { keepAwake } from "../room/awake.js";
import { drawCoach } from "../room/coach.js";
import { Connection, STATES } from "../room/connection.js";
import { showDeleted } from "../room/deleting.js";
import { Dock } from "../room/dock.js";
import { drawRequests, openAddBot } from "../room/host.js";
import { claimSeat, openInvite } from "../room/links.js";
import { openAbout, openMenu } from "../room/menu.js";
import { drawNotices } from "../room/notices.js";
import { Panel } from "../room/panel.js";
import { markResult } from "../room/results.js";
import { openRoom } from "../room/room.js";
import { pressKey } from "../room/rows.js";
import { openSit } from "../room/seating.js";
import { Strip } from "../tournament/strip.js";

const page = find(".room");
const felt = /** @type {Felt} */ (find("omaha-felt"));
const id = page.dataset.table ?? "";
/** @type {ReturnType<typeof start> | undefined} */
let draw;
const isDirected = "directed" in page.dataset;

const connection = new Connection(
  id,
  (view, log) => {
    draw ??= start(view);
    draw(view, log);
  },
  (state) => {
    if (state === "gone") return showDeleted();
    find("#connection").textContent = STATES[state];
    page.classList.toggle("offline", state !== "online");
    find(".foot").inert = state !== "online";
  },
);
checkDeals(id, connection);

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
  const { table, you, ledger } = room.view;
  find("#about b").textContent = table.game_title;
  find("#about small").textContent = [
    !room.view.tournament && table.stakes,
    table.ended ? "Ended" : table.paused && "Paused",
    table.title,
    ...table.notes,
  ]
    .filter(Boolean)
    .join(" · ");
  const inviting = !table.ended && !isDirected && (you.host || you.seat !== null);
  const bots = you.can.includes("add_bot");
  redraw(find("#idle-actions"), [inviting, bots], () => [
    inviting &&
      (ledger
        ? button("Join by phone", () => openInvite(room))
        : button("Invite friends", () => openInvite(room), "primary")),
    bots && button("Add a bot", () => openAddBot(room)),
  ]);
}

/** Wire the page up once there is a view, and give the function that draws each one. @param {View} first */
function start(first) {
  const { room, update } = openRoom(id, first, connection);
  const panel = new Panel(room);
  const dock = first.ledger ? new LedgerDock(room, felt) : new Dock(room, felt);
  const drawAround = () => {
    drawFrame(room);
    drawNotices(room);
    dock.draw();
    panel.draw([]);
  };
  const directed = isDirected && new DirectedStrip(room, drawAround);
  const strip = directed || (first.tournament && new Strip(room));
  if (first.table.ended && !strip) panel.open("sheet");
  find("#about").addEventListener("click", () => openAbout(room));
  find("#invite").addEventListener("click", () => openInvite(room));
  find("#menu").addEventListener("click", () =>
    openMenu(room, directed ? directed.menu() : ledgerMenu(room)),
  );
  felt.addEventListener("sit", (event) => openSit(room, /** @type {CustomEvent} */ (event).detail));
  felt.addEventListener("win", (event) => markResult(/** @type {CustomEvent} */ (event).detail));
  addEventListener("keydown", (event) => onKey(panel, event));
  addEventListener("hashchange", () => claimSeat(room));
  if (first.ledger && !location.hash) greet(room);
  claimSeat(room);

  /** @param {View} view @param {LogLine[]} log */
  return (view, log) => {
    update(view);
    strip?.draw();
    drawFrame(room);
    drawCoach(room);
    drawNotices(room);
    dock.draw();
    felt.view = view;
    panel.draw(log);
    drawRequests(room);
    alertTurn(view);
    keepAwake((view.you.seat !== null || view.you.host) && !view.table.ended);
  };
}
