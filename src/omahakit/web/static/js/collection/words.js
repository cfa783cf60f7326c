// The hand database's filters, figures and amounts in words.

import { el } from "../lib/dom.js";
import { date, number, percent, t } from "../lib/words.js";

/** @param {string} names with spaces between @param {(name: string) => string} word */
const named = (names, word) =>
  Object.fromEntries(names.split(" ").map((name) => [name, word(name)]));

/** Each figure's name. */
export const FIGURES = named(
  "vpip preflop_raise three_bet fold_to_three_bet four_bet steal fold_to_steal saw_flop cbet fold_to_cbet check_raise aggression went_to_showdown won_showdown won_when_saw_flop scoop quartered",
  (name) => t(`figures.name.${name}`),
);

/** @type {Record<string, string>} */
export const FILTERS = {
  player: t("figures.filter.player"),
  opponent: t("figures.filter.opponent"),
  since: t("figures.filter.since"),
  until: t("figures.filter.until"),
  month: t("figures.filter.month"),
  site: t("figures.filter.site"),
  game: t("figures.filter.game"),
  limit: t("figures.filter.limit"),
  stakes: t("figures.filter.stakes"),
  currency: t("figures.filter.currency"),
  tournament: t("figures.filter.tournament"),
  seats: t("figures.filter.seats"),
  players: t("figures.filter.players"),
  position: t("figures.filter.position"),
  stack: t("figures.filter.stack"),
  pot: t("figures.filter.pot"),
  in_position: t("figures.filter.in_position"),
  multiway: t("figures.filter.multiway"),
  street: t("figures.filter.street"),
  showdown: t("figures.filter.showdown"),
  all_in: t("figures.filter.all_in"),
  result: t("figures.filter.result"),
  hole: t("figures.filter.hole"),
  kind: t("figures.filter.kind"),
  suits: t("figures.filter.suits"),
  could: t("figures.filter.could"),
  did: t("figures.filter.did"),
  did_not: t("figures.filter.did_not"),
  tag: t("figures.filter.tag"),
  note: t("figures.filter.note"),
};

/** The filters that take yes or no. @type {Record<string, Record<string, string>>} */
export const EITHER = {
  tournament: { no: t("figures.cash_games"), yes: t("figures.tournaments") },
  in_position: { yes: t("figures.in_position"), no: t("figures.out_of_position") },
  multiway: { no: t("figures.heads_up"), yes: t("figures.multiway") },
  showdown: { yes: t("figures.with_showdown"), no: t("figures.without_showdown") },
  all_in: { yes: t("figures.filter.all_in"), no: t("figures.not_all_in") },
};

/** @type {Record<string, string>} */
const LIMITS = {
  pot: t("figures.limit.pot"),
  fixed: t("figures.limit.fixed"),
  no: t("figures.limit.no"),
  mixed: t("figures.limit.mixed"),
};
/** @type {Record<string, Record<string, string>>} */
const VALUES = {
  ...EITHER,
  could: FIGURES,
  did: FIGURES,
  did_not: FIGURES,
  limit: LIMITS,
  pot: named("walk limped raised 3-bet 4-bet bomb", (name) => t(`figures.pot.${name}`)),
  street: named("preflop flop turn river showdown", (name) => t(`figures.street.${name}`)),
  result: named("won lost even", (name) => t(`figures.result.${name}`)),
  kind: {
    ...named(
      "trips aces ace-deuce ace-three kings two-pair high-pair low-pair broadway rundown ace-high",
      (name) => t(`figures.kind.${name}`),
    ),
    other: t("figures.kind.rest"),
    unknown: t("figures.unknown"),
  },
  suits: {
    ...named("double-suited single-suited rainbow", (name) => t(`figures.suits.${name}`)),
    unknown: t("figures.unknown"),
  },
  month: { unknown: t("figures.no_month") },
  stakes: { tournament: t("figures.tournament_stakes") },
  currency: {
    chips: t("figures.chips"),
    "tournament chips": t("figures.tournament_chips"),
    cash: t("figures.cash"),
  },
};

/** The language's decimal mark. */
const POINT = number(1.5).slice(1, -1);

/** @param {string} name of a filter @param {string} value @param {Record<string, string>} [titles] of the games */
export function valueWord(name, value, titles = {}) {
  const words = (name === "game" ? titles : VALUES[name]) ?? {};
  if (Object.hasOwn(words, value)) return words[value];
  return name === "stakes" ? value.replaceAll(".", POINT) : value;
}

/** @param {number | null} share */
export const shareOf = (share) => (share === null ? "–" : percent(share));

/** Amounts come as text and stay text, so that they are exact. @param {string} amount */
export function unsigned(amount) {
  const [whole, fraction] = amount.replace("-", "").split(".");
  return number(BigInt(whole)) + (fraction ? POINT + fraction : "");
}

/** @param {string} amount */
export const signed = (amount) =>
  (Number(amount) > 0 ? "+" : Number(amount) < 0 ? "−" : "") + unsigned(amount);

/** A win or a loss, in its colour. @param {string} amount @param {string} [unit] */
export function result(amount, unit) {
  const kind = Number(amount) > 0 ? "up" : Number(amount) < 0 ? "down" : undefined;
  return el("span", { class: kind }, signed(amount), unit && el("small", {}, ` ${unit}`));
}

/** @type {Intl.NumberFormatOptions} */
const COMPACT = { notation: "compact", maximumSignificantDigits: 4 };

/** For a chart's axis. @param {number} amount */
export const tick = (amount) => number(amount, undefined, COMPACT).replace("-", "−");

/** In UTC, as the filters are. @param {string} time */
export const handTime = (time) =>
  date(time, { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });

/** @param {string} site */
export const siteName = (site) => site || t("figures.unnamed_site");
