// What a player should know of their seat, just above the dock. The felt gives up the room.

/** @import {Room} from "../page-types.js" */
import { money } from "../lib/amounts.js";
import { button, el, find, redraw } from "../lib/dom.js";
import { rebuyLeft } from "../tournament/clock.js";
import { nameOf } from "./people.js";

/** @param {Room} room */
export function drawNotices(room) {
  const { view } = room;
  const { you, ledger, table, tournament } = view;
  const own = you.can.includes("cancel_chips");
  const ordered = (ledger?.managed ?? [])
    .filter(({ player, can }) => player !== you.player && can.includes("cancel_chips"))
    .map(({ player, chips_coming }) => ({ player, chips_coming }));
  const wait = tournament?.rebuy_until
    ? you.can.includes("rebuy")
      ? "Rebuy to stay in:"
      : "Waiting for a rebuy:"
    : "";
  /** @param {number} [player] */
  const cancel = (player) => {
    const each = button("Cancel top-up", () => room.send({ type: "cancel_chips", player }));
    if (player) each.ariaLabel = `Cancel top-up for ${nameOf(view, player)}`;
    return each;
  };
  redraw(find("#seat-notices"), [you.notices, own, ordered, wait], () => [
    you.notices.length > 0 && el("p", {}, el("span", {}, you.notices.join(" ")), own && cancel()),
    ...ordered.map(({ player, chips_coming }) => {
      const name = nameOf(view, player);
      const text = `${name} gets ${money(chips_coming, table)} after this hand.`;
      return el("p", {}, el("span", {}, text), cancel(player));
    }),
    wait && el("p", {}, el("span", {}, wait, " ", rebuyLeft())),
  ]);
}
