/** @import {Command, Room} from "../page-types.js" */
/** @import {SeatView, View} from "../types.js" */
import { money } from "../lib/amounts.js";
import { button, el } from "../lib/dom.js";
import { confirmCommand, oneTap } from "../room/forms.js";
import { managedOf, seatOf } from "../room/people.js";
import { openAddChips } from "../room/seating.js";
import { confirmLeaving, purchaseButtons } from "../tournament/actions.js";

/** What a ledger's host may do in a player's place. @param {Room} room @param {SeatView} seat */
export function managedButtons(room, { player, name, status }) {
  const { table, tournament } = room.view;
  const managed = managedOf(room.view, player);
  if (!managed) return [];
  const { can, owes, chips_coming: coming } = managed;
  const send = oneTap(room);
  /** @param {string} label @param {Command & {type: "sit_out" | "sit_in" | "cancel_chips" | "vote_deal"}} command */
  const order = (label, command) =>
    can.includes(command.type) && button(label, () => send({ ...command, player }));
  /** @param {View} view */
  const cashOut = (view) => {
    const stack = seatOf(view, player)?.stack;
    if (stack === undefined) return `${name} has left.`;
    return view.hand && !view.hand.over
      ? `${name} leaves, and their stack goes on the sheet.`
      : `${name} leaves with ${money(stack, table)}, which goes on the sheet.`;
  };
  return [
    coming > 0 &&
      el("p", { class: "muted" }, `${money(coming, table)} will arrive after this hand.`),
    can.includes("add_chips") &&
      button("Add chips", () => openAddChips(room, { player, name }), "primary"),
    order("Cancel top-up", { type: "cancel_chips" }),
    order(`Agree to the deal for ${name}`, { type: "vote_deal", agree: true }),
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
        confirmCommand(room, "Cash out", cashOut, { type: "leave", player }),
      ),
  ];
}
