// The hand database's filters, figures and amounts in words.

import { el } from "../lib/dom.js";

/** Each figure's name, and what its chances are. @type {Record<string, [string, string]>} */
export const FIGURES = {
  vpip: ["VPIP", "Called or raised before the flop, out of the hands with a decision there."],
  preflop_raise: ["Preflop raise", "Raised before the flop, out of the same hands."],
  three_bet: ["3-bet", "Raised when facing exactly one raise before the flop."],
  fold_to_three_bet: ["Fold to 3-bet", "Made the first raise, and folded to the second."],
  four_bet: ["4-bet", "Raised when facing exactly two raises before the flop."],
  steal: ["Steal", "Raised first in from the cutoff, the button or the small blind."],
  fold_to_steal: ["Fold to steal", "Folded a blind to a steal that nobody had called."],
  saw_flop: ["Saw the flop", "Out of the hands dealt in."],
  cbet: ["Continuation bet", "Made the flop’s first bet, as the last raiser before it."],
  fold_to_cbet: ["Fold to continuation bet", "Folded to that bet before anyone raised it."],
  check_raise: ["Check-raise", "Raised after checking, from the flop on."],
  aggression: ["Aggression", "Bets and raises, out of all moves but checks from the flop on."],
  went_to_showdown: ["Went to showdown", "Out of the flops seen."],
  won_showdown: ["Won at showdown", "Won any part of a contested pot, out of the showdowns."],
  won_when_saw_flop: ["Won when saw flop", "Won with or without a showdown."],
  scoop: ["Scooped", "Won every pot whole, out of showdowns in hi-lo or on several boards."],
  quartered: ["Quartered", "Won a quarter of the main pot or less, out of hi-lo showdowns."],
};

/** @type {Record<string, string>} */
export const FILTERS = {
  player: "Player",
  opponent: "Opponent",
  since: "From",
  until: "To",
  month: "Month",
  site: "Site",
  game: "Game",
  limit: "Betting",
  stakes: "Stakes",
  currency: "Currency",
  tournament: "Cash or tournament",
  seats: "Table size",
  players: "Players dealt in",
  position: "Position",
  stack: "Stack in big blinds",
  pot: "Kind of pot",
  in_position: "Position on the flop",
  multiway: "Players on the flop",
  street: "Still in at",
  all_in: "All-in",
  result: "Result",
  hole: "Hole cards",
  kind: "Starting hand",
  suits: "Suits",
  could: "Had the chance",
  did: "Did",
  did_not: "Did not",
  tag: "Tag",
  note: "Note holds",
};

/** The filters that take yes or no. @type {Record<string, Record<string, string>>} */
export const EITHER = {
  tournament: { no: "Cash games", yes: "Tournaments" },
  in_position: { yes: "In position", no: "Out of position" },
  multiway: { no: "Heads-up", yes: "Multiway" },
  all_in: { yes: "All-in", no: "Not all-in" },
};

/** @type {Record<string, string>} */
const LIMITS = { pot: "Pot-limit", fixed: "Fixed-limit", no: "No-limit", mixed: "Mixed" };
const OUR_WORDS = ["pot", "street", "result", "kind", "suits"];

/** @param {string} name of a filter @param {string} value @param {Record<string, string>} [titles] of the games */
export function valueWord(name, value, titles = {}) {
  if (["could", "did", "did_not"].includes(name)) return FIGURES[value]?.[0] ?? value;
  if (OUR_WORDS.includes(name)) return value.charAt(0).toUpperCase() + value.slice(1);
  const words = { game: titles, limit: LIMITS }[name] ?? EITHER[name] ?? {};
  return Object.hasOwn(words, value) ? words[value] : value;
}

/** @param {number} number */
export const count = (number) => number.toLocaleString("en");
/** @param {number | null} share */
export const percent = (share) => (share === null ? "–" : `${Math.round(100 * share)}%`);

/** Amounts come as text and stay text, so that they are exact. @param {string} amount */
export function unsigned(amount) {
  const [whole, fraction] = amount.replace("-", "").split(".");
  return BigInt(whole).toLocaleString("en") + (fraction ? `.${fraction}` : "");
}

/** @param {string} amount */
export const signed = (amount) =>
  (Number(amount) > 0 ? "+" : Number(amount) < 0 ? "−" : "") + unsigned(amount);

/** A win or a loss, in its colour. @param {string} amount @param {string} [unit] */
export function result(amount, unit) {
  const kind = Number(amount) > 0 ? "up" : Number(amount) < 0 ? "down" : undefined;
  return el("span", { class: kind }, signed(amount), unit && el("small", {}, ` ${unit}`));
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** For a chart's axis. @param {number} amount */
export const tick = (amount) => COMPACT.format(amount).replace("-", "−");

/** In UTC, as the filters are. @param {string} time */
export const handTime = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });

/** @param {string} site */
export const siteName = (site) => site || "Unnamed site";
