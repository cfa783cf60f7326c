/** @import {Room} from "../page-types.js" */
/** @import {SeatView, View} from "../types.js" */
import { money, plain, readPlain } from "../lib/amounts.js";
import { el, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { amountInput, commandDialog } from "./forms.js";
import { seated, seatOf } from "./people.js";

const DEALT_IN = ["playing", "all_in", "folded", "mucked"];

/**
 * The sum that the table will do, said beforehand.
 * @param {View} view @param {SeatView} seat @param {string} typed @param {SeatView | undefined} other
 */
function effect({ table, hand }, seat, typed, other) {
  const waits = !hand?.over && [seat, other].some((each) => each && DEALT_IN.includes(each.status));
  const when = waits ? "later" : "now";
  const wanted = readPlain(typed, table);
  if (wanted === null)
    return t(`room.correct.made_up.${when}`, { amount: money(seat.stack, table) });
  const change = { amount: money(Math.abs(wanted - seat.stack), table), name: other?.name ?? "" };
  if (wanted > seat.stack)
    return t(other ? `room.correct.adds_from.${when}` : `room.correct.adds.${when}`, change);
  if (wanted < seat.stack)
    return t(other ? `room.correct.takes_for.${when}` : `room.correct.takes.${when}`, change);
  return waits ? t("room.correct.withdrawn") : t("room.correct.no_change");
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
      !tournament && new Option(t("room.correct.as_buy_in"), ""),
      ...others.map(
        (each) =>
          new Option(t("room.correct.comes_from", { name: each.name }), String(each.player)),
      ),
      gone,
    ]);
    if (chosen !== null) against.value = String(chosen);
    const seat = seatOf(view, player);
    shows.textContent = seat
      ? t("room.correct.shows", { name, amount: money(seat.stack, table) })
      : t("room.has_left", { name });
    const text = seat ? effect(view, seat, stack.value, seatOf(view, other())) : "";
    redraw(result, text, () => [text]);
  };
  commandDialog(
    room,
    t("room.correct.title", { name }),
    [
      shows,
      el("label", {}, t("room.correct.new_stack"), stack),
      el("label", {}, t("room.correct.difference"), against),
      result,
      el("p", { class: "muted" }, t("room.correct.logged")),
    ],
    t("room.correct.verb"),
    () => ({ type: "correct_stack", player, stack: stack.value, against: other() }),
    { draw },
  );
}
