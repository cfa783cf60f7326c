/** @import {Command, Room} from "../page-types.js" */
/** @import {SeatView} from "../types.js" */
import { money } from "../lib/amounts.js";
import { closeDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { confirmCommand } from "../room/forms.js";
import { openAddChips } from "../room/seating.js";
import { confirmLeaving, purchaseButtons } from "../tournament/actions.js";

/** What a ledger's host may do in a player's place. @param {Room} room @param {SeatView} seat */
export function managedButtons(room, { player, name, status }) {
  const { ledger, table, tournament } = room.view;
  const managed = ledger?.managed.find((each) => each.player === player);
  if (!managed) return [];
  const { can, owes, buy_in, chips_coming: coming } = managed;
  /** @param {string} label @param {Command & {type: "sit_out" | "sit_in"}} command */
  const order = (label, command) =>
    can.includes(command.type) &&
    button(label, () => {
      closeDialog();
      room.send({ ...command, player });
    });
  return [
    coming > 0 &&
      el("p", { class: "muted" }, `${money(coming, table)} will arrive after this hand.`),
    can.includes("add_chips") &&
      button("Add chips", () => openAddChips(room, { player, name, buy_in }), "primary"),
    ...purchaseButtons(room, can, { player, name }),
    order("Sit out", { type: "sit_out" }),
    status !== "waiting" && order(owes ? "Wait for big blind" : "Sit back in", { type: "sit_in" }),
    owes > 0 && order(`Post ${money(owes, table)} and play`, { type: "sit_in", post: true }),
    can.includes("leave") &&
      tournament &&
      button("Leave the tournament", () => confirmLeaving(room, { player, name })),
    can.includes("leave") &&
      !tournament &&
      button("Cash out", () =>
        confirmCommand(room, "Cash out", `${name} leaves, and their stack goes on the sheet.`, {
          type: "leave",
          player,
        }),
      ),
  ];
}
