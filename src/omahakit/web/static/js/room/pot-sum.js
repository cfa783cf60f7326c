// The sum behind the Pot button. Every figure in it is the server's.

/** @import {Room} from "../page-types.js" */
/** @import {PotSum} from "../types.js" */
import { money } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @param {PotSum} sum @param {Room} room */
function working({ pot, unposted, call, raise_by, bet, to, allowed }, { view: { table } }) {
  /** @param {string} label @param {number} amount @param {string} [sign] */
  const row = (label, amount, sign = "") =>
    amount > 0 &&
    el(
      "tr",
      { class: sign === "=" ? "total" : undefined },
      el("th", { scope: "row" }, label),
      el("td", {}, `${sign} ${money(amount, table)}`.trim()),
    );
  const raises = to > raise_by;
  const amount = money(allowed, table);
  return [
    raises && el("p", { class: "muted" }, t("room.pot.rule")),
    el(
      "table",
      { class: "sheet pot-sum" },
      row(t("room.pot.pot"), pot),
      row(t("room.pot.unposted"), unposted, "+"),
      row(t("room.pot.call"), call, "+"),
      row(t(raises ? "room.pot.raise_by" : "room.pot.bet_of"), raise_by, "="),
      row(t("room.pot.call"), call, "+"),
      row(t("room.pot.bet"), bet, "+"),
      raises && row(t("room.pot.raise_to"), to, "="),
    ),
    allowed !== to &&
      el(
        "p",
        { class: "effect" },
        t(allowed < to ? "room.pot.short" : "room.pot.least", { amount }),
      ),
  ];
}

/** It follows the betting, and closes once there is no bet to size. @param {Room} room */
export function openPotSum(room) {
  const body = el("div", { "aria-live": "polite" });
  const dialog = openDialog(t("room.pot.title"), body);
  room.watch(body, () => {
    const { you, hand } = room.view;
    if (!you.prompt || !("sizes" in you.prompt)) return dialog.close();
    redraw(body, [hand?.number, hand?.pot, you.prompt], () => {
      const sum = el("div", { class: "stack" });
      api(`tables/${room.id}/pot`).then(
        (found) => fill(sum, ...working(found, room)),
        (error) => fill(sum, el("p", { class: "error" }, apiError(error).message)),
      );
      return [sum];
    });
  });
}
