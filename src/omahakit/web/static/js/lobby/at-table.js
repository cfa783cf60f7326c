// One of a tournament's many tables. All that concerns the field comes by the lobby's socket.

/** @import {Room} from "../page-types.js" */
/** @import {LobbyView} from "../types.js" */
/** @import {Lobby} from "./lobby.js" */

import { CHIPS, money, shortMoney } from "../lib/amounts.js";
import { openDialog, toast } from "../lib/dialog.js";
import { el, find, redraw } from "../lib/dom.js";
import { ordinal, t } from "../lib/words.js";
import { newTabLink } from "../room/links.js";
import { setClock } from "../tournament/clock.js";
import { facts, standingsTable } from "../tournament/figures.js";
import { Outcome } from "../tournament/outcome.js";
import { levelLine } from "../tournament/strip.js";
import { buttonRow } from "./controls.js";
import { bountiesAt } from "./field.js";
import { hostMenu } from "./host.js";
import { openLobby } from "./lobby.js";
import { playerButtons } from "./player.js";
import { prizes } from "./prizes.js";
import { structure } from "./structure.js";
import { TableNews } from "./table-news.js";

/** The rank, the players left, the average stack and the next prize. @param {LobbyView} view */
function fieldLine({ you, tournament, next_prize, next_prize_place }) {
  const { players_left, average_stack } = tournament;
  return [
    you.rank
      ? t("lobby.rank_of", { rank: ordinal(you.rank), count: players_left })
      : t("lobby.left", { count: players_left }),
    t("lobby.average", { stack: shortMoney(average_stack, CHIPS, 7) }),
    t("lobby.next_prize", {
      place: ordinal(next_prize_place),
      prize: shortMoney(next_prize, tournament, 8),
    }),
  ];
}

/** In place of a one-table tournament's `Strip`. */
export class DirectedStrip {
  #level = el("div");
  #field = el("div", { class: "field-line" });
  #outcome = new Outcome(true);
  /** @type {Lobby | undefined} */
  #lobby;
  /** @type {TableNews | undefined} */
  #news;
  #bounties = 0;
  #room;
  #number;

  /** @param {Room} room @param {() => void} drawAround what else shows `view.tournament` */
  constructor(room, drawAround) {
    const [id, number] = room.id.split("-");
    this.#room = room;
    this.#number = Number(number);
    const about = { type: "button", class: "strip", "aria-haspopup": "dialog", hidden: true };
    const strip = el("button", { ...about, onclick: () => this.#open() }, this.#level, this.#field);
    find(".room").classList.add("tournament", "directed");
    find("omaha-felt").before(strip);
    find("omaha-felt").after(this.#outcome.element);
    // The table's own socket says when the connection is lost.
    openLobby(id, () => {}).then((lobby) => {
      this.#lobby = lobby;
      this.#news = new TableNews(lobby, this.#number);
      this.#bounties = lobby.view.you.bounties;
      strip.hidden = false;
      lobby.watch(strip, () => {
        setClock(lobby.view);
        this.#tellOfBounty(lobby.view);
        this.draw();
        drawAround();
      });
    });
  }

  /** Call this first at each of the table's views, since it lends them the lobby's `tournament`. */
  draw() {
    if (!this.#lobby) return;
    const { tournament, paused, hand_for_hand } = this.#lobby.view;
    this.#room.view.tournament = tournament;
    const state = paused ? t("tourney.paused") : hand_for_hand && t("lobby.hand_for_hand");
    const level = tournament.levels[tournament.row];
    redraw(this.#level, [level, state, tournament.finished], () => levelLine(tournament, state));
    const figures = tournament.finished ? [] : fieldLine(this.#lobby.view);
    redraw(this.#field, figures, () => figures.map((each) => el("small", {}, each)));
    this.#outcome.draw(this.#room.view);
    this.#news?.draw(this.#room.view);
  }

  /** The tournament's part of the table's menu. */
  menu() {
    const lobby = this.#lobby;
    if (!lobby) return false;
    const link = newTabLink(t("lobby.lobby"), `/tournament/${lobby.id}`);
    return el(
      "section",
      { class: "stack" },
      el("h3", {}, t("tourney.tournament")),
      buttonRow(lobby, () => [link], playerButtons, hostMenu),
    );
  }

  #open() {
    const lobby = this.#lobby;
    if (!lobby) return;
    const figures = el("div", { class: "stack" });
    lobby.watch(figures, () => {
      const { tournament, you } = lobby.view;
      const won =
        you.bounties > 0 && t("lobby.bounties_won", { amount: money(you.bounties, tournament) });
      redraw(figures, [{ ...tournament, ms_left: null }, won], () => [
        tournament.finished ? standingsTable(tournament) : facts(tournament),
        won && el("p", {}, won),
      ]);
    });
    openDialog(
      t("tourney.tournament"),
      figures,
      buttonRow(
        lobby,
        () => [newTabLink(t("lobby.lobby"), `/tournament/${lobby.id}`)],
        playerButtons,
      ),
      !lobby.view.tournament.finished && prizes(lobby),
      lobby.view.bounty > 0 && bountiesAt(lobby, this.#number),
      structure(lobby),
    );
  }

  /** @param {LobbyView} view */
  #tellOfBounty({ you, tournament }) {
    const won = you.bounties - this.#bounties;
    this.#bounties = you.bounties;
    if (won > 0 && !tournament.finished)
      toast(t("lobby.bounty_won", { amount: money(won, tournament) }));
  }
}
