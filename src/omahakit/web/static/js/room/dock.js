/** @import {Room} from "../page-types.js" */
/** @import {ActPrompt, AheadPrompt, BetAhead} from "../types.js" */
/** @import {Felt} from "../felt/felt.js" */
import { money } from "../lib/amounts.js";
import { button, el, find, redraw } from "../lib/dom.js";
import { list, t } from "../lib/words.js";
import { AmountControl } from "./amount.js";
import { handsLink, nightLink } from "./links.js";
import { resultList } from "./results.js";
import { ActionRow, gap, hint, pressKey, Row, showRaise, sizeButtons } from "./rows.js";
import { seatButtons, seatHint } from "./seating.js";

/** @typedef {NonNullable<BetAhead["choice"]>} Ahead */

// Each bet-ahead choice keeps its place as the others come and go.
/** @type {Ahead[][]} */
const AHEAD_SLOTS = [["fold", "check_fold"], ["check", "call"], ["call_any"], ["raise"]];

/** The player's controls, under the felt. */
export class Dock {
  #upper = new Row(find(".upper"));
  #lower;
  #amount = new AmountControl(
    () => this.#showAmount(),
    () => this.#resizeAhead(),
    () => pressKey("r"),
  );
  #room;
  #felt;

  /** @param {Room} room @param {Felt} felt */
  constructor(room, felt) {
    this.#room = room;
    this.#lower = new ActionRow(room);
    this.#felt = felt;
  }

  draw() {
    const { you, table, hand, tournament } = this.#room.view;
    // One who is being blinded off needs the way back, not bets to choose ahead.
    const away = tournament && you.can.includes("sit_in");
    const prompt = away && you.prompt?.type === "ahead" ? null : you.prompt;
    const betting = prompt?.type === "act" || prompt?.type === "ahead" ? prompt : null;
    const round = `${hand?.number} ${hand?.street}`;
    const mayRaise = betting?.type === "act" || betting?.choices.includes("raise");
    this.#amount.offer(mayRaise ? betting : null, table, round);
    this.#upper.element.classList.toggle("tall", !betting);
    this.#upper.element.classList.toggle("whole", prompt?.type === "choose_game");

    if (prompt?.type === "act") {
      this.#upper.show([round, prompt], () => this.#sizes(prompt));
      this.#lower.show([round, prompt], () => this.#actions(prompt));
    } else if (prompt?.type === "show") {
      this.#upper.show(prompt, () => [
        hint(prompt.can_win ? t("room.show_to_win") : t("room.show_beaten")),
      ]);
      this.#lower.show(prompt, () => [
        this.#lower.button(t("room.muck"), "m", "danger", { type: "muck" }),
        this.#lower.button(t("room.show"), "s", "go", { type: "show" }),
      ]);
    } else if (prompt?.type === "run_it_twice") {
      this.#upper.show(prompt, () => [hint(t("room.ask_run_it_twice"))]);
      this.#lower.show(prompt, () => this.#lower.runItTwice());
    } else if (prompt?.type === "deal") {
      this.#upper.show(prompt, () => [hint(t("room.ask_deal"))]);
      this.#lower.show(prompt, () => this.#lower.voteOnDeal());
    } else if (prompt?.type === "choose_game") {
      this.#upper.show(prompt, () => [
        el(
          "div",
          { class: "games", role: "group", "aria-label": t("room.choose_game") },
          ...prompt.games.map(({ game, title }) =>
            button(title, () => this.#room.send({ type: "choose_game", game }), "go"),
          ),
        ),
      ]);
      this.#lower.show(prompt, () => []);
    } else {
      this.#drawWaiting(prompt?.type === "ahead" ? prompt : null);
    }
    this.#showAmount();
  }

  /** @param {AheadPrompt | null} prompt */
  #drawWaiting(prompt) {
    const { view } = this.#room;
    if (prompt) {
      this.#upper.show([prompt.choices, prompt.call, prompt.verb], () =>
        this.#aheadButtons(prompt),
      );
      for (const each of this.#upper.element.querySelectorAll("button")) {
        each.setAttribute("aria-pressed", String(each.dataset.choice === prompt.chosen));
      }
    } else if (view.hand?.wins.length && !view.tournament?.finished) {
      redraw(this.#upper.element, [view.hand.number, view.hand.wins], () => [
        resultList(view, this.#felt),
      ]);
    } else {
      // The lower row has no room for the status beside its buttons.
      const crowded = view.hand && !view.hand.over && seatButtons(this.#room).length > 0;
      const text = (crowded && view.status) || seatHint(this.#room);
      this.#upper.show(text, () => [hint(text)]);
    }
    const names = view.turn.map((seat) => view.seats[seat]?.name ?? "");
    const status =
      (view.hand && view.status) ||
      (names.length ? t("room.waiting_for", { names: list(names, "comma") }) : "");
    /** @type {HTMLElement[]} */
    const buttons = prompt ? [] : seatButtons(this.#room);
    if (view.tournament?.finished ?? view.table.ended)
      buttons.push(handsLink(this.#room), nightLink(this.#room, "primary"));
    const labels = buttons.map((each) => each.textContent);
    const text = buttons.length && !view.hand?.over ? "" : status;
    this.#lower.show([labels, text], () => [text && hint(text), ...buttons]);
  }

  /** Folding when checking is free takes a second tap. @param {ActPrompt} prompt */
  #actions(prompt) {
    const [fold, ...others] = this.#lower.betting(prompt, this.#amount);
    if (prompt.call) return [fold, ...others];
    fold.replaceChildren(t("room.fold_anyway"), el("small", {}, t("room.checking_is_free")));
    const unsure = el("button", { type: "button", "data-key": "f" }, t("room.fold"));
    unsure.addEventListener("click", () => {
      unsure.replaceWith(fold);
      this.#lower.settle();
    });
    return [unsure, ...others];
  }

  /** @param {ActPrompt} prompt */
  #sizes(prompt) {
    if (prompt.min_raise_to === prompt.max_raise_to) return [hint(t("room.your_turn"))];
    return sizeButtons(prompt, this.#room.view.table, this.#amount);
  }

  /** @param {AheadPrompt} prompt */
  #aheadButtons(prompt) {
    /** @type {Record<string, string>} */
    const labels = {
      fold: t("room.fold"),
      check_fold: t("room.check_fold"),
      check: t("room.check"),
      call: t("room.call_amount", { amount: money(prompt.call, this.#room.view.table) }),
      call_any: t("room.call_any"),
    };
    return AHEAD_SLOTS.map((slot) => {
      const choice = slot.find((each) => prompt.choices.includes(each));
      if (!choice) return gap();
      const onclick = () => this.#betAhead(choice);
      const words = choice === "raise" ? [el("span"), " ", el("small")] : [labels[choice]];
      return el(
        "button",
        { type: "button", class: `ahead ${choice}`, "data-choice": choice, onclick },
        ...words,
      );
    });
  }

  /** Choose, or withdraw the choice already made. @param {Ahead} choice */
  #betAhead(choice) {
    const prompt = this.#room.view.you.prompt;
    if (prompt?.type !== "ahead") return;
    if (prompt.chosen === choice) this.#room.send({ type: "bet_ahead", choice: null });
    else
      this.#room.send({
        type: "bet_ahead",
        choice,
        to: choice === "raise" ? this.#amount.value : null,
      });
  }

  #resizeAhead() {
    const prompt = this.#room.view.you.prompt;
    if (prompt?.type !== "ahead" || prompt.chosen !== "raise") return;
    this.#room.send({ type: "bet_ahead", choice: "raise", to: this.#amount.value });
  }

  /** Keep the raise button saying exactly what it will do. */
  #showAmount() {
    const { you, table } = this.#room.view;
    const prompt = you.prompt;
    if (prompt?.type !== "act" && prompt?.type !== "ahead") return;
    const held = prompt.type === "ahead" && prompt.chosen === "raise" ? prompt.chosen_to : null;
    showRaise(prompt, held ?? this.#amount.value, table);
  }
}
