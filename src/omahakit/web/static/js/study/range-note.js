/** @import {ApiError} from "../lib/api.js" */

import { handCount } from "../lib/amounts.js";
import { el, fill } from "../lib/dom.js";
import { rich } from "../lib/words.js";
import { percent } from "./figures.js";
import { Question } from "./question.js";

// Characters shown on each side of a fault.
const CONTEXT = 16;

/** Stands in place of a hand's cards while it is a range: its size, or what is wrong with it. */
export class RangeNote {
  element = el("div", { class: "range-note", "aria-live": "polite" });
  #text = "";
  #question = new Question("range", {
    answered: (range) => this.#describe(range),
    failed: (error, retrying) => (retrying ? fill(this.element) : this.#blame(error)),
  });

  /** @param {object} table the game, its choices and the board @param {string} text */
  read(table, text) {
    this.#text = text;
    this.#question.ask(text ? { ...table, text } : null);
    if (!text) fill(this.element);
  }

  /** @param {{hands: number, share: number, hints: string[]}} range */
  #describe({ hands, share, hints }) {
    fill(
      this.element,
      el(
        "p",
        {},
        ...rich("study.range_size", {
          hands: el("b", {}, handCount(hands)),
          share: percent(share),
        }),
      ),
      ...hints.map((hint) => el("p", { class: "hint" }, hint)),
    );
  }

  /** @param {ApiError} error */
  #blame({ message, body }) {
    // The server counts characters, not UTF-16 units.
    const characters = [...this.#text];
    const at = Number(body.position);
    const part = (/** @type {number} */ from, /** @type {number} */ to) =>
      characters.slice(Math.max(from, 0), to).join("");
    const mark = el("mark", {}, characters[at] ?? " ");
    fill(
      this.element,
      at >= 0 && el("code", {}, part(at - CONTEXT, at), mark, part(at + 1, at + CONTEXT)),
      el("p", { class: "error" }, message),
      body.hint && !message.includes(body.hint) && el("p", { class: "hint" }, body.hint),
    );
  }
}
