import { inlineCards } from "../lib/cards.js";
import { el, fill, find } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";
import { facts, handName, inColour, percent } from "./figures.js";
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
  if (!hand) fill(body, el("p", { class: "muted" }, t("study.rating.needs")));
}

/** @param {Rating} rating */
function show({ suits, pairs, connectedness, dangler, low, top, equities }) {
  const against = equities.map(({ opponents, equity }) =>
    el(
      "li",
      {},
      ...rich("study.rating.against", {
        equity: el("b", {}, percent(equity, 0)),
        count: opponents,
      }),
    ),
  );
  fill(
    body,
    top !== null &&
      el(
        "p",
        { class: "lead" },
        t("study.rating.top", { share: percent(Math.max(top / 100, 0.001)) }),
      ),
    facts([
      [t("study.rating.suits"), suits],
      [t("study.rating.pairs"), pairs],
      [t("study.rating.straights"), connectedness],
      [t("study.low"), low],
      [t("study.rating.dangler"), dangler && inlineCards([dangler])],
      [t("study.equity"), el("ul", {}, ...against)],
    ]),
  );
}
