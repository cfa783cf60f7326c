// Everyone in the collection, and joining one person's names.

/** @import {Name, Players, SiteName} from "../shapes.js" */
import { apiError } from "../../lib/api.js";
import { formDialog, toast } from "../../lib/dialog.js";
import { button, el, fill } from "../../lib/dom.js";
import { number, t } from "../../lib/words.js";
import { asked } from "../address.js";
import { ask, page, route } from "../frame.js";
import { section } from "../report.js";
import { searchField } from "../searching.js";
import { sortedTable } from "../sorting.js";
import { siteName } from "../words.js";

/** They stay ticked from one search to the next. @type {Map<string, Name>} */
const ticked = new Map();
const found = el("div", { class: "stack" });
const joinButton = button(t("collection.join_names"), join, "primary join");
/** @type {Players["people"]} */
let people = [];
let searches = 0;

/** @param {SiteName} each */
const told = ({ name, site }) => `${name} (${siteName(site)})`;
/** @param {string} player */
const playerLink = (player, text = player) =>
  el("a", { href: page("/opponent", new URLSearchParams({ player })) }, el("bdi", {}, text));

/** @param {string} person @param {SiteName[]} names @param {string} news */
async function setPerson(person, names, news) {
  try {
    await ask(route("/people"), { person, names: names.map(({ site, name }) => ({ site, name })) });
    ticked.clear();
    await search();
  } catch (error) {
    return apiError(error).message;
  }
  toast(news);
  return null;
}

function join() {
  const names = [...ticked.values()];
  const input = el("input", { value: names[0].person, required: true, maxlength: 60 });
  const list = el("p", { class: "muted" }, names.map(told).join(" · "));
  formDialog(
    t("collection.join_names"),
    [list, el("label", {}, t("collection.call_person"), input)],
    t("collection.join"),
    () => {
      const person = input.value.trim();
      const before = people.find((each) => each.person === person)?.names ?? [];
      return setPerson(person, [...before, ...names], t("collection.joined", { person }));
    },
  );
}

/** @param {Players["people"][number]} joined */
function personRow({ person, names }) {
  const part = async () => {
    const problem = await setPerson(person, [], t("collection.parted"));
    if (problem) toast(problem);
  };
  const theirs = el("small", { class: "muted" }, names.map(told).join(" · "));
  return el(
    "li",
    { class: "line" },
    el("span", {}, playerLink(person), theirs),
    button(t("collection.part"), part),
  );
}

/** @param {Name} each */
function tickBox(each) {
  const key = JSON.stringify([each.site, each.name]);
  const box = el("input", { type: "checkbox", checked: ticked.has(key), "aria-label": told(each) });
  box.onchange = () => {
    if (box.checked) ticked.set(key, each);
    else ticked.delete(key);
    joinButton.hidden = !ticked.size;
  };
  const notes = [each.hero && t("collection.you"), each.person !== each.name && each.person].filter(
    Boolean,
  );
  const link = playerLink(each.person, each.name);
  link.append(el("small", {}, notes.join(" · ")));
  return el("div", { class: "named" }, el("label", { class: "check" }, box), link);
}

async function search() {
  const turn = ++searches;
  /** @type {Players} */
  const players = await ask(route("/players", new URLSearchParams({ search: asked("search") })));
  if (turn !== searches) return;
  ({ people } = players);
  joinButton.hidden = !ticked.size;
  const table = sortedTable(
    t("collection.tab.players"),
    {
      name: { label: t("collection.name"), key: ({ name }) => name, cell: tickBox },
      site: {
        label: t("figures.filter.site"),
        key: ({ site }) => site,
        cell: ({ site }) => siteName(site),
      },
      hands: {
        label: t("figures.hands"),
        key: ({ hands }) => hands,
        cell: ({ hands }) => number(hands),
      },
    },
    players.names,
  );
  fill(
    found,
    people.length > 0 &&
      section(t("collection.joined_names"), el("ul", { class: "stack" }, ...people.map(personRow))),
    players.names.length ? el("div", { class: "box" }, table) : el("p", {}, t("collection.nobody")),
    players.more && el("p", { class: "muted" }, t("collection.more_players")),
  );
}

export async function draw() {
  await search();
  return [
    searchField(t("collection.find_player"), search),
    el("p", { class: "muted" }, t("collection.how_to_join")),
    found,
    joinButton,
  ];
}
