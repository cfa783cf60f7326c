/** @import {Command, Room} from "../page-types.js" */
/** @import {StartPrompt, WinnersPrompt} from "../types.js" */
/** @import {Felt} from "../felt/felt.js" */

import { money } from "../lib/amounts.js";
import { button, el, find, redraw } from "../lib/dom.js";
import { list, t } from "../lib/words.js";
import { AmountControl } from "../room/amount.js";
import { later } from "../room/later.js";
import { nightLink } from "../room/links.js";
import { nameOf, seated } from "../room/people.js";
import { ActionRow, hint, pressKey, Row, showRaise, sizeButtons } from "../room/rows.js";
import { seatButtons, seatHint } from "../room/seating.js";
import { drawQuestion, nameAt, payout, question } from "./asking.js";
import { mayJoin, openWho } from "./joining.js";
import { ledgerMenu } from "./menu.js";
import { openAddPlayer } from "./seats.js";
import { Tools } from "./tools.js";
import { winnerButtons } from "./winners.js";

/** A ledger's controls, under the felt. */
export class LedgerDock {
  #upper = new Row(find(".upper"));
  #lower;
  #amount = new AmountControl(
    () => this.#showAmount(),
    () => {},
    () => pressKey("r"),
  );
  #asking = el("p", { class: "asking fitted", "aria-live": "polite" });
  #payout = el("div", {
    class: "payout",
    tabindex: 0,
    role: "group",
    "aria-label": t("ledger.payout"),
  });
  #tools;
  #room;

  /** @param {Room} room @param {Felt} felt */
  constructor(room, felt) {
    this.#room = room;
    this.#lower = new ActionRow(room);
    this.#tools = new Tools(room);
    // What is entered must be what was said at the table, never the nearest legal amount.
    this.#amount.clamps = false;
    find(".room").classList.add("ledger");
    find(".dock").prepend(this.#tools.element, this.#asking);
    felt.after(this.#payout);
    for (const name of ["large", "tappable"]) felt.toggleAttribute(name, true);
    felt.addEventListener("player", (event) =>
      this.#tapSeat(/** @type {CustomEvent} */ (event).detail),
    );
  }

  draw() {
    const { view } = this.#room;
    const { you, table, hand, turn, ledger } = view;
    const { prompt } = you;
    const [heading, detail] = question(view);
    // Two players in a row may be asked the very same thing.
    const step = [hand?.number, hand?.street, turn, prompt, heading, detail];
    this.#tools.draw();
    drawQuestion(this.#asking, heading, detail);
    this.#asking.classList.toggle("yours", Boolean(prompt));
    const wins = ledger?.asking?.type === "pay" ? ledger.asking.wins : null;
    this.#payout.hidden = !wins;
    redraw(this.#payout, wins, () => [wins && payout(view, wins)]);
    this.#amount.offer(prompt?.type === "act" ? prompt : null, table, JSON.stringify(step));
    this.#upper.element.classList.toggle("tall", prompt?.type !== "act");

    if (prompt?.type === "act") {
      const choice = prompt.min_raise_to !== prompt.max_raise_to;
      this.#upper.show(step, () => (choice ? sizeButtons(prompt, table, this.#amount) : []));
      this.#lower.show(step, () => this.#lower.betting(prompt, this.#amount));
    } else if (prompt?.type === "start_hand") {
      this.#drawStart(prompt, step);
    } else if (prompt?.type === "winners") {
      this.#drawWinners(prompt, step);
    } else if (prompt?.type === "pay") {
      this.#upper.show(step, () => []);
      this.#lower.show(step, () => [
        this.#lower.button(t("ledger.change_winners"), "", "", { type: "clear_winners" }),
        this.#lower.button(t("ledger.pay"), "p", "primary", { type: "pay" }),
      ]);
    } else if (prompt?.type === "run_it_twice") {
      this.#upper.show(step, () => []);
      this.#lower.show(step, () => this.#lower.runItTwice());
    } else if (prompt?.type === "deal") {
      const forAll = you.host && ledger?.unclaimed.length;
      this.#upper.show(step, () => [hint(forAll ? t("ledger.answer_for_others") : "")]);
      this.#lower.show(step, () => this.#lower.voteOnDeal());
    } else {
      this.#drawWaiting();
    }
    this.#showAmount();
  }

  /** @param {StartPrompt} prompt @param {unknown} step */
  #drawStart(prompt, step) {
    const { view } = this.#room;
    const advice = this.#advice();
    this.#upper.show([step, advice], () => {
      if (!prompt.games.length) return [hint(advice)];
      const games = el(
        "select",
        {},
        ...prompt.games.map(
          ({ game, title }) => new Option(title, game, false, game === view.table.game),
        ),
      );
      const who =
        prompt.chooser === null
          ? t("ledger.dealer_chooses")
          : t("ledger.chooses", { name: nameAt(view, prompt.chooser) });
      return [el("label", {}, who, games)];
    });
    /** @param {number | null} straddle @returns {() => Command} */
    const start = (straddle) => () => ({
      type: "start_hand",
      straddle,
      game: this.#upper.element.querySelector("select")?.value,
    });
    const own = seatButtons(this.#room);
    this.#lower.show([step, own.map((each) => each.textContent)], () => [
      ...own,
      ...prompt.straddlers.map((player) =>
        this.#lower.button(
          t("ledger.start_straddled"),
          "",
          "",
          start(player),
          `${nameOf(view, player)} ${money(prompt.straddle, view.table)}`,
        ),
      ),
      this.#lower.button(t("ledger.start_hand"), "n", "primary", start(null)),
    ]);
  }

  /** @param {WinnersPrompt} prompt @param {unknown} step */
  #drawWinners(prompt, step) {
    const { names, others } = winnerButtons(this.#room.view, prompt, (players) => {
      this.#upper.settle();
      this.#lower.settle();
      this.#room.send({ type: "name_winners", players });
    });
    this.#upper.show(step, () => [names]);
    this.#lower.show(step, () => others);
  }

  /** The host can agree to a deal for anyone who has not, such as one whose phone has died. */
  #drawVotes() {
    const room = this.#room;
    const waiting = (room.view.ledger?.managed ?? [])
      .filter(({ can }) => can.includes("vote_deal"))
      .map(({ player }) => player);
    if (!waiting.length) return false;
    const agree = waiting.map((player) =>
      button(t("ledger.agree_for", { name: nameOf(room.view, player) }), () =>
        room.send({ type: "vote_deal", agree: true, player }),
      ),
    );
    this.#upper.show(waiting, () => [el("div", { class: "names votes" }, ...agree)]);
    return true;
  }

  #drawWaiting() {
    const room = this.#room;
    const advice = this.#advice();
    /** @type {HTMLElement[]} */
    const buttons = seatButtons(room);
    if (mayJoin(room.view)) buttons.push(button(t("ledger.join"), () => openWho(room), "primary"));
    if (room.view.you.can.includes("add_player") && seated(room.view).length < 2)
      buttons.push(button(t("ledger.add_player"), () => openAddPlayer(room), "primary"));
    if (room.view.table.ended || room.view.tournament?.finished)
      buttons.push(nightLink(room, "primary"));
    if (!this.#drawVotes()) this.#upper.show(advice, () => [hint(advice)]);
    this.#lower.show(
      buttons.map((each) => each.textContent),
      () => buttons,
    );
  }

  #advice() {
    const { view } = this.#room;
    // The line above says so already.
    if (view.table.ended && !view.tournament) return "";
    if (!view.you.host || view.table.ended || view.tournament?.finished)
      return seatHint(this.#room);
    const broke = view.seats.flatMap((seat) => (seat?.status === "no_chips" ? [seat.name] : []));
    const names = list(broke, "comma");
    if (view.tournament)
      return broke.length ? t("ledger.broke", { names }) : t("ledger.tap_to_act");
    return broke.length ? t("ledger.broke_rebuy", { names }) : t("ledger.tap_to_manage");
  }

  /** @param {number} number */
  #tapSeat(number) {
    const room = this.#room;
    const { seats, you, table } = room.view;
    const seat = seats[number];
    if (!seat || table.ended) return;
    const candidate = this.#upper.element.querySelector(`[data-player="${seat.player}"]`);
    if (candidate instanceof HTMLElement) candidate.click();
    else if (you.host) later(({ openPlayer }) => openPlayer(room, seat));
    else if (number === you.seat) later(({ openMenu }) => openMenu(room, ledgerMenu(room)));
    else if (mayJoin(room.view)) openWho(room);
  }

  #showAmount() {
    const { you, table } = this.#room.view;
    if (you.prompt?.type === "act") showRaise(you.prompt, this.#amount.value, table);
  }
}
