/** @typedef {{currency: string, decimals: number}} Unit */

/** @type {Unit} */
export const CHIPS = { currency: "", decimals: 0 };

/** An amount as it would be typed: no symbol and no separators. @param {number} amount @param {Unit} unit */
export function plain(amount, { decimals }) {
  const value = amount / 10 ** decimals;
  return Number.isInteger(value) ? String(value) : value.toFixed(Math.max(decimals, 2));
}

/** "1,250" or "$12.50". @param {number} amount @param {Unit} unit */
export function money(amount, unit) {
  const digits = plain(Math.abs(amount), unit).replace(/^\d+/, (whole) =>
    whole.replace(/\B(?=(\d{3})+$)/g, ","),
  );
  return `${amount < 0 ? "−" : ""}${unit.currency}${digits}`;
}

/** A win or a loss. @param {number} amount @param {Unit} unit */
export const signed = (amount, unit) => (amount > 0 ? "+" : "") + money(amount, unit);

/** @param {number} hands */
export const handCount = (hands) => `${hands.toLocaleString("en")} hand${hands === 1 ? "" : "s"}`;

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** Like `money`, but "12.35M" where that would be too long. @param {number} amount @param {Unit} unit @param {number} room in characters */
export function shortMoney(amount, unit, room) {
  const text = money(amount, unit);
  if (text.length <= room) return text;
  return `${amount < 0 ? "−" : ""}${unit.currency}${COMPACT.format(Math.abs(amount) / 10 ** unit.decimals)}`;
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
