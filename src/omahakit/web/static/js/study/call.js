// Should I call? The price of a bet against the equity that a call buys.

import { el, fill, find } from "../lib/dom.js";
import { facts, handName, inColour, percent } from "./figures.js";
import { Question } from "./question.js";

/**
 * @typedef {object} Call
 * @property {"call" | "fold" | "close"} verdict
 * @property {number} odds
 * @property {number} needed
 * @property {number} equity
 * @property {number} final_pot
 * @property {number} gain
 * @property {number} error
 * @property {boolean} exact
 */

const body = find("#call .panel-body");
body.setAttribute("role", "status");
let isMultiway = false;
const question = new Question("call", {
  shownIn: [find("#call")],
  answered: show,
  failed({ message }, retrying) {
    find("#call").classList.toggle("stale", retrying);
    fill(body, el("p", { class: "error sentence" }, message));
  },
});

/** @param {{hands: string[]}} race @param {number} player @param {string} pot @param {string} bet */
export function askToCall(race, player, pot, bet) {
  const isPriced = pot.trim() && bet.trim();
  isMultiway = race.hands.length > 2;
  fill(inColour(find("#call small"), player), `as ${handName(player)}`);
  question.ask(isPriced ? { ...race, player, pot, bet } : null);
  if (!isPriced)
    fill(body, el("p", { class: "muted" }, "Give both to see what a call gains or loses."));
}

/** @param {number} amount */
function chips(amount) {
  return amount.toLocaleString("en", { maximumFractionDigits: amount < 10 ? 2 : 1 });
}

/** @param {Call} call */
function show({ verdict, odds, needed, equity, final_pot, gain, error, exact }) {
  const amount = chips(Math.abs(gain)) + (exact ? "" : ` ± ${chips(error)}`);
  const said = {
    call: `Call. It gains ${amount} on average.`,
    fold: `Fold. A call loses ${amount} on average.`,
    close: "It is too close to say: a call about breaks even.",
  };
  fill(
    body,
    el("p", { class: `lead verdict-${verdict}` }, said[verdict]),
    facts([
      ["Price", `${Number(odds.toFixed(2))} to 1, which needs ${percent(needed)}`],
      ["Equity", `${percent(equity)} of a final pot of ${chips(final_pot)}`],
    ]),
    el(
      "p",
      { class: "muted" },
      isMultiway
        ? "Every other hand has put in the bet, and nobody bets again."
        : "This counts no more betting.",
    ),
  );
}
