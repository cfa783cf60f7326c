// Should I call? The price of a bet against the equity that a call buys.

import { el, fill, find } from "../lib/dom.js";
import { number, t } from "../lib/words.js";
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
  fill(inColour(find("#call small"), player), t("study.call.as", { hand: handName(player) }));
  question.ask(isPriced ? { ...race, player, pot, bet } : null);
  if (!isPriced) fill(body, el("p", { class: "muted" }, t("study.call.needs")));
}

/** @param {number} amount */
function chips(amount) {
  return number(amount, undefined, { maximumFractionDigits: amount < 10 ? 2 : 1 });
}

/** @param {Call} call */
function show({ verdict, odds, needed, equity, final_pot, gain, error, exact }) {
  const amount = chips(Math.abs(gain)) + (exact ? "" : ` ± ${chips(error)}`);
  const said = {
    call: t("study.call.call", { amount }),
    fold: t("study.call.fold", { amount }),
    close: t("study.call.close"),
  };
  fill(
    body,
    el("p", { class: `lead verdict-${verdict}` }, said[verdict]),
    facts([
      [
        t("study.call.price"),
        t("study.call.odds", { odds: Number(odds.toFixed(2)), share: percent(needed) }),
      ],
      [
        t("study.equity"),
        t("study.call.equity", { share: percent(equity), pot: chips(final_pot) }),
      ],
    ]),
    el("p", { class: "muted" }, isMultiway ? t("study.call.multiway") : t("study.call.heads_up")),
  );
}
