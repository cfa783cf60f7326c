// A tournament with real chips: the host's desk, and what the players' phones show.

/** @import {Lobby} from "../lobby/lobby.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Field} from "./field.js" */

import { button, el, redraw } from "../lib/dom.js";
import { sameAgain } from "../lib/opening.js";
import { t } from "../lib/words.js";
import { chat } from "../lobby/chat.js";
import { buttonRow } from "../lobby/controls.js";
import { prizes } from "../lobby/prizes.js";
import { levelClock, structure } from "../lobby/structure.js";
import { keepAwake } from "../room/awake.js";
import { announcement, facts } from "../tournament/figures.js";
import { caseRunsShort, colourUpAfter, colourUpNow, miscount, startingStack } from "./chips.js";
import { openField } from "./field.js";
import { firstButtons, otherButtons } from "./host.js";
import { deedList, tray } from "./record.js";
import { roster } from "./roster.js";
import { finder, ownButtons, ownSeat } from "./seat.js";
import "./sheet.js";

/** @param {HTMLElement} root @param {Lobby} lobby */
export async function openDesk(root, lobby) {
  root.classList.add("desk");
  const field = await openField(lobby, root);
  lobby.watch(root, () => {
    const { you, tournament } = lobby.view;
    const isNew = you.can.includes("register") && !you.host;
    const draw = () => (you.host ? forHost(field) : forPlayer(field, isNew));
    // One who has picked their name far down the list must see their seat.
    if (redraw(root, [you.host, isNew], draw)) scrollTo(0, 0);
    keepAwake(you.host && !tournament.finished);
  });
}

/** @param {Field} field */
function forHost(field) {
  const { lobby } = field;
  const others = buttonRow(
    lobby,
    () => otherButtons(field),
    () => ownButtons(field),
  );
  return [
    ...overview(field),
    buttonRow(lobby, () => firstButtons(field)),
    fold(t("desk.more"), others),
    roster(field),
    fold(t("desk.recorded"), deedList(field)),
    fold(t("tourney.prizes"), prizes(lobby)),
    ...rest(lobby),
    tray(field),
  ];
}

/** @param {Field} field @param {boolean} isNew */
function forPlayer(field, isNew) {
  const { lobby } = field;
  const paid = el(
    "section",
    { class: "box stack" },
    el("h2", {}, t("tourney.prizes")),
    prizes(lobby),
  );
  // The result has what was really won, which a deal changes.
  lobby.watch(paid, () => paid.toggleAttribute("hidden", lobby.view.tournament.finished));
  const own = buttonRow(lobby, () => ownButtons(field));
  return [
    ...overview(field),
    ...(isNew ? [finder(field), paid] : [paid, own, finder(field)]),
    ...rest(lobby),
  ];
}

/** @param {string} title @param {Child} content */
const fold = (title, content) =>
  el("details", { class: "fold" }, el("summary", {}, title), content);

/** @param {Lobby} lobby */
const rest = (lobby) => [
  fold(
    t("desk.blinds_and_rules"),
    el("div", { class: "stack" }, chipNotes(lobby), structure(lobby)),
  ),
  fold(t("desk.chat_and_log"), chat(lobby)),
];

/** The starting stack, for late entries, and every colour-up. @param {Lobby} lobby */
function chipNotes(lobby) {
  const notes = el("div", { class: "stack" });
  lobby.watch(notes, () => {
    const { room, tournament } = lobby.view;
    const lines = Object.entries(room?.colour_ups ?? {}).map(([row, chips]) =>
      colourUpAfter(chips, tournament.levels[Number(row) - 1].number),
    );
    const chips = room?.starting_chips ?? [];
    notes.hidden = !lines.length && !chips.length;
    redraw(notes, [lines, chips], () => [
      startingStack(chips),
      ...lines.map((line) => el("p", {}, line)),
    ]);
  });
  return notes;
}

/** The title, the news, one's own seat, the clock and the figures. @param {Field} field */
function overview(field) {
  const { lobby } = field;
  const [title, figures] = [el("header"), el("div", { class: "stack" })];
  const news = el("div", { class: "stack news", role: "status" });
  const outcome = el("div", { class: "box stack outcome" });
  lobby.watch(title, () => {
    const { view } = lobby;
    const { tournament, room, you } = view;
    const status = room?.taking_seats ? t("desk.seats_drawn") : view.status;
    redraw(title, [view.title, status], () => [
      el("h1", {}, view.title),
      el("p", { class: "muted" }, status),
    ]);
    const lines = [view.announcement, colourUpNow(view)].filter(Boolean);
    redraw(news, lines, () => lines.map((line) => el("p", {}, line)));
    const dealing = room && (room.taking_seats || !tournament.started) ? room.starting_chips : [];
    figures.hidden = tournament.finished;
    const short = caseRunsShort(view);
    redraw(figures, [{ ...tournament, ms_left: 0 }, dealing, short], () => [
      facts(tournament),
      dealing.length > 0 && startingStack(dealing),
      short && el("p", { class: "error" }, short),
    ]);
    outcome.hidden = !tournament.deal && !(tournament.finished && tournament.started);
    const votes = you.can.includes("vote_deal");
    const gap = miscount(view);
    const state = [tournament.deal, tournament.finished, tournament.standings, votes, gap];
    redraw(outcome, state, () => {
      const [heading, table] = announcement(view);
      if (tournament.finished)
        return [
          heading,
          el(
            "a",
            { class: "button primary", href: `/tournament/${lobby.id}/night` },
            t("site.settle_up"),
          ),
          sameAgain(lobby.id),
        ];
      /** @param {boolean} agree */
      const vote = (agree) => () => lobby.send({ type: "vote_deal", agree });
      const yes = button(you.host ? t("desk.all_agree") : t("lobby.agree"), vote(true), "go");
      return [
        heading,
        table,
        gap && el("p", { class: "error" }, gap),
        votes && el("div", { class: "pair" }, button(t("desk.no_deal"), vote(false)), yes),
      ];
    });
  });
  return [title, news, outcome, ownSeat(field), levelClock(lobby), figures];
}
