// What a ledger is asking, in words and figures that everyone sees.

/** @import {ActPrompt, StartPrompt, View, WinView} from "../types.js" */

import { shrinkToFit } from "../felt/fit.js";
import { isEmptyWalk } from "../felt/wins.js";
import { money } from "../lib/amounts.js";
import { el, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @param {View} view @param {number} seat */
export const nameAt = (view, seat) =>
  view.seats[seat]?.name ?? t("ledger.seat", { number: seat + 1 });

/** @param {View} view @param {ActPrompt} prompt */
function prices({ table }, { call, min_raise_to: least, max_raise_to: most, verb }) {
  const price = call
    ? t("ledger.to_call", { amount: money(call, table) })
    : t("ledger.free_to_check");
  if (least === null || most === null) return `${price} · ${t("ledger.no_raise")}`;
  const range = [...new Set([least, most])].map((to) => money(to, table)).join(" – ");
  return `${price} · ${t(verb === "bet" ? "ledger.bet_range" : "ledger.raise_range", { range })}`;
}

/** @param {View} view @param {StartPrompt} prompt */
function posts(view, prompt) {
  // After an undo, an empty seat may be that of someone who comes back.
  const comingBack = view.ledger?.keeps ?? [];
  const isDead = !view.seats[prompt.button] && !comingBack.length;
  return [
    ...comingBack,
    isDead ? t("ledger.dead_button") : t("ledger.button_on", { name: nameAt(view, prompt.button) }),
    ...prompt.posts.map(({ seat, amount }) =>
      t("ledger.posts", { name: nameAt(view, seat), amount: money(amount, view.table) }),
    ),
  ].join(" · ");
}

/** A heading and its detail. @param {View} view @returns {[string, string]} */
export function question(view) {
  const { you, table, turn } = view;
  const asking = view.ledger?.asking;
  switch (asking?.type) {
    case "act": {
      const name = nameAt(view, turn[0]);
      const other = you.prompt ? t("ledger.acting_for", { name }) : t("ledger.to_act", { name });
      return [turn[0] === you.seat ? t("ledger.your_turn", { name }) : other, prices(view, asking)];
    }
    case "start_hand":
      return [
        t(asking.bomb_pot ? "ledger.next_bomb_pot" : "ledger.next_hand", { number: asking.number }),
        posts(view, asking),
      ];
    case "winners":
      return [asking.question, `${asking.label} · ${money(asking.amount, table)}`];
    case "pay":
      return [t("ledger.check_payout"), t("ledger.until_paid")];
    case "run_it_twice":
      return [t("ledger.run_it_twice"), t("ledger.all_in_hand_agree")];
    case "deal":
      return [t("ledger.end_with_deal"), t("ledger.all_left_agree")];
    default:
      return [view.status, ""];
  }
}

/** Nothing is cut: a long detail wraps, and the whole shrinks to its room. @param {Element} room @param {string} heading @param {string} detail */
export function drawQuestion(room, heading, detail) {
  if (!room.firstElementChild) shrinkToFit(room.appendChild(el("span")));
  redraw(/** @type {Element} */ (room.firstElementChild), [heading, detail], () => [
    el("b", {}, heading),
    " ",
    el("span", {}, detail),
  ]);
}

/** Each pot and half with its shares, and then what each winner takes in all. @param {View} view @param {WinView[]} wins */
export function payout(view, wins, name = t("ledger.payout")) {
  /** @type {Map<string, WinView[]>} */
  const parts = new Map();
  // By name, since a seat may have changed hands after the payout.
  /** @type {Map<string, WinView>} */
  const totals = new Map();
  for (const win of wins) {
    parts.set(win.label, [...(parts.get(win.label) ?? []), win]);
    totals.set(win.name, { ...win, amount: (totals.get(win.name)?.amount ?? 0) + win.amount });
  }
  /** @param {WinView} win */
  const share = (win) =>
    el(
      "p",
      {},
      el("bdi", {}, win.name),
      " ",
      el("b", {}, isEmptyWalk(win) ? t("ledger.uncontested") : money(win.amount, view.table)),
    );
  /** @param {string} label @param {WinView[]} shares */
  const row = (label, shares) =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, ...shares.map(share)));
  return el(
    "table",
    { "aria-label": name },
    el("tbody", {}, ...[...parts].map(([label, shares]) => row(label, shares))),
    wins.length > totals.size && el("tfoot", {}, row(t("ledger.in_all"), [...totals.values()])),
  );
}
