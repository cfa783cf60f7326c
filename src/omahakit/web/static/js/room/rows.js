// The rows of the dock and their buttons, for online tables and ledgers alike.

/** @import {BetOptions} from "../types.js" */
/** @import {Unit} from "../lib/amounts.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {AmountControl} from "./amount.js" */
import { money } from "../lib/amounts.js";
import { el, find, redraw } from "../lib/dom.js";

// Buttons that have just appeared or changed ignore taps and keys for this long.
const SETTLE_MS = 350;

/** @param {string} text */
export const hint = (text) => el("p", { class: "hint" }, text);
export const gap = () => el("span", { class: "gap" });

/** One row of the dock. */
export class Row {
  #timer = 0;

  /** @param {string} selector */
  constructor(selector) {
    this.element = /** @type {HTMLFieldSetElement} */ (find(selector));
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

/**
 * A button that answers the table, once however often it is tapped.
 * @param {Row} row @param {string} label @param {string} key empty for none @param {string} style
 * @param {() => unknown} send @param {Child} [detail]
 */
export function actionButton(row, label, key, style, send, detail) {
  const onclick = () => {
    row.settle();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    send();
  };
  const keys = key ? { "data-key": key, "aria-keyshortcuts": key } : {};
  return el(
    "button",
    { type: "button", class: style, ...keys, onclick },
    el("span", {}, label),
    detail && " ",
    detail,
  );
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
  const verb = options.verb === "bet" ? "Bet" : "Raise to";
  find("span", raise).textContent = to === options.all_in_to ? "All-in" : verb;
  find("small", raise).textContent = typeof to === "number" ? money(to, unit) : to;
  for (const size of document.querySelectorAll(".dock [data-to]")) {
    size.setAttribute("aria-pressed", String(size.getAttribute("data-to") === String(to)));
  }
}
