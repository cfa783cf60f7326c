// The host's case of chips, and the stack and schedule that the server fits to it.

/** @import {Chip, LevelForm, TournamentForm} from "../types.js" */
import { CHIPS, money } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { button, el, fill } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { colourName, colourUpAfter, startingStack } from "./chips.js";
import "./sheet.js";
import { t } from "../lib/words.js";

/** @typedef {{colour: string, value: string, count: number}} Row */
/** @typedef {{stack: string, schedule: "edited", by: "time", levels: LevelForm[], chips: Chip[]}} Fitted */
/**
 * @typedef {object} Target the settings that the case is fitted to
 * @property {() => Partial<TournamentForm>} terms as they are now
 * @property {(fitted: Fitted) => unknown} use
 */

const COLOURS = "white red green blue black purple yellow orange pink grey brown".split(" ");
const MOST_KINDS = 10;
/** @type {Row[]} */
const USUAL = [
  { colour: "green", value: "25", count: 150 },
  { colour: "black", value: "100", count: 150 },
  { colour: "purple", value: "500", count: 100 },
  { colour: "yellow", value: "1000", count: 75 },
  { colour: "orange", value: "5000", count: 25 },
];

/** @param {string | number} value @param {Record<string, string>} [more] */
const numeric = (value, more) => el("input", { value, inputmode: "numeric", ...more });
/** @param {number} value @param {Record<string, string>} [more] */
const whole = (value, more) => numeric(value || "", { type: "number", ...more });
/** @param {HTMLInputElement} input */
const read = (input) => Math.trunc(Number(input.value));

/** @param {Row} row @param {number} number */
function caseRow(row, number) {
  const colour = el(
    "select",
    { "aria-label": t("desk.colour_of", { number }) },
    new Option(t("desk.any_colour"), ""),
    ...COLOURS.map((name) => new Option(colourName(name), name)),
  );
  colour.value = row.colour;
  const value = numeric(row.value, { "aria-label": t("desk.value_of", { number }) });
  const count = whole(row.count, { "aria-label": t("desk.count_of", { number }) });
  return {
    element: el("div", {}, colour, value, count),
    read: () => ({ colour: colour.value, value: value.value.trim(), count: read(count) }),
  };
}

/** @param {{tournament: Fitted, colour_ups: Record<number, Chip[]>, minutes: number}} answer */
function describe({ tournament: { stack, chips, levels }, colour_ups, minutes }) {
  const [{ small, big, length }] = levels;
  const played = (/** @type {string} */ row) => levels.slice(0, Number(row)).filter((l) => l.big);
  return [
    el("b", {}, t("display.starts_with", { chips: money(Number(stack), CHIPS) })),
    startingStack(chips),
    el("p", {}, t("desk.fitted", { small, big, length, minutes })),
    ...Object.entries(colour_ups).map(([row, gone]) =>
      el("p", {}, colourUpAfter(gone, played(row).length)),
    ),
  ];
}

/** @param {Target} form */
export function chipCaseFields(form) {
  const start = form.terms();
  /** @type {ReturnType<typeof caseRow>[]} */
  const rows = [];
  const heads = [t("desk.chip_colour"), t("desk.chip_value"), t("desk.chip_count")].map((head) =>
    el("span", {}, head),
  );
  const list = el("div", { class: "case-rows" }, el("div", { "aria-hidden": "true" }, ...heads));
  /** @param {Row} row */
  const add = (row) => {
    rows.push(caseRow(row, rows.length + 1));
    list.append(rows[rows.length - 1].element);
    more.hidden = rows.length >= MOST_KINDS;
  };
  const more = button(t("desk.another_kind"), () => add({ colour: "", value: "", count: 0 }));
  for (const row of JSON.parse(recall("chip-case") || "null") ?? USUAL) add(row);

  const fields = {
    players: whole(start.players ?? 0),
    rebuys: whole(0, { placeholder: t("desk.no_rebuys") }),
    minutes: whole(start.minutes ?? 0),
    stack: numeric("", { placeholder: t("desk.best_fit") }),
  };
  const error = el("p", { class: "error", role: "alert" });
  const result = el("div", { class: "stack fitted-case", role: "status" });
  const fit = async () => {
    const chips = rows.map((row) => row.read()).filter(({ value, count }) => value || count);
    const { add_on, antes, break_every, break_minutes } = form.terms();
    const [players, rebuys, minutes] = [fields.players, fields.rebuys, fields.minutes].map(read);
    const wanted = { players, rebuys, minutes, stack: fields.stack.value };
    if (chips.length) remember("chip-case", JSON.stringify(chips));
    try {
      const terms = { add_on, antes, break_every, break_minutes };
      const answer = await api("chip-case", { chips, ...wanted, ...terms });
      fill(error);
      fill(result, ...describe(answer));
      result.scrollIntoView({ block: "nearest" });
      form.use(answer.tournament);
    } catch (caught) {
      fill(result);
      fill(error, apiError(caught).message);
    }
  };
  /** Enter would send the form around these fields, with nothing fitted. @param {Event} event */
  const onkeydown = (event) => {
    if (!(event instanceof KeyboardEvent && event.target instanceof HTMLInputElement)) return;
    if (event.key !== "Enter") return;
    event.preventDefault();
    fit();
  };
  return el(
    "div",
    { class: "stack chip-case", oninput: () => fill(error), onkeydown },
    list,
    more,
    el(
      "div",
      { class: "pair" },
      el("label", {}, t("desk.players_expected"), fields.players),
      el("label", {}, t("desk.spare_stacks"), fields.rebuys),
      el("label", {}, t("desk.minutes_to_play"), fields.minutes),
      el("label", {}, t("desk.stack_wanted"), fields.stack),
    ),
    button(t("desk.fit"), fit),
    error,
    result,
  );
}
