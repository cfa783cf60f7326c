// Following a player from table to table, and what the tournament asks of them, above the dock.

/** @import {Child} from "../lib/dom.js" */
/** @import {View} from "../types.js" */
/** @import {Lobby} from "./lobby.js" */

import { button, el, find } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { t } from "../lib/words.js";
import { chime, wakeSound } from "../room/alerts.js";
import { Row } from "../room/rows.js";
import { addOnTerms, ownResult, purchaseButtons, tableAddress, voteButtons } from "./player.js";

const ARRIVAL_MS = 20_000;
const HIDE = { "add-on": "lobby.hide_add_on", announcement: "lobby.hide_announcement" };

/** @typedef {{text: string, buttons: Child[], urgent?: boolean}} Notice */

/** @param {string} label @param {string} href */
const link = (label, href) => el("a", { class: "button", href }, label);

export class TableNews {
  #row = new Row(el("fieldset", { class: "seat-notices", "aria-live": "polite" }));
  /** How this page was reached. @type {"watch" | "seated" | "moved" | string} */
  #way = location.search.slice(1);
  #wasSeated;
  #isLeaving = false;
  #urgent = "";
  /** @type {View | undefined} */
  #view;
  #lobby;
  #number;

  /** @param {Lobby} lobby @param {number} number of this table */
  constructor(lobby, number) {
    this.#lobby = lobby;
    this.#number = number;
    this.#wasSeated = Boolean(lobby.view.you.seat);
    find("#seat-notices").before(this.#row.element);
    if (this.#way !== "seated" && this.#way !== "moved") return;
    history.replaceState(null, "", location.pathname);
    wakeSound();
    chime();
    setTimeout(() => this.#forgetWay(), ARRIVAL_MS);
  }

  /** @param {View} view of the table */
  draw(view) {
    this.#view = view;
    this.#follow();
    const notices = [this.#place(view), this.#asking(), this.#announcement()].filter((n) => !!n);
    const labels = notices.map(({ text, buttons }) => [
      text,
      buttons.map((b) => b instanceof Node && b.textContent),
    ]);
    this.#row.show(labels, () =>
      notices.map(({ text, buttons }) => el("p", {}, el("span", {}, text), ...buttons)),
    );
    const urgent = notices.find((each) => each.urgent)?.text ?? "";
    if (urgent && urgent !== this.#urgent) chime();
    this.#urgent = urgent;
  }

  /** One who chose to watch this table, while playing at another, is left to. */
  #follow() {
    const { you, tournament } = this.#lobby.view;
    const table = you.seat?.table;
    if (this.#way === "watch" && (!table || table === this.#number)) {
      this.#way = "";
      history.replaceState(null, "", location.pathname);
    }
    const stays = !table || table === this.#number || this.#way === "watch" || tournament.finished;
    if (!stays && !this.#isLeaving) {
      this.#isLeaving = true;
      location.replace(
        `${tableAddress(this.#lobby, table)}?${this.#wasSeated ? "moved" : "seated"}`,
      );
    }
    this.#wasSeated = Boolean(table);
  }

  #forgetWay() {
    this.#way = "";
    if (this.#view) this.draw(this.#view);
  }

  /** @param {View} view @returns {Notice | null} */
  #place(view) {
    const lobby = this.#lobby;
    const { you, tournament, tables } = lobby.view;
    const toLobby = link(t("lobby.lobby"), `/tournament/${lobby.id}`);
    if (you.place) {
      const ways = purchaseButtons(lobby);
      return {
        text: ownResult(lobby.view),
        buttons: ways.length ? ways : [toLobby],
        urgent: ways.length > 0,
      };
    }
    if (tournament.finished) return null;
    if (!you.seat) {
      if (view.table.ended) return { text: t("lobby.table_broken"), buttons: [toLobby] };
      if (!you.can.includes("register")) return null;
      return {
        text: t("lobby.can_enter"),
        buttons: [link(t("lobby.register"), `/tournament/${lobby.id}`)],
      };
    }
    const { table, seat } = you.seat;
    if (table !== this.#number)
      return {
        text: t("lobby.seat_elsewhere", { table }),
        buttons: [link(t("lobby.go_there"), tableAddress(lobby, table))],
      };
    const arrivals = new Map([
      ["seated", t("lobby.seated", { table, seat })],
      [
        "moved",
        tables === 1 ? t("lobby.moved_to_final", { seat }) : t("lobby.moved", { table, seat }),
      ],
    ]);
    const text = arrivals.get(this.#way);
    return text ? { text, buttons: [button(t("lobby.ok"), () => this.#forgetWay())] } : null;
  }

  /** @returns {Notice | null} */
  #asking() {
    const lobby = this.#lobby;
    const { you, tournament } = lobby.view;
    const votes = voteButtons(lobby);
    if (votes.length > 1)
      return {
        text: t("lobby.vote"),
        buttons: votes,
        urgent: true,
      };
    if (tournament.deal) return { text: t("lobby.awaiting_votes"), buttons: votes };
    if (!you.can.includes("add_on")) return null;
    const text = t("lobby.add_on_offer", { terms: addOnTerms(lobby.view) });
    return this.#until(
      "add-on",
      `${tournament.add_on} ${tournament.entry}`,
      text,
      ...purchaseButtons(lobby),
    );
  }

  /** @returns {Notice | null} */
  #announcement() {
    const { announcement, host } = this.#lobby.view;
    if (!announcement) return null;
    return this.#until(
      "announcement",
      `${host}: ${announcement}`,
      t("lobby.announced", { host, announcement }),
    );
  }

  /**
   * A notice that stays closed at later tables too, until what it is about changes.
   * @param {keyof typeof HIDE} kind @param {string} about @param {string} text @param {Child[]} buttons
   */
  #until(kind, about, text, ...buttons) {
    const [key, mark] = [`closed-${kind}`, `${this.#lobby.id} ${about}`];
    if (recall(key) === mark) return null;
    const onclick = () => {
      remember(key, mark);
      if (this.#view) this.draw(this.#view);
    };
    const close = el("button", {
      type: "button",
      class: "icon close",
      "aria-label": t(HIDE[kind]),
      onclick,
    });
    return { text, buttons: [...buttons, close] };
  }
}
