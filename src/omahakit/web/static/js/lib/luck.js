/** @import {LuckReport, LuckRow, LuckTable} from "../types.js" */
import { signed } from "./amounts.js";
import { api, apiError } from "./api.js";
import { el, fill, find, redraw, style } from "./dom.js";

const AGAIN_MS = 500;
// Beyond this the sampled runouts cannot tell one rarity from another.
const RAREST = 1000;
const USUAL = 0.2;

let asked = 0;

/** @param {number} gap */
const tone = (gap) => (gap > 0 ? "lucky" : gap < 0 ? "unlucky" : "");

/** @param {LuckRow} row */
function rarity({ chance, gap }) {
  if (chance === null) return "Just as expected.";
  if (chance > USUAL) return "Nothing unusual.";
  const way = gap > 0 ? "this lucky" : "this unlucky";
  if (chance < 1 / RAREST) return `Less than 1 time in 1,000 is ${way}.`;
  return `About 1 time in ${Number((1 / chance).toPrecision(2)).toLocaleString("en")} is ${way}.`;
}

/** @param {LuckTable} table @param {boolean} isSeason */
function drawTable({ players, unit, big_blinds }, isSeason) {
  /** @param {number} gap */
  const result = (gap) => el("b", { class: tone(gap) }, signed(gap, unit));
  const widest = Math.max(1, ...players.map((row) => Math.abs(row.gap)));
  /** @param {{net: number, expected: number}} figures */
  const beside = ({ net, expected }) =>
    `result ${signed(net, unit)}, expected ${signed(expected, unit)}`;
  /** @param {LuckRow} row */
  const line = (row) => {
    const bar = el("span", { class: `luck-bar ${tone(row.gap)}` });
    const width = (50 * Math.abs(row.gap)) / widest;
    style(bar, { "--width": `${width}%`, "--left": `${row.gap < 0 ? 50 - width : 50}%` });
    const summary = el(
      "summary",
      {},
      el("span", { class: "apart" }, el("b", {}, el("bdi", {}, row.name)), result(row.gap)),
      bar,
      el("small", {}, `${row.all_ins} all-in${row.all_ins === 1 ? "" : "s"}: ${beside(row)}.`),
      el("small", {}, rarity(row)),
    );
    const swings = row.swings.map((each) =>
      el(
        "li",
        { class: "apart" },
        el("a", { href: each.url }, `Hand ${each.hand}: ${beside(each)}`),
        result(each.net - each.expected),
      ),
    );
    return el("li", {}, el("details", {}, summary, el("ul", {}, ...swings)));
  };
  const counted = unit.currency || (unit.decimals ? "money" : "chips");
  const title = big_blinds ? "Tournaments, in big blinds" : `Cash games, in ${counted}`;
  return el(
    "section",
    { class: "box stack" },
    el("h2", {}, isSeason ? title : "Above or below expectation"),
    el("p", { class: "muted" }, "Choose a player to see their largest swings."),
    el("ul", { class: "luck-rows" }, ...players.map(line)),
  );
}

/** @param {LuckReport} report */
function draw({ tables, progress, without_cards: unread }) {
  find("#working").hidden = progress === null;
  find("progress").setAttribute("value", String(progress ?? 0));
  const isEmpty = progress === null && !tables.length;
  redraw(find("#luck"), [tables, isEmpty, unread], () => [
    ...tables.map((table) => drawTable(table, unread !== null)),
    isEmpty && el("p", { class: "box" }, "No all-in has been shown with cards to come."),
    Boolean(unread) &&
      el("p", { class: "muted" }, `Nights left out, as their cards are not here: ${unread}.`),
  ]);
}

/** Fill the page's `_luck.html`, asking again while it is worked out. @param {string} path */
export async function showLuck(path) {
  const own = ++asked;
  fill(find("#no-luck"));
  find("#working").hidden = false;
  redraw(find("#luck"), null, () => []);
  try {
    while (own === asked) {
      /** @type {LuckReport} */
      const report = await api(path);
      if (own === asked) draw(report);
      if (report.progress === null) return;
      await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
    }
  } catch (error) {
    if (own !== asked) return;
    find("#working").hidden = true;
    fill(find("#no-luck"), apiError(error).message);
  }
}
