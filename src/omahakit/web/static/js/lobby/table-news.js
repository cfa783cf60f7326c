// Following a player from table to table, and what the tournament asks of them, above the dock.

/** @import {Child} from "../lib/dom.js" */
/** @import {View} from "../types.js" */
/** @import {Lobby} from "./lobby.js" */
import { button, el, find } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { chime, wakeSound } from "../room/alerts.js";
import { Row } from "../room/rows.js";
import { addOnTerms, ownResult, purchaseButtons, tableAddress, voteButtons } from "./player.js";

const ARRIVAL_MS = 20_000;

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
    const toLobby = link("Lobby", `/tournament/${lobby.id}`);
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
      if (view.table.ended) return { text: "This table has broken.", buttons: [toLobby] };
      if (!you.can.includes("register")) return null;
      return {
        text: "You can still enter.",
        buttons: [link("Register", `/tournament/${lobby.id}`)],
      };
    }
    const { table, seat } = you.seat;
    if (table !== this.#number)
      return {
        text: `Your seat is at table ${table}.`,
        buttons: [link("Go there", tableAddress(lobby, table))],
      };
    const arrivals = new Map([
      ["seated", `You are at table ${table}, seat ${seat}.`],
      [
        "moved",
        tables === 1
          ? `You have been moved to the final table, seat ${seat}.`
          : `You have been moved to table ${table}, seat ${seat}.`,
      ],
    ]);
    const text = arrivals.get(this.#way);
    return text ? { text, buttons: [button("OK", () => this.#forgetWay())] } : null;
  }

  /** @returns {Notice | null} */
  #asking() {
    const lobby = this.#lobby;
    const { you, tournament } = lobby.view;
    const votes = voteButtons(lobby);
    if (votes.length > 1)
      return {
        text: "End with this deal? All must agree within a minute.",
        buttons: votes,
        urgent: true,
      };
    if (tournament.deal) return { text: "Waiting for the others to agree.", buttons: votes };
    if (!you.can.includes("add_on")) return null;
    return this.#until("add-on", `Add-on: ${addOnTerms(lobby.view)}`, ...purchaseButtons(lobby));
  }

  /** @returns {Notice | null} */
  #announcement() {
    const { announcement, host } = this.#lobby.view;
    return announcement ? this.#until("announcement", `${host}: ${announcement}`) : null;
  }

  /** A notice that stays closed at later tables too. @param {string} kind @param {string} text @param {Child[]} buttons */
  #until(kind, text, ...buttons) {
    const [key, mark] = [`closed-${kind}`, `${this.#lobby.id} ${text}`];
    if (recall(key) === mark) return null;
    const onclick = () => {
      remember(key, mark);
      if (this.#view) this.draw(this.#view);
    };
    const close = el("button", {
      type: "button",
      class: "icon close",
      "aria-label": `Hide the ${kind}`,
      onclick,
    });
    return { text, buttons: [...buttons, close] };
  }
}
