// A seat's chips: the stack behind as a figure, and the bet in front as a pile.

/** @import {SeatView, TableInfo} from "../types.js" */
import { money, shortMoney } from "../lib/amounts.js";
import { choice } from "../lib/choices.js";
import { el, style } from "../lib/dom.js";
import { number, t } from "../lib/words.js";

const COLUMNS = 3;
const TALLEST = 5;

/** Big blinds are rounded down, so that nobody seems to cover a bet that they cannot. @param {number} stack @param {TableInfo} table */
export function stackText(stack, table) {
  if (!stack || !table.big_blind || choice("stacks") === "chips")
    return shortMoney(stack, table, 10);
  const tenths = Math.floor((stack * 10) / table.big_blind);
  const blinds = tenths < 1000 ? tenths / 10 : Math.floor(tenths / 10);
  return t("felt.big_blinds", { number: tenths ? number(blinds) : `<${number(0.1)}` });
}

/** A big blind is two chips, and each doubling adds two, so a larger bet never looks smaller. @param {SeatView} seat @param {TableInfo} table */
export function betPile({ name, bet }, table) {
  const blinds = bet / (table.big_blind || 10 ** table.decimals);
  const chips = Math.min(Math.max(2 + Math.round(2 * Math.log2(blinds)), 1), COLUMNS * TALLEST);
  const columns = Array.from({ length: Math.ceil(chips / TALLEST) }, (_, index) => {
    const column = el("i");
    style(column, { "--chips": String(Math.min(chips - index * TALLEST, TALLEST)) });
    return column;
  });
  const label = t("felt.has_bet", { name, amount: money(bet, table) });
  return el(
    "span",
    { class: "bet", role: "img", "aria-label": label },
    el("span", { class: "pile" }, ...columns),
    shortMoney(bet, table, 7),
  );
}
