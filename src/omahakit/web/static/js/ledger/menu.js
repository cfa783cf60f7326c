/** @import {Room} from "../page-types.js" */
/** @import {View} from "../types.js" */

import { group } from "../lib/dialog.js";
import { button } from "../lib/dom.js";
import { confirmCommand, oneTap } from "../room/forms.js";
import { newTabLink } from "../room/links.js";
import { openChangeWinners } from "./change-winners.js";
import { openWho } from "./joining.js";
import { openAddPlayer, openArrange } from "./seats.js";

/** @param {Room} room */
export const whoWinsLink = (room) =>
  newTabLink("Who wins?", `/who-wins?${room.view.table.who_wins}`);

/** @param {Room} room */
export function confirmMisdeal(room) {
  confirmCommand(
    room,
    "Void this hand",
    ({ hand }) =>
      hand && !hand.over
        ? `Every bet of hand ${hand.number} goes back, and the button stays where it is.`
        : "No hand is in play now.",
    { type: "void_hand" },
  );
}

/** @param {View} view */
export const mayUndoHand = ({ you, hand, ledger }) =>
  you.can.includes("undo") && Boolean(hand || ledger?.last_paid);

/** The menu's group for a ledger; false at an online table. @param {Room} room */
export function ledgerMenu(room) {
  const { you, ledger } = room.view;
  /** @param {string} type @param {string} label @param {(room: Room) => void} open */
  const item = (type, label, open) => you.can.includes(type) && button(label, () => open(room));
  if (!ledger) return false;
  const send = oneTap(room);
  return group("Ledger", [
    item("claim_player", "Who are you?", openWho),
    item("add_player", "Add a player", openAddPlayer),
    item("arrange_seats", "Seats and button", openArrange),
    item("change_winners", "Change winners", openChangeWinners),
    mayUndoHand(room.view) &&
      button("Undo the whole hand", () => send({ type: "undo", whole_hand: true })),
    item("void_hand", "Misdeal", confirmMisdeal),
    whoWinsLink(room),
  ]);
}
