// The filters in force, and the form that changes them. The server alone judges their values.

/** @import {Changes, Overview, Players} from "./shapes.js" */
import { apiError } from "../lib/api.js";
import { formDialog } from "../lib/dialog.js";
import { button, el, fill, find } from "../lib/dom.js";
import { list, t } from "../lib/words.js";
import { asked, question, thisPage } from "./address.js";
import { ask, choice, route, view } from "./frame.js";
import { EITHER, FILTERS, valueWord } from "./words.js";

/** @type {[string, string[]][]} */
const SECTIONS = [
  [t("collection.section.seat"), ["position", "hole", "stack"]],
  [
    t("collection.section.pot"),
    ["pot", "in_position", "multiway", "street", "showdown", "all_in", "result"],
  ],
  [t("collection.section.dates"), ["since", "until", "month"]],
  [t("collection.section.games"), ["site", "game", "stakes", "limit", "currency"]],
  [t("collection.section.tables"), ["tournament", "seats", "players"]],
  [t("collection.section.kind"), ["kind", "suits"]],
  [t("collection.section.players"), ["player", "opponent"]],
  [t("collection.section.moves"), ["did", "did_not", "could"]],
  [t("collection.section.tags"), ["tag", "note"]],
];
/** @type {Record<string, string>} */
const EXAMPLES = {
  hole: t("collection.example.hole"),
  stack: t("collection.example.stack"),
  since: "2026-03-14",
  until: "2026-03",
  month: "2026-03",
  seats: t("collection.example.seats"),
  players: "3-6",
  player: t("collection.you"),
  note: t("collection.example.note"),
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
    const { select, label } = choice(
      FILTERS[name],
      { "": t("collection.any"), ...options },
      asked(name),
    );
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
    t("collection.filters"),
    [...sections, names],
    t("collection.apply"),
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
  message.replace(/^\w+(?=\s?: )/, (name) => (Object.hasOwn(FILTERS, name) ? FILTERS[name] : name));

/** Without an overview, filters can only be taken away. @param {Overview} [overview] */
export function drawQuestion(overview) {
  const given = OFFERED.filter(asked);
  const chips = given.map((name) => {
    const values = asked(name).split(",");
    const words = list(
      values.map((value) => valueWord(name, value, overview?.titles)),
      "comma",
    );
    const text =
      name in EITHER
        ? words
        : t("collection.filter_chip", { filter: FILTERS[name], values: words });
    const href = thisPage({ [name]: "", ...NEW_QUESTION });
    return el(
      "a",
      { class: "filter-chip", href, "aria-label": t("collection.remove_filter", { filter: text }) },
      el("bdi", {}, text),
    );
  });
  const none = Object.fromEntries(given.map((name) => [name, ""]));
  fill(
    find("#question"),
    overview && button(t("collection.filters"), () => openFilters(overview), "primary"),
    ...chips,
    given.length > 1 &&
      el("a", { href: thisPage({ ...none, ...NEW_QUESTION }) }, t("collection.clear_all")),
  );
  find("#question").hidden = !overview && !given.length;
}
