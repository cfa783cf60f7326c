// What a player should know of their seat, just above the dock. The felt gives up the room.

/** @import {Room} from "../page-types.js" */
import { money } from "../lib/amounts.js";
import { button, el, find, redraw } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";
import { nameOf } from "./people.js";

/** @param {Room} room */
export function drawNotices(room) {
  const { view, ofTournament } = room;
  const { you, ledger, table, tournament } = view;
  const own = you.can.includes("cancel_chips");
  const ordered = (ledger?.managed ?? [])
    .filter(({ player, can }) => player !== you.player && can.includes("cancel_chips"))
    .map(({ player, chips_coming }) => ({ player, chips_coming }));
  const wait = tournament?.rebuy_until
    ? you.can.includes("rebuy")
      ? "room.rebuy_to_stay"
      : "room.waiting_for_rebuy"
    : "";
  /** @param {number} [player] */
  const cancel = (player) => {
    const each = button(t("room.cancel_top_up"), () => room.send({ type: "cancel_chips", player }));
    if (player) each.ariaLabel = t("room.cancel_top_up_for", { name: nameOf(view, player) });
    return each;
  };
  redraw(find("#seat-notices"), [you.notices, own, ordered, wait], () => [
    you.notices.length > 0 && el("p", {}, el("span", {}, you.notices.join(" ")), own && cancel()),
    ...ordered.map(({ player, chips_coming }) => {
      const name = nameOf(view, player);
      const text = t("room.gets_chips", { name, amount: money(chips_coming, table) });
      return el("p", {}, el("span", {}, text), cancel(player));
    }),
    wait &&
      ofTournament &&
      el("p", {}, el("span", {}, ...rich(wait, { time: ofTournament.rebuyLeft() }))),
  ]);
}
