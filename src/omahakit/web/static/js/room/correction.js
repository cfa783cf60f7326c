/** @import {Room} from "../page-types.js" */
/** @import {SeatView, View} from "../types.js" */
import { money, plain, readPlain } from "../lib/amounts.js";
import { el, redraw } from "../lib/dom.js";
import { amountInput, commandDialog } from "./forms.js";
import { seated, seatOf } from "./people.js";

const DEALT_IN = ["playing", "all_in", "folded", "mucked"];

/**
 * The sum that the table will do, said beforehand.
 * @param {View} view @param {SeatView} seat @param {string} typed @param {SeatView | undefined} other
 */
function effect({ table, hand }, seat, typed, other) {
  const waits = !hand?.over && [seat, other].some((each) => each && DEALT_IN.includes(each.status));
  const when = waits ? "after this hand" : "now";
  const wanted = readPlain(typed, table);
  if (wanted === null) return `The difference from ${money(seat.stack, table)} is made up ${when}.`;
  const change = money(Math.abs(wanted - seat.stack), table);
  if (wanted > seat.stack) return `Adds ${change} ${when}${other ? `, from ${other.name}` : ""}.`;
  if (wanted < seat.stack)
    return `Takes off ${change} ${when}${other ? `, for ${other.name}` : ""}.`;
  return waits ? "No change. Any correction that is waiting is withdrawn." : "No change.";
}

/** @param {Room} room @param {SeatView} opened */
export function openCorrection(room, opened) {
  const { player, name } = opened;
  const { table, tournament } = room.view;
  const shows = el("p");
  const stack = amountInput(plain((seatOf(room.view, player) ?? opened).stack, table));
  const against = el("select");
  const result = el("p", { class: "effect", "aria-live": "polite" });
  const other = () => (against.value ? Number(against.value) : null);
  const draw = () => {
    const { view } = room;
    const others = seated(view).filter((each) => each.player !== player);
    const chosen = other();
    // One who is chosen and then leaves stays listed, so that the table refuses and nobody else pays.
    const gone = chosen !== null && !seatOf(view, chosen) && against.selectedOptions[0];
    redraw(against, others.map((each) => each.player).sort(), () => [
      !tournament && new Option("Counts as a buy-in", ""),
      ...others.map((each) => new Option(`Comes from ${each.name}`, String(each.player))),
      gone,
    ]);
    if (chosen !== null) against.value = String(chosen);
    const seat = seatOf(view, player);
    shows.textContent = seat ? `${name} shows ${money(seat.stack, table)}.` : `${name} has left.`;
    const text = seat ? effect(view, seat, stack.value, seatOf(view, other())) : "";
    redraw(result, text, () => [text]);
  };
  commandDialog(
    room,
    `Correct ${name}’s stack`,
    [
      shows,
      el("label", {}, "New stack", stack),
      el("label", {}, "The difference", against),
      result,
      el("p", { class: "muted" }, "Everyone sees this in the log."),
    ],
    "Correct stack",
    () => ({ type: "correct_stack", player, stack: stack.value, against: other() }),
    { draw },
  );
}
