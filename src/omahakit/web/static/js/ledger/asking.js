// What a ledger is asking, in words and figures that everyone sees.

import { shrinkToFit } from "../felt/fit.js";
import { isEmptyWalk } from "../felt/wins.js";
/** @import {ActPrompt, StartPrompt, View, WinView} from "../types.js" */
import { money } from "../lib/amounts.js";
import { el, redraw } from "../lib/dom.js";

/** @param {View} view @param {number} seat */
export const nameAt = (view, seat) => view.seats[seat]?.name ?? `Seat ${seat + 1}`;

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
export function payout(view, wins, name = "Payout") {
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
      el("b", {}, isEmptyWalk(win) ? "wins, uncontested" : money(win.amount, view.table)),
    );
  /** @param {string} label @param {WinView[]} shares */
  const row = (label, shares) =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, ...shares.map(share)));
  return el(
    "table",
    { "aria-label": name },
    el("tbody", {}, ...[...parts].map(([label, shares]) => row(label, shares))),
    wins.length > totals.size && el("tfoot", {}, row("In all", [...totals.values()])),
  );
}
