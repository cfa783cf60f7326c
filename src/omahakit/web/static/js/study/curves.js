// Two ranges against each other: each one's hands from weakest to strongest, and who has the nuts.

import { inlineCards } from "../lib/cards.js";
import { LineChart } from "../lib/chart.js";
import { el, fill, find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { handName, inColour, percent } from "./figures.js";
import { Question } from "./question.js";

/** @typedef {{equities: number[], hands: string[], nuts: number | null, nut_low: number | null}} Curve */

const panel = find("#curves");
const body = find(".panel-body", panel);
const chart = new LineChart();
const table = el("table", { class: "shares" });
const question = new Question("curves", {
  shownIn: [panel],
  after: 250,
  answered: show,
  failed({ message }, retrying) {
    panel.classList.toggle("stale", retrying);
    fill(body, el("p", { class: "muted sentence" }, message));
  },
});
panel.hidden = true;

/** @param {object | null} spot null unless there are two hands, and one is a range */
export function compareRanges(spot) {
  panel.hidden = !spot;
  question.ask(spot);
}

/** @param {{exact: boolean, players: Curve[]}} result */
function show({ exact, players }) {
  const examples = players.map(() => el("td"));
  const often = (/** @type {string} */ name, /** @type {"nuts" | "nut_low"} */ kind) =>
    players[0][kind] !== null &&
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      ...players.map((curve) => el("td", {}, percent(curve[kind] ?? 0))),
    );
  const heads = players.map((_, at) => inColour(el("th", { scope: "col" }, handName(at)), at));
  fill(
    table,
    el("thead", {}, el("tr", {}, el("td"), ...heads)),
    el(
      "tbody",
      {},
      el("tr", {}, el("th", { scope: "row" }, t("study.curves.such_as")), ...examples),
      often(t("study.curves.nuts"), "nuts"),
      often(t("study.curves.nut_low"), "nut_low"),
    ),
  );
  fill(find("small", panel), exact ? t("study.curves.exact") : t("study.curves.sampled"));
  if (!chart.element.isConnected) fill(body, chart.element, el("div", { class: "scrolls" }, table));
  chart.show({
    x: players[0].equities.map((_, percentile) => percentile),
    series: players.map(({ equities }, at) => ({ name: handName(at), values: equities })),
    xLabel: t("study.curves.axis"),
    yLabel: t("study.equity"),
    yRange: [0, 1],
    describeX: (x) =>
      x === 100
        ? t("study.curves.strongest")
        : t("study.curves.stronger", { share: percent(x / 100, 0) }),
    formatY: (share) => percent(share, 0),
    onFocus(index) {
      players.forEach(({ hands }, at) => {
        fill(examples[at], inlineCards(hands[index].match(/../g) ?? []));
      });
    },
  });
}
