/** @import {Room} from "../page-types.js" */
import { button } from "../lib/dom.js";
import { confirmCommand } from "../room/forms.js";
import { newTabLink } from "../room/links.js";
import { group } from "../room/menu.js";
import { openWho } from "./joining.js";
import { openAddPlayer, openArrange } from "./seats.js";

/** @param {Room} room */
export const whoWinsLink = (room) =>
  newTabLink("Who wins?", `/who-wins?game=${encodeURIComponent(room.view.table.game)}`);

/** @param {Room} room */
export function confirmMisdeal(room) {
  confirmCommand(room, "Void this hand", "Every bet goes back, and the button stays where it is.", {
    type: "void_hand",
  });
}

/** The menu's group for a ledger; false at an online table. @param {Room} room */
export function ledgerMenu(room) {
  const { you, ledger } = room.view;
  /** @param {string} type @param {string} label @param {(room: Room) => void} open */
  const item = (type, label, open) => you.can.includes(type) && button(label, () => open(room));
  if (!ledger) return false;
  return group("Ledger", [
    item("claim_player", "Who are you?", openWho),
    item("add_player", "Add a player", openAddPlayer),
    item("arrange_seats", "Seats and button", openArrange),
    item("void_hand", "Misdeal", confirmMisdeal),
    whoWinsLink(room),
  ]);
}
