/** @import {LuckReport, LuckRow, LuckTable} from "../types.js" */

import { signed } from "./amounts.js";
import { api, apiError } from "./api.js";
import { el, fill, find, redraw, style } from "./dom.js";
import { rich, t } from "./words.js";

const AGAIN_MS = 500;
// Beyond this the sampled runouts cannot tell one rarity from another.
const RAREST = 1000;
const USUAL = 0.2;

let asked = 0;

/** @param {number} gap */
const tone = (gap) => (gap > 0 ? "lucky" : gap < 0 ? "unlucky" : "");

/** @param {LuckRow} row */
function rarity({ chance, gap }) {
  if (chance === null) return t("luck.as_expected");
  if (chance > USUAL) return t("luck.usual");
  if (chance < 1 / RAREST)
    return t(gap > 0 ? "luck.luckiest" : "luck.unluckiest", { times: RAREST });
  return t(gap > 0 ? "luck.lucky" : "luck.unlucky", { times: Number((1 / chance).toPrecision(2)) });
}

/** @param {LuckTable} table @param {boolean} isSeason */
function drawTable({ players, unit, big_blinds }, isSeason) {
  /** @param {number} gap */
  const result = (gap) => el("b", { class: tone(gap) }, signed(gap, unit));
  const widest = Math.max(1, ...players.map((row) => Math.abs(row.gap)));
  /** @param {number} amount */
  const whole = (amount) => el("span", { class: "luck-amount" }, signed(amount, unit));
  /** @param {{net: number, expected: number}} figures */
  const beside = ({ net, expected }) => ({ net: whole(net), expected: whole(expected) });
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
      el("small", {}, ...rich("luck.all_ins", { count: row.all_ins, ...beside(row) })),
      el("small", {}, rarity(row)),
    );
    const swings = row.swings.map((each) =>
      el(
        "li",
        { class: "apart" },
        el("a", { href: each.url }, ...rich("luck.swing", { hand: each.hand, ...beside(each) })),
        result(each.net - each.expected),
      ),
    );
    return el("li", {}, el("details", {}, summary, el("ul", {}, ...swings)));
  };
  const cash = unit.currency
    ? t("luck.cash_in_currency", { currency: unit.currency })
    : t(unit.decimals ? "luck.cash_in_money" : "luck.cash_in_chips");
  const title = big_blinds ? t("luck.tournaments") : cash;
  return el(
    "section",
    { class: "box stack" },
    el("h2", {}, isSeason ? title : t("luck.heading")),
    el("p", { class: "muted" }, t("luck.choose")),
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
    isEmpty && el("p", { class: "box" }, t("luck.none")),
    Boolean(unread) && el("p", { class: "muted" }, t("luck.left_out", { count: Number(unread) })),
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
