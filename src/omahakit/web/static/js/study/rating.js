import { inlineCards } from "../lib/cards.js";
import { el, fill, find } from "../lib/dom.js";
import { count, facts, handName, inColour, percent } from "./figures.js";
import { Question } from "./question.js";

/**
 * @typedef {object} Rating
 * @property {string} suits
 * @property {string} pairs
 * @property {string} connectedness
 * @property {string | null} dangler
 * @property {string | null} low
 * @property {number | null} top
 * @property {{opponents: number, equity: number}[]} equities
 */

const body = find("#rating .panel-body");
const question = new Question("rating", {
  shownIn: [find("#rating")],
  after: 250,
  answered: show,
  failed: ({ message }) => fill(body, el("p", {}, message)),
});

/** @param {object} rules the game and its choices @param {string} hand empty unless all its cards are known @param {number} player */
export function rateHand(rules, hand, player) {
  fill(inColour(find("#rating small"), player), handName(player));
  question.ask(hand ? { ...rules, hand } : null);
  if (!hand)
    fill(body, el("p", { class: "muted" }, "A hand is rated once all its cards are known."));
}

/** @param {Rating} rating */
function show({ suits, pairs, connectedness, dangler, low, top, equities }) {
  const against = equities.map(({ opponents, equity }) =>
    el("li", {}, el("b", {}, percent(equity, 0)), ` v ${count(opponents, "random hand")}`),
  );
  fill(
    body,
    top !== null &&
      el("p", { class: "lead" }, `In the top ${percent(Math.max(top / 100, 0.001))} of hands`),
    facts([
      ["Suits", suits],
      ["Pairs", pairs],
      ["Straights", connectedness],
      ["Low", low],
      ["Dangler", dangler && inlineCards([dangler])],
      ["Equity", el("ul", {}, ...against)],
    ]),
  );
}
