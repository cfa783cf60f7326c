// An explanation: lines of words, each with the cards that show it.
/** @import {Point} from "../types.js" */
import { inlineCards } from "../lib/cards.js";
import { el } from "../lib/dom.js";

/** @param {Point} point @param {() => void} [show] marks its cards on the table */
export function pointLine({ text, cards, mistaken }, show) {
  const drawn = cards.length > 0 && inlineCards(cards);
  return el(
    "li",
    { class: mistaken ? "point mistaken" : "point" },
    el("span", {}, text),
    drawn && show ? el("button", { type: "button", onclick: show }, drawn) : drawn,
  );
}
