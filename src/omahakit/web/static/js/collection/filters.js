// The filters in force, and the form that changes them. The server alone judges their values.

/** @import {Changes, Overview, Players} from "./shapes.js" */
import { apiError } from "../lib/api.js";
import { formDialog } from "../lib/dialog.js";
import { button, el, fill, find } from "../lib/dom.js";
import { asked, question, thisPage } from "./address.js";
import { ask, choice, route, view } from "./frame.js";
import { EITHER, FILTERS, valueWord } from "./words.js";

/** @type {[string, string[]][]} */
const SECTIONS = [
  ["Seat and cards", ["position", "hole", "stack"]],
  ["The pot", ["pot", "in_position", "multiway", "street", "all_in", "result"]],
  ["Dates", ["since", "until", "month"]],
  ["Games and stakes", ["site", "game", "stakes", "limit", "currency"]],
  ["Tables", ["tournament", "seats", "players"]],
  ["Kind of starting hand", ["kind", "suits"]],
  ["Players", ["player", "opponent"]],
  ["Moves", ["did", "did_not", "could"]],
  ["Tags and notes", ["tag", "note"]],
];
/** @type {Record<string, string>} */
const EXAMPLES = {
  hole: "AA$ds or 15%",
  stack: "40-100 or 150+",
  since: "2026-03-14",
  until: "2026-03",
  month: "2026-03",
  seats: "6 or 7+",
  players: "3-6",
  player: "You",
  note: "Some words, or * for any note",
};
const MOST_BOXES = 60;

/** An opponent's page is about its player, who is thus no filter there. */
const OFFERED = Object.keys(FILTERS).filter((name) => name !== "player" || view !== "opponent");
const NEW_QUESTION = { page: "", hand: "" };

/** @typedef {{element: HTMLElement, read: () => string}} Field */

/** @param {string} name @param {Overview} overview @returns {Field} */
function field(name, overview) {
  const { sites, games, stakes, currencies, tags, choices, titles } = overview;
  if (name in EITHER || name === "street") {
    const values = name in EITHER ? Object.keys(EITHER[name]) : choices[name];
    const options = Object.fromEntries(values.map((value) => [value, valueWord(name, value)]));
    // An address may spell a value in other ways, which must not be lost.
    if (asked(name)) options[asked(name)] ??= asked(name);
    const { select, label } = choice(FILTERS[name], { "": "Any", ...options }, asked(name));
    return { element: label, read: () => select.value };
  }
  const held = { site: sites, game: games, stakes, currency: currencies, tag: tags }[name];
  const values = held ? Object.keys(held).slice(0, MOST_BOXES) : choices[name];
  if (values) return boxes(name, values, titles);
  const input = el("input", {
    name,
    value: asked(name),
    placeholder: EXAMPLES[name],
    list: ["player", "opponent"].includes(name) && "names",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  return { element: el("label", {}, FILTERS[name], input), read: () => input.value.trim() };
}

/** @param {string} name @param {string[]} values @param {Overview["titles"]} titles @returns {Field} */
function boxes(name, values, titles) {
  const given = asked(name).split(",").filter(Boolean);
  const inputs = [...new Set([...values, ...given])].map((value) =>
    el("input", { type: "checkbox", name, value, checked: given.includes(value) }),
  );
  const labels = inputs.map((input) =>
    el("label", {}, input, valueWord(name, input.value, titles)),
  );
  const legend = el("legend", {}, FILTERS[name]);
  return {
    element: el("fieldset", { class: "boxes", hidden: !inputs.length }, legend, ...labels),
    read: () => inputs.flatMap((input) => (input.checked ? [input.value] : [])).join(","),
  };
}

/** @param {Overview} overview */
function openFilters(overview) {
  const fields = new Map(OFFERED.map((name) => [name, field(name, overview)]));
  const sections = SECTIONS.map(([title, names], index) =>
    el(
      "details",
      { open: !index || names.some((name) => fields.has(name) && asked(name)) },
      el("summary", {}, title),
      el("div", { class: "pair" }, ...names.map((name) => fields.get(name)?.element)),
    ),
  );
  const names = el("datalist", { id: "names" });
  const { form, error, confirm } = formDialog(
    "Filters",
    [...sections, names],
    "Apply",
    async () => {
      /** @type {Changes} */
      const changes = Object.fromEntries([...fields].map(([name, { read }]) => [name, read()]));
      try {
        await ask(route("/hands", question(changes)));
      } catch (caught) {
        return explained(apiError(caught).message);
      }
      location.assign(thisPage({ ...changes, ...NEW_QUESTION }));
      return null;
    },
  );
  form.classList.add("filters");
  form.append(el("footer", { class: "stack" }, error, confirm));
  ask(route("/players")).then(
    (/** @type {Players} */ players) => {
      const people = new Set(players.names.map(({ person }) => person));
      fill(names, ...[...people].map((value) => el("option", { value })));
    },
    // Names can be typed without these suggestions.
    apiError,
  );
}

/** With a filter's label in place of its name. @param {string} message */
export const explained = (message) =>
  message.replace(/^(\w+): /, (start, name) => (FILTERS[name] ? `${FILTERS[name]}: ` : start));

/** Without an overview, filters can only be taken away. @param {Overview} [overview] */
export function drawQuestion(overview) {
  const given = OFFERED.filter(asked);
  const chips = given.map((name) => {
    const values = asked(name).split(",");
    const words = values.map((value) => valueWord(name, value, overview?.titles)).join(", ");
    const text = name in EITHER ? words : `${FILTERS[name]}: ${words}`;
    const href = thisPage({ [name]: "", ...NEW_QUESTION });
    return el(
      "a",
      { class: "filter-chip", href, "aria-label": `Remove ${text}` },
      el("bdi", {}, text),
    );
  });
  const none = Object.fromEntries(given.map((name) => [name, ""]));
  fill(
    find("#question"),
    overview && button("Filters", () => openFilters(overview), "primary"),
    ...chips,
    given.length > 1 && el("a", { href: thisPage({ ...none, ...NEW_QUESTION }) }, "Clear all"),
  );
  find("#question").hidden = !overview && !given.length;
}
