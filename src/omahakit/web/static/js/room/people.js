// Reading a view's people.

/** @import {View} from "../types.js" */

/** @param {View} view */
export const seated = (view) => view.seats.filter((seat) => seat !== null);

/** @param {View} view @param {number | null} player */
export const seatOf = (view, player) => seated(view).find((seat) => seat.player === player);

/** The name of anyone who has played, whether or not they have left. @param {View} view @param {number} player */
export const nameOf = (view, player) => view.sheet.find((row) => row.player === player)?.name ?? "";

/** What a ledger's host may do for a player. @param {View} view @param {number} player */
export const managedOf = (view, player) =>
  view.ledger?.managed.find((each) => each.player === player);
