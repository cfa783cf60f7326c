// Who moves where, as the desk, the phones and the TV say it.

/** @import {MoveView, Place, Report} from "../types.js" */
/** @import {Field} from "./field.js" */
import { el } from "../lib/dom.js";

/** @param {Place} place */
export const seatName = ({ table, seat }) => `Table ${table}, seat ${seat}`;

/** @param {{name: string}} one @param {{name: string}} other */
export const byName = (one, other) => one.name.localeCompare(other.name, "en", { numeric: true });

/** @param {MoveView[]} moves @param {Report} report */
export function whyTheyMove(moves, { tables }) {
  const left = new Set(moves.map(({ origin }) => origin.table));
  const broken = [...left].filter((table) => !tables.some(({ number }) => number === table));
  if (broken.length && tables.length === 1) return "The final table";
  return broken.map((table) => `Table ${table} breaks`).join(". ") || "Seat moves";
}

/** @param {MoveView} move */
export function moveLine({ name, origin, to }) {
  const stays = seatName(origin) === seatName(to);
  const from = origin.table === to.table ? `seat ${origin.seat}` : `table ${origin.table}`;
  return [
    el("bdi", {}, name),
    el("small", {}, stays ? " stays at " : ` from ${from} to `),
    el("b", {}, seatName(to)),
  ];
}

/** Where to sit, for whoever has just come in or come back. @param {Field} field */
export function newcomersSeat({ lobby, report }) {
  const seat = report.standings.find(({ player }) => player === lobby.view.room?.newcomer)?.seat;
  return seat ? seatName(seat) : "";
}
