// What a ledger is asking, in words and figures that everyone sees.

/** @import {ActPrompt, StartPrompt, View, WinView} from "../types.js" */
import { money } from "../lib/amounts.js";
import { el } from "../lib/dom.js";

/** @param {View} view @param {number} seat */
export const nameAt = (view, seat) => view.seats[seat]?.name ?? `Seat ${seat + 1}`;

/** @param {View} view @param {number} player */
export const nameOf = (view, player) =>
  view.seats.find((seat) => seat?.player === player)?.name ?? "";

/** @param {View} view @param {ActPrompt} prompt */
function prices({ table }, { call, min_raise_to: least, max_raise_to: most, verb }) {
  const price = call ? `${money(call, table)} to call` : "Free to check";
  if (least === null || most === null) return `${price} · no raise`;
  const range = [...new Set([least, most])].map((to) => money(to, table)).join(" – ");
  return `${price} · ${verb === "bet" ? "bet" : "raise to"} ${range}`;
}

/** @param {View} view @param {StartPrompt} prompt */
function posts(view, prompt) {
  const dealer = view.seats[prompt.button];
  return [
    dealer ? `Button ${dealer.name}` : "Dead button",
    ...prompt.posts.map(
      ({ seat, amount }) => `${nameAt(view, seat)} posts ${money(amount, view.table)}`,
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
      const other = you.prompt ? `Acting for ${name}` : `${name} to act`;
      return [turn[0] === you.seat ? `Your turn, ${name}` : other, prices(view, asking)];
    }
    case "start_hand":
      return [
        `Next: hand ${asking.number}${asking.bomb_pot ? ", a bomb pot" : ""}`,
        posts(view, asking),
      ];
    case "winners":
      return [asking.question, `${asking.label} · ${money(asking.amount, table)}`];
    case "pay":
      return ["Is this payout right?", "No chips move until it is paid"];
    case "run_it_twice":
      return ["Run it twice?", "Everyone in the hand must agree"];
    case "deal":
      return ["End with this deal?", "Everyone still in must agree"];
    default:
      return [view.status, ""];
  }
}

/** Each pot and half with its shares, and then what each winner takes in all. @param {View} view @param {WinView[]} wins */
export function payout(view, wins) {
  /** @type {Map<string, WinView[]>} */
  const parts = new Map();
  /** @type {Map<number, number>} */
  const totals = new Map();
  for (const win of wins) {
    parts.set(win.label, [...(parts.get(win.label) ?? []), win]);
    totals.set(win.seat, (totals.get(win.seat) ?? 0) + win.amount);
  }
  /** @param {string} label @param {{seat: number, amount: number}[]} shares */
  const row = (label, shares) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      el(
        "td",
        {},
        ...shares.map(({ seat, amount }) =>
          el(
            "p",
            {},
            el("bdi", {}, nameAt(view, seat)),
            " ",
            el("b", {}, money(amount, view.table)),
          ),
        ),
      ),
    );
  const sums = [...totals].map(([seat, amount]) => ({ seat, amount }));
  return el(
    "table",
    { "aria-label": "Payout" },
    el("tbody", {}, ...[...parts].map(([label, shares]) => row(label, shares))),
    wins.length > totals.size && el("tfoot", {}, row("In all", sums)),
  );
}
