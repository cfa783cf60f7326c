// The equity bars, and the table of how each hand ends.

/** @import {CardRow} from "../lib/picker.js" */
import { inlineCards } from "../lib/cards.js";
import { el, fill, find, redraw, style } from "../lib/dom.js";
import { percent as plainPercent, t } from "../lib/words.js";
import { handName, inColour, madeName, percent } from "./figures.js";

/**
 * @typedef {object} Equity
 * @property {number[]} equities
 * @property {number[]} errors
 * @property {boolean} exact
 * @property {number} samples
 * @property {Record<string, number[]>} outcomes
 * @property {Record<string, number[]>} categories
 */

const bars = find(".bars");

/** @param {string} outcome as the server names it */
const outcomeName = (outcome) => t(`study.outcome.${outcome.replace(" ", "_")}`);

/** One bar for each hand. They stay, so that they slide. @param {CardRow[]} hands @param {number} chosen @param {(player: number) => void} choose */
export function arrangeBars(hands, chosen, choose) {
  while (bars.children.length > hands.length) bars.lastElementChild?.remove();
  hands.forEach((row, player) => {
    const bar = bars.children[player] ?? bars.appendChild(newBar(player, choose));
    bar.setAttribute("aria-pressed", String(player === chosen));
    redraw(find(".bar-holding", bar), row.value, () => [
      ["", "*"].includes(row.value) ? t("study.random_hand") : row.text || inlineCards(row.cards),
      !row.text && row.value && !row.isFull && ` ${t("study.and_any")}`,
    ]);
  });
}

/** @param {number} player @param {(player: number) => void} choose */
function newBar(player, choose) {
  const bar = el(
    "button",
    { type: "button", class: "bar", onclick: () => choose(player) },
    el("b", { class: "bar-name" }, handName(player)),
    el("b", { class: "bar-equity" }, "–"),
    el("span", { class: "bar-holding" }),
    el("span", { class: "track" }, el("span"), el("span")),
    el("span", { class: "bar-figures" }),
  );
  return inColour(bar, player);
}

/** @param {Equity} result */
export function showEquity({ equities, errors, exact, samples, outcomes, categories }) {
  const whole = outcomes.scoops ?? outcomes.wins;
  equities.forEach((equity, player) => {
    const bar = bars.children[player];
    fill(find(".bar-equity", bar), percent(equity));
    style(find(".track :first-child", bar), { width: `${whole[player] * 100}%` });
    const shared = Math.max(equity - whole[player], 0);
    style(find(".track :last-child", bar), { width: `${shared * 100}%` });
    const digits = outcomes.scoops ? 0 : 1;
    const figure = (/** @type {string} */ name) =>
      el(
        "span",
        { class: "sentence" },
        t("study.outcome_share", {
          outcome: outcomeName(name),
          share: percent(outcomes[name][player], digits),
        }),
      );
    fill(find(".bar-figures", bar), ...Object.keys(outcomes).map(figure));
  });
  const error = plainPercent(Math.max(...errors), 2);
  showStatus(exact ? t("study.exact") : t("study.sampled", { count: samples, error }));
  const heads = equities.map((_, player) =>
    inColour(el("th", { scope: "col" }, handName(player)), player),
  );
  redraw(find("#made .panel-body"), [outcomes, categories], () => [
    el(
      "div",
      { class: "scrolls", tabindex: 0, role: "group", "aria-label": t("study.endings") },
      el(
        "table",
        { class: "shares" },
        el("thead", {}, el("tr", {}, el("td"), ...heads)),
        shareRows(outcomes, outcomeName),
        shareRows(categories, madeName),
      ),
    ),
  ]);
}

/** @param {Record<string, number[]>} shares @param {(key: string) => string} nameOf */
function shareRows(shares, nameOf) {
  const cell = (/** @type {number} */ share, /** @type {number} */ player) => {
    const element = el("td", { class: share ? undefined : "muted" }, share ? percent(share) : "–");
    style(element, { "--share": `${share * 100}%` });
    return inColour(element, player);
  };
  const rows = Object.entries(shares).map(([name, each]) =>
    el("tr", {}, el("th", { scope: "row" }, nameOf(name)), ...each.map(cell)),
  );
  return el("tbody", {}, ...rows);
}

/** Take away the figures of the last spot. @param {string} problem */
export function showNoEquity(problem) {
  for (const bar of bars.children) fill(find(".bar-equity", bar), "–");
  showStatus(problem, true);
}

/** @param {string} text @param {boolean} [isError] */
export function showStatus(text, isError = false) {
  const status = find("#status");
  status.classList.toggle("error", isError);
  redraw(status, text, () => [text]);
}
