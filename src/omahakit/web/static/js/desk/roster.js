// The host's list of players, table by table, with a button for each thing to record.

/** @import {EntrantReport} from "../types.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Field} from "./field.js" */
import { button, el, redraw } from "../lib/dom.js";
import { ordinal, t } from "../lib/words.js";
import { matches } from "./field.js";
import { byName } from "./moves.js";
import { openKnockout, openPlayer } from "./player.js";
import { winnings } from "./winnings.js";

const PURCHASES = /** @type {const} */ ([
  ["rebuy", t("tourney.rebuy")],
  ["re_enter", t("desk.re_enter")],
  ["add_on", t("desk.add_on")],
]);

/** @param {Field} field @param {EntrantReport} row @param {string} mark its seat or its place */
function line(field, row, mark) {
  const { lobby, report } = field;
  const { player, name } = row;
  /** @param {string} verb @param {() => unknown} act @param {string} [style] */
  const action = (verb, act, style) => {
    const element = button(verb, act, style);
    element.ariaLabel = t("desk.action_for", { action: verb, name });
    return element;
  };
  const out = () =>
    lobby.view.bounty ? openKnockout(field, row) : field.record({ type: "knock_out", player });
  const purchases = PURCHASES.filter(([type]) => row.can.includes(type));
  const open = button("", () => openPlayer(field, row), "who");
  open.append(el("bdi", {}, name));
  return el(
    "li",
    {},
    el("span", { class: "mark" }, mark),
    open,
    !report.started && row.has_device && el("small", {}, t("desk.has_phone")),
    // A phone's line has no room for both.
    row.place !== null && !purchases.length && winnings(row, report),
    ...purchases.map(([type, verb]) => action(verb, () => field.record({ type, player }), type)),
    row.seat && !report.finished && action(t("desk.out"), out, "danger"),
  );
}

/** @param {string} title @param {Child[]} lines */
const section = (title, lines) =>
  lines.some(Boolean) &&
  el("section", { class: "box", "aria-label": title }, el("h2", {}, title), el("ul", {}, ...lines));

/** @param {Field} field @param {string} typed */
function sections(field, typed) {
  const { standings, tables, started, finished } = field.report;
  const rows = standings.filter(({ name }) => matches(name, typed));
  if (!started)
    return [
      section(
        t("display.entered"),
        rows.sort(byName).map((row) => line(field, row, "")),
      ),
    ];
  const placed = rows.map((row) => row.place !== null && line(field, row, ordinal(row.place)));
  if (finished) return [section(t("tourney.result"), placed)];
  const seated = new Map(rows.map((row) => [`${row.seat?.table} ${row.seat?.seat}`, row]));
  /** An empty seat keeps its line, so that no other name slides under the thumb. @param {number} table */
  const seats = (table) =>
    Array.from({ length: field.lobby.view.table_size }, (_, at) => {
      const [row, mark] = [seated.get(`${table} ${at + 1}`), String(at + 1)];
      if (row) return line(field, row, mark);
      return (
        !typed &&
        el("li", { class: "vacant" }, el("span", { class: "mark" }, mark), t("desk.empty"))
      );
    });
  return [
    ...tables.map(({ number }) => section(t("tourney.table_number", { number }), seats(number))),
    section(t("desk.those_out"), placed),
  ];
}

/** @param {Field} field */
export function roster(field) {
  const label = t("desk.find_player");
  const search = el("input", { type: "search", "aria-label": label, placeholder: label });
  const lists = el("div", { class: "roster" });
  const draw = () => {
    const { standings, started, finished } = field.report;
    search.hidden = standings.length <= 10 && !search.value;
    redraw(lists, [standings, started, finished, search.value], () => {
      const found = sections(field, search.value);
      const none = search.value ? t("desk.no_such_name") : t("desk.nobody_entered");
      return found.some(Boolean) ? found : [el("p", { class: "muted" }, none)];
    });
  };
  search.addEventListener("input", draw);
  search.addEventListener("focus", () => search.select());
  field.watch(lists, draw);
  return el("div", { class: "stack" }, search, lists);
}
