// The whole field of an online tournament: who is left with what, and the tables.

/** @import {EntrantReport, LobbyView, Report, TableReport} from "../types.js" */
/** @import {Lobby} from "./lobby.js" */

import { matches } from "../desk/field.js";
import { CHIPS, money } from "../lib/amounts.js";
import { button, el, redraw } from "../lib/dom.js";
import { ordinal, t } from "../lib/words.js";
import { line, table } from "../tournament/figures.js";
import { openEntrant } from "./host.js";
import { watchReport } from "./lobby.js";
import { tableAddress } from "./player.js";

const FIRST_PLAYERS = 10;
const FIRST_TABLES = 6;

/** @param {EntrantReport} entrant @param {LobbyView} view */
function remarks({ seat, head, bounties, removed }, { tournament }) {
  return [
    seat && !tournament.finished && t("tourney.table_number", { number: seat.table }),
    head > 0 && tournament.started && t("lobby.bounty_on", { amount: money(head, tournament) }),
    bounties > 0 && t("lobby.won_bounties", { amount: money(bounties, tournament) }),
    removed && t("lobby.removed"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Lobby} lobby @param {EntrantReport} entrant @param {number} rank */
function playerRow(lobby, entrant, rank) {
  const { you, tournament } = lobby.view;
  const { player, name, place, stack, prize, removed, bot } = entrant;
  const more = button("⋯", () => openEntrant(lobby, entrant));
  more.ariaLabel = t("lobby.manage_name", { name });
  const isManaged = player !== you.player && !removed && !(bot && (place || tournament.finished));
  const row = line(
    place ? (tournament.open_for ? t("lobby.out") : ordinal(place)) : String(rank),
    el("div", {}, el("bdi", {}, name), el("small", {}, remarks(entrant, lobby.view))),
    place ? prize > 0 && el("b", {}, money(prize, tournament)) : money(stack ?? 0, CHIPS),
    ...(you.host ? [isManaged && more] : []),
  );
  if (player === you.player) row.setAttribute("aria-current", "true");
  return row;
}

/** Best first. One's own row is always among those shown. @param {Lobby} lobby */
export function players(lobby) {
  const search = el("input", {
    type: "search",
    "aria-label": t("lobby.find_name"),
    placeholder: t("lobby.find_name"),
  });
  const list = el("div", { class: "entrants" });
  /** @type {Report["standings"]} */
  let standings = [];
  let most = FIRST_PLAYERS;
  const draw = () => {
    const { you, tournament } = lobby.view;
    const { started, finished, open_for, currency } = tournament;
    const wanted = search.value.trim();
    // Once it has begun, equal stacks share a rank.
    const rankOf = (/** @type {EntrantReport} */ { stack }, /** @type {number} */ at) =>
      1 + (started ? standings.findIndex((each) => each.stack === stack) : at);
    const found = standings
      .map((entrant, at) => ({ entrant, rank: rankOf(entrant, at) }))
      .filter(({ entrant }) => matches(entrant.name, wanted));
    const shown = found.filter(({ entrant }, at) => at < most || entrant.player === you.player);
    search.hidden = standings.length <= FIRST_PLAYERS && !wanted;
    all.hidden = shown.length === found.length;
    all.textContent = t("lobby.show_all", { count: found.length });
    redraw(list, [shown, you.host, you.player, started, finished, open_for, currency], () => {
      if (!shown.length) return [el("p", { class: "muted" }, t("lobby.nobody"))];
      const heads = [
        t("tourney.place"),
        t("tourney.player"),
        finished ? t("tourney.prize") : t("tourney.chips"),
        ...(you.host ? [t("lobby.host")] : []),
      ];
      const rows = shown.map(({ entrant, rank }) => playerRow(lobby, entrant, rank));
      return [table(t("tourney.players"), heads, rows)];
    });
  };
  const all = button("", () => {
    most = Number.POSITIVE_INFINITY;
    draw();
  });
  all.hidden = search.hidden = true;
  search.addEventListener("input", draw);
  const element = el("div", { class: "stack" }, search, list, all);
  watchReport(lobby, element, (report) => {
    standings = report.standings;
    draw();
  });
  return element;
}

/** @param {TableReport} report @param {boolean} isOwn @param {boolean} isFinal */
function tableLink({ number, players, url }, isOwn, isFinal) {
  const count = t("site.player_count", { count: players.length });
  return el(
    "a",
    { class: "button", href: isOwn ? url : `${url}?watch` },
    el("span", {}, isFinal ? t("lobby.final_table") : t("tourney.table_number", { number })),
    el("small", {}, isOwn ? t("lobby.your_table", { players: count }) : count),
  );
}

/** A link to each table in play. @param {Lobby} lobby */
export function tables(lobby) {
  const [first, rest] = [el("div", { class: "pair" }), el("div", { class: "pair" })];
  const more = el("details", { hidden: true }, el("summary", {}, t("lobby.more_tables")), rest);
  const element = el("div", { class: "stack table-links" }, first, more);
  watchReport(lobby, element, (report) => {
    const own = lobby.view.you.seat?.table;
    const isFinal = report.tables.length === 1;
    const state = [report.tables.map(({ number, players }) => [number, players.length]), own];
    /** @param {TableReport[]} some */
    const links = (some) => some.map((each) => tableLink(each, each.number === own, isFinal));
    redraw(first, state, () => links(report.tables.slice(0, FIRST_TABLES)));
    redraw(rest, state, () => links(report.tables.slice(FIRST_TABLES)));
    more.hidden = report.tables.length <= FIRST_TABLES;
  });
  return element;
}

/** The hands of every table, broken ones too. @param {Lobby} lobby */
export function handLinks(lobby) {
  const links = el("div", { class: "pair" });
  const element = el(
    "details",
    { class: "box" },
    el("summary", {}, t("lobby.hands_played")),
    links,
  );
  lobby.watch(element, () => {
    const length = lobby.view.tables_opened;
    element.hidden = !length;
    redraw(links, length, () =>
      Array.from({ length }, (_, at) => {
        const href = `${tableAddress(lobby, at + 1)}/hands`;
        return el("a", { class: "button", href }, t("lobby.at_table", { number: at + 1 }));
      }),
    );
  });
  return element;
}

/** What each player at a table is worth to whoever puts them out. @param {Lobby} lobby @param {number} number */
export function bountiesAt(lobby, number) {
  const element = el("div");
  watchReport(lobby, element, ({ standings }) => {
    const { tournament } = lobby.view;
    const here = standings.filter(({ seat, head }) => seat?.table === number && head > 0);
    here.sort((a, b) => (a.seat?.seat ?? 0) - (b.seat?.seat ?? 0));
    const rows = here.map(({ seat, name, head }) =>
      line(String(seat?.seat), el("bdi", {}, name), el("b", {}, money(head, tournament))),
    );
    redraw(element, here, () => [
      rows.length > 0 &&
        table(
          t("lobby.bounties_here"),
          [t("lobby.seat"), t("tourney.player"), t("lobby.bounty")],
          rows,
        ),
    ]);
  });
  return element;
}
