import { choice } from "../lib/choices.js";

const RANKS = "AKQJT98765432?";
// Black and red by turns, so that neighbours differ in a two-colour deck too.
const SUITS = "shcd?";

/** @param {string} a @param {string} b */
const byRank = (a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]);
/** @param {string} a @param {string} b */
const bySuit = (a, b) => SUITS.indexOf(a[1]) - SUITS.indexOf(b[1]);

/** Hole cards in the order that this browser has chosen. @param {string[]} cards */
export function inOrder(cards) {
  const order = choice("order");
  if (order === "dealt") return cards;
  const [first, then] = order === "rank" ? [byRank, bySuit] : [bySuit, byRank];
  return [...cards].sort((a, b) => first(a, b) || then(a, b));
}
