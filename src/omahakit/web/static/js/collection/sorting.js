// Tables that sort by any column.

/** @import {Child} from "../lib/dom.js" */
import { el, fill } from "../lib/dom.js";
import { asked, note } from "./address.js";

/** A column's heading. @param {string} name @param {string} order a name, falling with a - in front
 * @param {Node} control @param {string} [style] */
export function heading(name, order, control, style) {
  const way = order === name ? "ascending" : order === `-${name}` && "descending";
  return el("th", { scope: "col", "aria-sort": way, class: style }, control);
}

/** What a press on a heading asks for: the most first, and then the other way. @param {string} name @param {string} order */
export const nextOrder = (name, order) => (order === `-${name}` ? name : `-${name}`);

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} label
 * @property {(row: Row) => number | string | null} key null comes last either way
 * @property {(row: Row) => Child} cell
 */

/** One whose rows are all on the page. Its first column heads them.
 * @template Row @param {string} title @param {Record<string, Column<Row>>} columns @param {Row[]} rows */
export function sortedTable(title, columns, rows) {
  const table = el("table", { class: "grid" });
  const entries = Object.entries(columns);
  const lines = rows.map((row) => {
    const cells = entries.map(([, { cell }], at) =>
      at ? el("td", {}, cell(row)) : el("th", { scope: "row" }, cell(row)),
    );
    return { row, element: el("tr", {}, ...cells) };
  });

  function draw() {
    const order = asked("order");
    const key = entries.find(([name]) => name === order.replace(/^-/, ""))?.[1].key;
    const way = order.startsWith("-") ? -1 : 1;
    const sorted = [...lines].sort((one, other) => {
      const [a, b] = [key?.(one.row) ?? null, key?.(other.row) ?? null];
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return way * (typeof a === "string" ? a.localeCompare(String(b)) : a - Number(b));
    });
    const heads = entries.map(([name, { label }], at) => {
      const onclick = () => {
        note({ order: nextOrder(name, order) });
        draw();
        table.tHead?.querySelectorAll("button")[at].focus();
      };
      return heading(name, order, el("button", { type: "button", onclick }, label));
    });
    fill(
      table,
      el("thead", {}, el("tr", {}, ...heads)),
      el("tbody", {}, ...sorted.map(({ element }) => element)),
    );
  }

  draw();
  return el(
    "div",
    { class: "grid-scroll", tabindex: 0, role: "group", "aria-label": title },
    table,
  );
}
