/** @import {ClubChart} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { shortMoney, signed } from "../lib/amounts.js";
import { LineChart } from "../lib/chart.js";
import { el, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { box, day, heading, linkButton, note } from "./parts.js";

// As many as the server sends.
const MOST_LINES = 20;

/** Members' nets so far, night by night. @param {Club} club @param {() => string} query for the chart's route */
export function netChart(club, query) {
  const [element, chart] = [box(), new LineChart()];
  const toNight = linkButton(t("club.see_night"), "");
  const draw = (/** @type {ClubChart} */ { nights, dates, lines, unit }) => {
    if (!lines.length) return [];
    chart.show({
      x: nights.map((_, index) => index + 1),
      series: [...lines]
        .sort((a, b) => a.member - b.member)
        .map(({ name, nets }) => ({ name, values: nets })),
      xLabel: t("club.span", { first: day(dates[0]), last: day(dates[dates.length - 1]) }),
      yLabel: t("club.net_so_far"),
      describeX: (point) => t("club.after", { date: day(dates[point - 1]) }),
      onFocus: (index) => toNight.setAttribute("href", `${club.url}/nights/${nights[index]}`),
      formatY: (amount) => signed(amount, unit),
      formatTick: (amount) => shortMoney(amount, unit, 7),
      yRange: [0, 0],
      xTicks: false,
      whole: true,
    });
    const isCut = lines.length >= MOST_LINES;
    return [
      heading(t("club.night_by_night")),
      isCut && note(t("club.most_played", { count: lines.length })),
      chart.element,
      el("div", {}, toNight),
    ];
  };
  const fetchIt = club.follow(
    () => `chart?${query()}`,
    (answer) => redraw(element, answer, () => draw(answer)),
  );
  return { element, fetchIt };
}
