// A tournament's schedule, prizes and standings, for the table and the TV alike.

/** @import {LevelView, TournamentView, View} from "../types.js" */
/** @import {Child} from "../lib/dom.js" */

import { CHIPS, money } from "../lib/amounts.js";
import { el } from "../lib/dom.js";
import { number, ordinal, rich, t } from "../lib/words.js";

/** @param {LevelView} level */
export const levelName = (level) =>
  level.number ? t("tourney.level_number", { number: level.number }) : t("tourney.break");

/** @param {TournamentView} tournament */
export function nextLevel({ levels, row }) {
  const next = levels[row + 1];
  if (!next) return "";
  return next.number
    ? t("tourney.next_level", { stakes: next.stakes })
    : t("tourney.next_break", { length: next.length });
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
    started
      ? [t("tourney.players_left"), t("tourney.left_of", { left: players_left, entrants })]
      : [t("tourney.players"), number(entrants)],
    [t("tourney.average_stack"), money(average_stack, CHIPS)],
    [t("tourney.prize_pool"), money(pool, tournament)],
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
    { class: "prizes", "aria-label": t("tourney.prizes") },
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
  return table(
    t("tourney.schedule"),
    [t("tourney.level"), t("tourney.stakes"), t("tourney.length")],
    rows,
  );
}

/** @param {TournamentView} tournament */
export function standingsTable(tournament) {
  const { standings, finished } = tournament;
  const rows = standings.map(({ name, place, stack, prize }) =>
    line(
      place === null ? t("tourney.still_in") : ordinal(place),
      el("bdi", {}, name),
      ...(finished ? [] : [place === null && money(stack, CHIPS)]),
      prize > 0 && el("b", {}, money(prize, tournament)),
    ),
  );
  const heads = [
    t("tourney.place"),
    t("tourney.player"),
    ...(finished ? [] : [t("tourney.chips")]),
    t("tourney.prize"),
  ];
  return table(finished ? t("tourney.result") : t("tourney.standings"), heads, rows);
}

/** The result, or the deal being voted on; nothing in ordinary play. @param {Pick<View, "tournament">} view */
export function announcement({ tournament }) {
  if (tournament?.finished) {
    const best = tournament.standings.filter(({ place }) => place === 1);
    const title =
      best.length === 1
        ? rich("tourney.wins", { name: el("bdi", {}, best[0].name) })
        : [t("tourney.the_result")];
    return [el("h2", {}, ...title), standingsTable(tournament)];
  }
  if (!tournament?.deal) return [];
  const { method, shares } = tournament.deal;
  const rows = shares.map(({ name, amount, agreed }) =>
    line(
      agreed ? t("tourney.has_agreed") : "…",
      el("bdi", {}, name),
      el("b", {}, money(amount, tournament)),
    ),
  );
  return [
    el("h2", {}, method === "icm" ? t("tourney.deal_by_icm") : t("tourney.deal_by_chips")),
    table(t("tourney.deal"), [t("tourney.agreed"), t("tourney.player"), t("tourney.takes")], rows),
  ];
}
