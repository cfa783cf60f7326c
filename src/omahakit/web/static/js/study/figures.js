import { colour } from "../lib/chart.js";
import { el, style } from "../lib/dom.js";

/** Only a certainty reads as 0% or 100%. @param {number} share @param {number} [digits] */
export function percent(share, digits = 1) {
  if (share < 1e-12) return "0%";
  if (share > 1 - 1e-12) return "100%";
  const step = 10 ** -digits;
  if (share * 100 < step / 2) return `<${step}%`;
  if (share * 100 >= 100 - step / 2) return `>${100 - step}%`;
  return `${(share * 100).toFixed(digits)}%`;
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} player */
export function handName(player) {
  return `Hand ${player + 1}`;
}

/** Give an element a player's colour. @template {HTMLElement} E @param {E} element @param {number} player */
export function inColour(element, player) {
  style(element, { "--pen": colour(player) });
  return element;
}

/** A list of names and values, less the empty ones. @param {[string, import("../lib/dom.js").Child][]} entries */
export function facts(entries) {
  const rows = entries.flatMap(([name, value]) =>
    value ? [el("dt", {}, name), el("dd", { class: "sentence" }, value)] : [],
  );
  return el("dl", { class: "facts" }, ...rows);
}
