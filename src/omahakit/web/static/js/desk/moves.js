// Who moves where, as the desk, the phones and the TV say it.

/** @import {MoveView, Place, Report} from "../types.js" */
/** @import {Field} from "./field.js" */
import { el } from "../lib/dom.js";
import { LANGUAGE, t } from "../lib/words.js";

/** @param {Place} place */
export const seatName = ({ table, seat }) => t("desk.seat_name", { table, seat });

/** @param {{name: string}} one @param {{name: string}} other */
export const byName = (one, other) =>
  one.name.localeCompare(other.name, LANGUAGE, { numeric: true });

/** @param {MoveView[]} moves @param {Report} report */
export function whyTheyMove(moves, { tables }) {
  const left = new Set(moves.map(({ origin }) => origin.table));
  const broken = [...left].filter((table) => !tables.some(({ number }) => number === table));
  if (broken.length && tables.length === 1) return t("desk.final_table");
  return (
    broken.map((table) => t("desk.table_breaks", { table })).join(". ") || t("desk.seat_moves")
  );
}

/** @param {MoveView} move */
export function moveLine({ name, origin, to }) {
  const stays = seatName(origin) === seatName(to);
  const moves = origin.table === to.table ? "desk.moves_from_seat" : "desk.moves_from_table";
  // Always three elements, since the TV has a column for each.
  const between = t(stays ? "desk.stays" : moves, { ...origin, name: "", to: "" });
  return [el("bdi", {}, name), el("small", {}, between), el("b", {}, seatName(to))];
}

/** Where to sit, for whoever has just come in or come back. @param {Field} field */
export function newcomersSeat({ lobby, report }) {
  const seat = report.standings.find(({ player }) => player === lobby.view.room?.newcomer)?.seat;
  return seat ? seatName(seat) : "";
}
