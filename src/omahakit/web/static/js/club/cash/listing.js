/** @import {CashListed} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { box, day, heading, linkedEntry, listing } from "../parts.js";

/** @param {Club} club @param {string} title @param {CashListed[]} books */
export function cashList(club, title, books) {
  const lines = books.map(({ id, title, date, host }) =>
    linkedEntry(`${club.url}/cash/${id}`, title || "Cash night", [day(date), `Kept by ${host}`]),
  );
  return books.length ? [heading(title), listing(lines)] : [];
}

/** @param {Club} club */
export const openCashNights = (club) =>
  club.part(
    box(),
    (view) => view.cash_nights,
    ({ cash_nights }) => cashList(club, "Cash nights under way", cash_nights),
  );
