import { LANGUAGE, number, t } from "./words.js";

/** @typedef {{currency: string, decimals: number}} Unit */

/** @type {Unit} */
export const CHIPS = { currency: "", decimals: 0 };

/** @param {number} amount @param {number} decimals */
const places = (amount, decimals) => (amount % 10 ** decimals ? Math.max(decimals, 2) : 0);

/** An amount as it would be typed: no symbol and no separators. @param {number} amount @param {Unit} unit */
export function plain(amount, { decimals }) {
  return number(amount / 10 ** decimals, places(amount, decimals), { useGrouping: false });
}

/** Such as "¤#" or "# ¤". @type {string | undefined} */
let moneyPattern;

/** @param {number} amount @param {string} figure @param {string} currency */
function withSigns(amount, figure, currency) {
  const sign = amount < 0 ? "−" : "";
  if (!currency) return sign + figure;
  moneyPattern ??= new Intl.NumberFormat(LANGUAGE, {
    style: "currency",
    currency: "EUR",
    minimumFractionDigits: 0,
  })
    .format(1)
    .replace("€", "¤")
    .replace("1", "#");
  const symbol = moneyPattern === "¤#" ? currency : currency.trim();
  return sign + moneyPattern.replace(/[¤#]/g, (part) => (part === "#" ? figure : symbol));
}

/** "1,250" or "$12.50". @param {number} amount @param {Unit} unit */
export function money(amount, { currency, decimals }) {
  const figure = number(Math.abs(amount) / 10 ** decimals, places(amount, decimals));
  return withSigns(amount, figure, currency);
}

/** A win or a loss. @param {number} amount @param {Unit} unit */
export const signed = (amount, unit) => (amount > 0 ? "+" : "") + money(amount, unit);

/** @param {number} count */
export const handCount = (count) => t("site.hand_count", { count });

/** @type {Intl.NumberFormatOptions} */
const COMPACT = { notation: "compact", maximumSignificantDigits: 4, useGrouping: false };

/** Like `money`, but "12.35M" where that would be too long. @param {number} amount @param {Unit} unit @param {number} room in characters */
export function shortMoney(amount, unit, room) {
  const text = money(amount, unit);
  if (text.length <= room) return text;
  return withSigns(
    amount,
    number(Math.abs(amount) / 10 ** unit.decimals, 0, COMPACT),
    unit.currency,
  );
}

/**
 * Read an amount that can mean only one thing. Other spellings give null and are left to the server.
 * @param {string} text @param {Unit} unit
 */
export function readPlain(text, { decimals }) {
  const [, whole, fraction = ""] = /^(\d{1,13})(?:[.,](\d{0,2}))?$/.exec(text.trim()) ?? [];
  if (whole === undefined || fraction.length > decimals) return null;
  return Number(whole + fraction.padEnd(decimals, "0"));
}
