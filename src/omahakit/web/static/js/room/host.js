/** @import {Room} from "../page-types.js" */
/** @import {PersonView, SeatView} from "../types.js" */
import { managedButtons } from "../ledger/managed.js";
import { money } from "../lib/amounts.js";
import { group, openDialog } from "../lib/dialog.js";
import { button, el, find, redraw } from "../lib/dom.js";
import { openCorrection } from "./correction.js";
import { confirmCommand, oneTap } from "./forms.js";
import { openSeatLink } from "./links.js";
import { seated, seatOf } from "./people.js";

const BOT_LEVELS = /** @type {const} */ ([
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["strong", "Strong"],
]);

/** @param {Room} room @param {{player: number, name: string}} person */
function hostButton(room, { player, name }) {
  const effect = () => `${name} will run the table instead of you.`;
  return button("Make host", () =>
    confirmCommand(room, "Make host", effect, { type: "hand_over", player }),
  );
}

/** @param {Room} room @param {SeatView} seat */
function confirmRemoval(room, { player, name }) {
  confirmCommand(
    room,
    "Remove player",
    (view) => {
      if (!seatOf(view, player)) return `${name} has left.`;
      return view.tournament?.started
        ? `${name} can no longer play, and their chips are blinded off.`
        : `${name} will leave with their stack.`;
    },
    { type: "remove_player", player },
  );
}

/** What the host may do about one player. @param {Room} room @param {SeatView} seat */
export function openPlayer(room, seat) {
  const { player, name } = seat;
  const { you, ledger } = room.view;
  const other = player !== you.player;
  openDialog(
    name,
    ...managedButtons(room, seat),
    button("Correct stack", () => openCorrection(room, seat)),
    !seat.bot && button("Move to another device", () => openSeatLink(room, player)),
    other && !seat.bot && !ledger?.unclaimed.includes(player) && hostButton(room, seat),
    other && !ledger && button("Remove player", () => confirmRemoval(room, seat), "danger"),
  );
}

/** @param {Room} room @param {PersonView} person */
function openUnseated(room, person) {
  const { player, name, has_played, has_device } = person;
  const own = player === room.view.you.player;
  openDialog(
    name,
    has_played &&
      el(
        "p",
        { class: "muted" },
        `To come back on another device and keep their results, ${name} needs a link.`,
      ),
    button("Move to another device", () => openSeatLink(room, player)),
    has_device && !own && hostButton(room, person),
  );
}

/** @param {Room} room */
export function openAddBot(room) {
  const send = oneTap(room);
  const buttons = BOT_LEVELS.map(([level, label]) =>
    button(label, () => send({ type: "add_bot", level })),
  );
  openDialog("Add a bot", el("p", { class: "muted" }, "How well should it play?"), ...buttons);
}

/** @param {Room} room */
export function openPlayers(room) {
  const { view } = room;
  const playing = seated(view).map((seat) =>
    button(`${seat.name} · ${money(seat.stack, view.table)}`, () => openPlayer(room, seat)),
  );
  const others = view.unseated.map((person) =>
    button(person.has_played ? `${person.name} · left` : person.name, () =>
      openUnseated(room, person),
    ),
  );
  openDialog("Players", group("Seated", playing), group("Without a seat", others));
}

/** @param {Room} room */
export function drawRequests(room) {
  const { requests, table, tournament } = room.view;
  redraw(find("#requests"), requests, () =>
    requests.map(({ player, name, buy_in }) =>
      el(
        "div",
        { class: "notice" },
        el(
          "span",
          {},
          el("bdi", {}, name),
          tournament ? " asks to enter" : ` asks to sit with ${money(buy_in, table)}`,
        ),
        button("Decline", () => room.send({ type: "answer_request", player, approve: false })),
        button(
          "Approve",
          () => room.send({ type: "answer_request", player, approve: true }),
          "primary",
        ),
      ),
    ),
  );
}
