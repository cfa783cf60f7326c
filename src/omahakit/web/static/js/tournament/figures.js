// A tournament's schedule, prizes and standings, for the table and the TV alike.

/** @import {LevelView, TournamentView, View} from "../types.js" */
/** @import {Child} from "../lib/dom.js" */
import { CHIPS, money } from "../lib/amounts.js";
import { el } from "../lib/dom.js";

/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number} place */
export const ordinal = (place) => `${place}${ENDINGS[ORDINALS.select(place)]}`;

/** @param {LevelView} level */
export const levelName = ({ number }) => (number ? `Level ${number}` : "Break");

/** @param {TournamentView} tournament */
export function nextLevel({ levels, row }) {
  const next = levels[row + 1];
  if (!next) return "";
  return next.number ? `Next: ${next.stakes}` : `Next: a break of ${next.length}`;
}

/** @param {string} label @param {string[]} heads @param {HTMLElement[]} rows */
export function table(label, heads, rows) {
  return el(
    "table",
    { class: "figures", "aria-label": label },
    el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))),
    el("tbody", {}, ...rows),
  );
}

/** @param {Child} head @param {Child[]} cells */
export const line = (head, ...cells) =>
  el("tr", {}, el("th", { scope: "row" }, head), ...cells.map((cell) => el("td", {}, cell)));

/** @param {TournamentView} tournament */
export function facts(tournament) {
  const { started, entrants, players_left, average_stack, pool } = tournament;
  const pairs = [
    started ? ["Players left", `${players_left} of ${entrants}`] : ["Players", String(entrants)],
    ["Average stack", money(average_stack, CHIPS)],
    ["Prize pool", money(pool, tournament)],
  ];
  return el(
    "dl",
    { class: "facts" },
    ...pairs.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );
}

/** @param {TournamentView} tournament */
export const prizeList = (tournament) =>
  el(
    "ol",
    { class: "prizes", "aria-label": "Prizes" },
    ...tournament.prizes.map((prize, index) =>
      el("li", {}, ordinal(index + 1), " ", el("b", {}, money(prize, tournament))),
    ),
  );

/** @param {TournamentView} tournament */
export function scheduleTable({ levels, row }) {
  const rows = levels.map(({ number, stakes, length }, index) => {
    const drawn = line(number ? String(number) : "", stakes, length);
    if (index === row) drawn.setAttribute("aria-current", "step");
    return drawn;
  });
  return table("Schedule", ["Level", "Stakes", "Length"], rows);
}

/** @param {TournamentView} tournament */
export function standingsTable(tournament) {
  const { standings, finished } = tournament;
  const rows = standings.map(({ name, place, stack, prize }) =>
    line(
      place === null ? "In" : ordinal(place),
      el("bdi", {}, name),
      ...(finished ? [] : [place === null && money(stack, CHIPS)]),
      prize > 0 && el("b", {}, money(prize, tournament)),
    ),
  );
  const heads = ["Place", "Player", ...(finished ? [] : ["Chips"]), "Prize"];
  return table(finished ? "Result" : "Standings", heads, rows);
}

/** The result, or the deal being voted on; nothing in ordinary play. @param {Pick<View, "tournament">} view */
export function announcement({ tournament }) {
  if (tournament?.finished) {
    const best = tournament.standings.filter(({ place }) => place === 1);
    const title = best.length === 1 ? [el("bdi", {}, best[0].name), " wins"] : ["The result"];
    return [el("h2", {}, ...title), standingsTable(tournament)];
  }
  if (!tournament?.deal) return [];
  const { method, shares } = tournament.deal;
  const rows = shares.map(({ name, amount, agreed }) =>
    line(agreed ? "Yes" : "…", el("bdi", {}, name), el("b", {}, money(amount, tournament))),
  );
  return [
    el("h2", {}, method === "icm" ? "A deal by ICM" : "A deal by chips"),
    table("Deal", ["Agreed", "Player", "Takes"], rows),
  ];
}
