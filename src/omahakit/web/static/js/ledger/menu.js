/** @import {Room} from "../page-types.js" */
/** @import {View} from "../types.js" */

import { group } from "../lib/dialog.js";
import { button } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { confirmCommand, oneTap } from "../room/forms.js";
import { newTabLink } from "../room/links.js";
import { openChangeWinners } from "./change-winners.js";
import { openWho } from "./joining.js";
import { openAddPlayer, openArrange } from "./seats.js";

/** @param {Room} room */
export const whoWinsLink = (room) =>
  newTabLink(t("ledger.who_wins"), `/who-wins?${room.view.table.who_wins}`);

/** @param {Room} room */
export function confirmMisdeal(room) {
  confirmCommand(
    room,
    t("ledger.void_hand"),
    ({ hand }) =>
      hand && !hand.over ? t("ledger.void_effect", { number: hand.number }) : t("ledger.no_hand"),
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
  return group(t("ledger.menu"), [
    item("claim_player", t("ledger.who_are_you"), openWho),
    item("add_player", t("ledger.add_player"), openAddPlayer),
    item("arrange_seats", t("ledger.seats_and_button"), openArrange),
    item("change_winners", t("ledger.change_winners"), openChangeWinners),
    mayUndoHand(room.view) &&
      button(t("ledger.undo_whole_hand"), () => send({ type: "undo", whole_hand: true })),
    item("void_hand", t("ledger.misdeal"), confirmMisdeal),
    whoWinsLink(room),
  ]);
}
