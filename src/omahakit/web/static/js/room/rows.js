// The rows of the dock and their buttons, for online tables and ledgers alike.

/** @import {BetOptions, Command, Room} from "../page-types.js" */
/** @import {ActPrompt} from "../types.js" */
/** @import {Unit} from "../lib/amounts.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {AmountControl} from "./amount.js" */
import { money } from "../lib/amounts.js";
import { el, find, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";

// Buttons that have just appeared or changed ignore taps and keys for this long.
const SETTLE_MS = 350;

/** @param {string} text */
export const hint = (text) => el("p", { class: "hint" }, text);
export const gap = () => el("span", { class: "gap" });

/** One row of the dock, or other buttons that take each other's place. */
export class Row {
  #timer = 0;

  /** @param {HTMLElement} element a fieldset */
  constructor(element) {
    this.element = /** @type {HTMLFieldSetElement} */ (element);
  }

  /** @param {unknown} state @param {() => Child[]} draw */
  show(state, draw) {
    if (redraw(this.element, state, draw)) this.settle();
  }

  settle() {
    this.element.disabled = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.element.disabled = false;
    }, SETTLE_MS);
  }
}

/** Press the button that has this key, if there is one. @param {string} key */
export function pressKey(key) {
  const buttons = [...find(".dock").querySelectorAll("button")];
  const target = buttons.find((each) => each.dataset.key === key && each.matches(":enabled"));
  target?.click();
  return Boolean(target);
}

/** The lower row, whose buttons answer the table. */
export class ActionRow extends Row {
  #room;

  /** @param {Room} room */
  constructor(room) {
    super(find(".lower"));
    this.#room = room;
  }

  /**
   * A button that sends its command once, however often it is tapped.
   * @param {string} label @param {string} key empty for none @param {string} style
   * @param {Command | (() => Command)} command @param {string} [detail]
   */
  button(label, key, style, command, detail) {
    const onclick = () => {
      this.settle();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      this.#room.send(typeof command === "function" ? command() : command);
    };
    const keys = key ? { "data-key": key, "aria-keyshortcuts": key } : {};
    return el(
      "button",
      { type: "button", class: style, ...keys, onclick },
      el("span", {}, label),
      ...(detail === undefined ? [] : [" ", el("small", {}, detail)]),
    );
  }

  /** Fold, check or call, and bet or raise, each always in its own third. @param {ActPrompt} prompt @param {AmountControl} amount */
  betting(prompt, amount) {
    const { table, seats, turn } = this.#room.view;
    const call =
      prompt.call >= (seats[turn[0]]?.stack ?? 0) ? t("room.call_all_in") : t("room.call");
    return [
      this.button(t("room.fold"), "f", "danger", { type: "fold" }),
      prompt.call
        ? this.button(call, "c", "go", { type: "call" }, money(prompt.call, table))
        : this.button(t("room.check"), "c", "go", { type: "check" }),
      prompt.min_raise_to === null
        ? gap()
        : this.button("", "r", "primary raise", () => ({ type: "raise", to: amount.value }), ""),
    ];
  }

  runItTwice() {
    return [
      this.button(t("room.run_once"), "n", "", { type: "run_it_twice", agree: false }),
      this.button(t("room.run_twice"), "y", "primary", { type: "run_it_twice", agree: true }),
    ];
  }

  voteOnDeal() {
    return [
      this.button(t("room.play_on"), "", "", { type: "vote_deal", agree: false }),
      this.button(t("room.agree"), "", "primary", { type: "vote_deal", agree: true }),
    ];
  }
}

/** @param {BetOptions} options @param {Unit} unit @param {AmountControl} amount */
export function sizeButtons(options, unit, amount) {
  return options.sizes.map(({ label, to }, index) =>
    el(
      "button",
      { type: "button", "data-key": index + 1, "data-to": to, onclick: () => amount.choose(to) },
      label,
      " ",
      el("small", {}, money(to, unit)),
    ),
  );
}

/** Make the raise button say exactly what it will do. @param {BetOptions} options @param {number | string} to @param {Unit} unit */
export function showRaise(options, to, unit) {
  const raise = document.querySelector(".dock .raise");
  if (!raise) return;
  const verb = options.verb === "bet" ? t("room.bet") : t("room.raise_to");
  find("span", raise).textContent = to === options.all_in_to ? t("room.all_in") : verb;
  find("small", raise).textContent = typeof to === "number" ? money(to, unit) : to;
  for (const size of document.querySelectorAll(".dock [data-to]")) {
    size.setAttribute("aria-pressed", String(size.getAttribute("data-to") === String(to)));
  }
}
