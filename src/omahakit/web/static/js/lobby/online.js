// The lobby of a tournament whose tables the server deals.

/** @import {Child} from "../lib/dom.js" */
/** @import {LobbyView} from "../types.js" */
/** @import {Lobby} from "./lobby.js" */

import { button, el, fill, redraw } from "../lib/dom.js";
import { sameAgain } from "../lib/opening.js";
import { when } from "../lib/when.js";
import { ordinal, rich, t } from "../lib/words.js";
import { rebuyLeft } from "../tournament/clock.js";
import { announcement, facts } from "../tournament/figures.js";
import { chat } from "./chat.js";
import { buttonRow } from "./controls.js";
import { handLinks, players, tables } from "./field.js";
import { hostMenu, startButtons } from "./host.js";
import { openInvite } from "./invite.js";
import {
  ownResult,
  playerButtons,
  registration,
  settleLink,
  tableAddress,
  voteButtons,
} from "./player.js";
import { prizes } from "./prizes.js";
import { levelClock, structure } from "./structure.js";

/** @param {string} title @param {Child[]} content */
const box = (title, ...content) =>
  el("section", { class: "box stack", "aria-label": title }, el("h2", {}, title), ...content);

/** @param {HTMLElement} root @param {Lobby} lobby */
export function openOnline(root, lobby) {
  const host = box(t("lobby.host"), buttonRow(lobby, startButtons, hostMenu));
  const inPlay = box(t("lobby.tables"), tables(lobby));
  const paid = box(t("tourney.prizes"), prizes(lobby));
  const rules = el(
    "details",
    { class: "box" },
    el("summary", {}, t("lobby.blinds_and_rules")),
    structure(lobby),
  );
  const main = [
    ownPart(lobby),
    host,
    progress(lobby),
    inPlay,
    box(t("tourney.players"), players(lobby)),
  ];
  const columns = [main, [paid, box(t("lobby.chat"), chat(lobby)), rules, handLinks(lobby)]];
  fill(
    root,
    ...heading(lobby),
    el(
      "div",
      { class: "lobby-columns" },
      ...columns.map((each) => el("div", { class: "stack" }, ...each)),
    ),
  );
  let wasSeated = Boolean(lobby.view.you.seat);
  lobby.watch(root, () => {
    const { you, tournament } = lobby.view;
    host.hidden = !you.host;
    inPlay.hidden = !tournament.started || tournament.finished;
    // After a deal or a tie these are not what was paid.
    paid.hidden = tournament.finished;
    const seat = tournament.finished ? null : you.seat;
    if (seat && !wasSeated) location.assign(`${tableAddress(lobby, seat.table)}?seated`);
    wasSeated = Boolean(seat);
  });
}

/** @param {Lobby} lobby */
function heading(lobby) {
  const words = el("div");
  const invite = button(t("lobby.invite_players"), () => openInvite(lobby));
  const news = el("p", { class: "announced", role: "status" });
  const header = el("header", { class: "page-head" }, words, invite);
  lobby.watch(header, () => {
    const { title, summary, host, tournament } = lobby.view;
    redraw(words, [title, summary, host], () => [
      el("h1", {}, title),
      el("p", { class: "muted" }, t("lobby.hosted_by", { summary, host })),
    ]);
    invite.hidden = tournament.finished;
    redraw(news, lobby.view.announcement, () => [lobby.view.announcement]);
  });
  return [header, news];
}

/** @param {LobbyView} view */
function standing(view) {
  const { you, tournament, starts_at } = view;
  if (you.place) return ownResult(view);
  if (you.status === "removed") return t("lobby.you_are_removed");
  if (tournament.finished)
    return tournament.started ? t("lobby.is_over") : t("lobby.was_called_off");
  if (!tournament.started) {
    const byHost = you.host ? t("lobby.you_start") : t("lobby.host_starts");
    const start = starts_at ? t("lobby.starts_on", { time: when(starts_at) }) : byHost;
    return you.status === "in" ? t("lobby.registered", { start }) : start;
  }
  if (you.rank) {
    return t("lobby.standing", {
      rank: ordinal(you.rank),
      left: tournament.players_left,
      count: you.stack ?? 0,
    });
  }
  return tournament.open_for ? t("lobby.still_open") : t("lobby.entries_have_closed");
}

/** Where this viewer stands, and what they can do about it. @param {Lobby} lobby */
function ownPart(lobby) {
  const words = el("div", { class: "standing", role: "status" });
  const [way, deal] = [
    el("div", { class: "stack controls" }),
    el("div", { class: "stack controls" }),
  ];
  const buttons = buttonRow(lobby, voteButtons, playerButtons);
  const parts = [words, registration(lobby), way, deal, buttons];
  const element = el("section", { class: "box stack", "aria-label": t("lobby.you") }, ...parts);
  lobby.watch(element, () => {
    const { you, tournament } = lobby.view;
    const { started, finished, rebuy_until } = tournament;
    const waiting = you.status === "in" && !started && !finished;
    redraw(words, [standing(lobby.view), waiting, rebuy_until], () => [
      el("b", {}, standing(lobby.view)),
      waiting && el("p", { class: "muted" }, t("lobby.keep_open")),
      rebuy_until !== null && el("p", {}, ...rich("tourney.awaiting_rebuy", { time: rebuyLeft() })),
    ]);
    const table = you.seat?.table;
    redraw(way, [table, finished], () => {
      if (finished) return [started && settleLink(lobby), sameAgain(lobby.id)];
      if (!table) return [];
      return [
        el(
          "a",
          { class: "button primary", href: tableAddress(lobby, table) },
          t("lobby.go_to_table"),
        ),
      ];
    });
    redraw(deal, tournament.deal, () => (tournament.deal ? announcement(lobby.view) : []));
  });
  return element;
}

/** @param {Lobby} lobby */
function progress(lobby) {
  const [status, figures] = [el("h2"), el("div", { class: "stack" })];
  const element = el("section", { class: "box stack" }, status, levelClock(lobby), figures);
  lobby.watch(element, () => {
    const { tournament } = lobby.view;
    element.hidden = tournament.finished;
    status.textContent = lobby.view.status || t("lobby.in_play");
    redraw(figures, { ...tournament, ms_left: null }, () => [
      facts(tournament),
      el("p", { class: "muted" }, tournament.open_for),
    ]);
  });
  return element;
}
