// Actions in words and colours, and what a hand does with them.

import { inlineCards } from "../lib/cards.js";
import { el, style } from "../lib/dom.js";
import { list, number, percent as plainPercent, t } from "../lib/words.js";
import { percent } from "../study/figures.js";

/**
 * @typedef {object} Action
 * @property {string} step
 * @property {"fold" | "check" | "call" | "bet" | "raise" | "card"} kind
 * @property {string} chips
 * @property {number | null} size as a share of the pot
 * @property {boolean} all_in
 * @property {number} [player] who took it, in a trail
 *
 * @typedef {object} Point
 * @property {string[]} board
 * @property {string} pot
 * @property {string[]} stacks
 * @property {Action[]} trail
 * @property {number | null} player
 * @property {Action[]} actions
 * @property {number | null} folded
 * @property {boolean} over
 */

export const PLAYERS = [t("solving.first"), t("solving.second")];

/** @param {Action} action */
export function label({ kind, chips, step }) {
  return kind === "card" ? step : t(`solving.action.${kind}`, { chips });
}

/** @param {Action} action */
export function sizeOf({ size, all_in: isAllIn }) {
  if (isAllIn) return t("solving.size.all_in");
  if (size === null) return "";
  return size === 1
    ? t("solving.size.pot")
    : t("solving.size.share", { share: plainPercent(size, 0, { useGrouping: false }) });
}

/** Bets go from yellow to red as they grow. @template {HTMLElement} E @param {E} element @param {Action[]} actions @param {number} at */
export function tinted(element, actions, at) {
  const sized = actions.filter(({ size }) => size !== null);
  const larger = sized.length - 1 - sized.indexOf(actions[at]);
  const bet = `hsl(${6 + (42 * larger) / Math.max(sized.length - 1, 1)} 92% 68%)`;
  const passive = actions[at].kind === "fold" ? "#8fb4e8" : "#5fd0a0";
  style(element, { "--tint": actions[at].size === null ? passive : bet });
  return element;
}

/** @param {Action[]} actions @param {number[]} frequencies */
export function bar(actions, frequencies) {
  const said = actions.map((action, at) =>
    t("solving.frequency", { action: label(action), share: percent(frequencies[at], 0) }),
  );
  const parts = frequencies.map((share, at) => {
    const part = el("span", {}, share >= 0.14 && String(Math.round(share * 100)));
    style(part, { width: `${share * 100}%` });
    return tinted(part, actions, at);
  });
  const words = list(said, "comma");
  return el("span", { class: "mix", role: "img", "aria-label": words, title: words }, ...parts);
}

let digits = 2;

/** Whole cents would hide a costly mistake in a pot of a few. @param {number} pot */
export function fitDigitsTo(pot) {
  digits = Math.max(2, 3 - Math.floor(Math.log10(1.0001 * pot)));
}

/** @param {number} value */
export function chips(value) {
  return (value <= -0.5 * 10 ** -digits ? "−" : "") + number(Math.abs(value), digits);
}

/**
 * One hand's frequency and value for each action.
 * @param {Action[]} actions @param {{frequencies: number[], values: (number | null)[]}} hand @param {number} [taken]
 */
export function worthTable(actions, { frequencies, values }, taken) {
  const best = Math.max(...values.map((value) => value ?? -Infinity));
  const rows = actions.map((action, at) => {
    const value = values[at];
    const name = tinted(el("th", { scope: "row" }, label(action)), actions, at);
    if (at === taken) name.append(el("small", {}, ` ${t("solving.yours")}`));
    return el(
      "tr",
      { class: at === taken ? "taken" : undefined },
      name,
      el("td", {}, percent(frequencies[at], 0)),
      el("td", {}, value === null ? "–" : chips(value)),
      el("td", {}, value === null ? "–" : value === best ? t("solving.best") : chips(best - value)),
    );
  });
  const heads = [
    t("solving.head.action"),
    t("solving.head.played"),
    t("solving.head.worth"),
    t("solving.head.loses"),
  ].map((h) => el("th", { scope: "col" }, h));
  return el(
    "table",
    { class: "worth" },
    el("thead", {}, el("tr", {}, ...heads)),
    el("tbody", {}, ...rows),
  );
}

/** @param {Action} step @param {string[]} names */
export function stepInWords(step, names) {
  if (step.kind === "card") return [inlineCards([step.step])];
  return [el("small", {}, names[Number(step.player)]), " ", label(step)];
}
