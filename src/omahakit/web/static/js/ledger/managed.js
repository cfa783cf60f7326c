/** @import {Command, Room} from "../page-types.js" */
/** @import {SeatView, View} from "../types.js" */

import { money } from "../lib/amounts.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/words.js";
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
    if (stack === undefined) return t("ledger.has_left", { name });
    return view.hand && !view.hand.over
      ? t("ledger.leaves_in_hand", { name })
      : t("ledger.leaves_with", { name, amount: money(stack, table) });
  };
  return [
    coming > 0 &&
      el("p", { class: "muted" }, t("ledger.chips_coming", { amount: money(coming, table) })),
    can.includes("add_chips") &&
      button(t("ledger.add_chips"), () => openAddChips(room, { player, name }), "primary"),
    order(t("ledger.cancel_top_up"), { type: "cancel_chips" }),
    order(t("ledger.agree_to_deal_for", { name }), { type: "vote_deal", agree: true }),
    ...purchaseButtons(room, can, { player, name }),
    order(t("ledger.sit_out"), { type: "sit_out" }),
    status !== "waiting" &&
      order(owes ? t("ledger.wait_for_big_blind") : t("ledger.sit_back_in"), { type: "sit_in" }),
    owes > 0 &&
      order(t("ledger.post_and_play", { amount: money(owes, table) }), {
        type: "sit_in",
        post: true,
      }),
    can.includes("leave") &&
      tournament &&
      button(t("tourney.leave_tournament"), () => confirmLeaving(room, { player, name })),
    can.includes("leave") &&
      !tournament &&
      button(t("ledger.cash_out"), () =>
        confirmCommand(room, t("ledger.cash_out"), cashOut, { type: "leave", player }),
      ),
  ];
}
