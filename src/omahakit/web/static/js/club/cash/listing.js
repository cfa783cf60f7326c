/** @import {CashListed} from "../../types.js" */
/** @import {Club} from "../frame.js" */

import { t } from "../../lib/words.js";
import { box, day, heading, linkedEntry, listing } from "../parts.js";

/** @param {Club} club @param {string} title @param {CashListed[]} books */
export function cashList(club, title, books) {
  const lines = books.map(({ id, title, date, host }) =>
    linkedEntry(`${club.url}/cash/${id}`, title || t("cash.night"), [
      day(date),
      t("cash.kept_by", { name: host }),
    ]),
  );
  return books.length ? [heading(title), listing(lines)] : [];
}

/** @param {Club} club */
export const openCashNights = (club) =>
  club.part(
    box(),
    (view) => view.cash_nights,
    ({ cash_nights }) => cashList(club, t("cash.under_way"), cash_nights),
  );
