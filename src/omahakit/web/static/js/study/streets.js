// How the board changes the equities: the streets so far, and each card that may come next.

import { inlineCards } from "../lib/cards.js";
import { LineChart } from "../lib/chart.js";
import { el, fill, find, style } from "../lib/dom.js";
import { DECK } from "../lib/picker.js";
import { t } from "../lib/words.js";
import { handName, inColour, percent } from "./figures.js";

/**
 * @typedef {object} Streets
 * @property {{name: string, equities: number[] | null}[]} streets
 * @property {number[]} equities on the board as it is
 * @property {boolean} exact
 * @property {Record<string, number[]>} next_cards
 */

// A smaller change than this is not worth a word, and may be sampling noise.
const SLIGHT = 0.02;
// The change that gets the deepest colour, unless some card makes a greater one.
const STRONG = 0.15;

export class StreetPanels {
  #chart = new LineChart();
  #summary = el("p", { class: "next-summary" });
  #keys;

  /** @param {(code: string) => void} deal */
  constructor(deal) {
    this.#keys = DECK.map((code) =>
      el(
        "button",
        { type: "button", disabled: true, onclick: () => deal(code) },
        inlineCards([code]),
        el("b"),
      ),
    );
    const grid = el("div", { class: "next-cards" }, ...this.#keys);
    fill(find("#next .panel-body"), grid, this.#summary);
    fill(find("#streets .panel-body"), this.#chart.element);
  }

  /** @param {Streets} result @param {number} player */
  show(result, player) {
    this.#showNextCards(result, player);
    const { streets, equities } = result;
    this.#chart.show({
      x: streets.map((_, index) => index),
      xNames: streets.map(({ name }) => name),
      series: equities.map((_, each) => ({
        name: handName(each),
        values: streets.map((street) => street.equities?.[each] ?? null),
      })),
      xLabel: "",
      yLabel: t("study.equity"),
      yRange: [0, 1],
      describeX: (index) => streets[index].name,
      formatY: percent,
      formatTick: (share) => percent(share, 0),
    });
  }

  /** @param {Streets} result @param {number} player */
  #showNextCards({ equities, exact, next_cards }, player) {
    const changes = Object.values(next_cards).map((each) => each[player] - equities[player]);
    const deepest = Math.max(STRONG, ...changes.map(Math.abs));
    this.#keys.forEach((key, index) => {
      const equity = next_cards[DECK[index]]?.[player];
      const change = equity === undefined ? 0 : equity - equities[player];
      key.disabled = equity === undefined;
      key.className = change < 0 ? "worse" : "better";
      style(key, { "--depth": `${(Math.abs(change) / deepest) ** 0.7 * 100}%` });
      fill(find("b", key), !key.disabled && (equity * 100).toFixed(0));
      key.title = key.disabled ? "" : percent(equity);
    });
    fill(inColour(find("#next small"), player), t("study.next.note", { hand: handName(player) }));
    const better = changes.filter((change) => change > SLIGHT).length;
    const worse = changes.filter((change) => change < -SLIGHT).length;
    fill(
      this.#summary,
      changes.length
        ? t(exact ? "study.next.exact" : "study.next.sampled", { count: better, worse })
        : t("study.next.complete"),
    );
  }
}
