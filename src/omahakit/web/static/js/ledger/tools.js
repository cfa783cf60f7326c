/** @import {Command, Room} from "../page-types.js" */

import { button, el, redraw } from "../lib/dom.js";
import { DOUBLE_TAP_MS } from "../lib/double-tap.js";
import { t } from "../lib/words.js";
import { openChangeWinners } from "./change-winners.js";
import { confirmMisdeal, mayUndoHand, whoWinsLink } from "./menu.js";
import { openArrange } from "./seats.js";

/** Undo and redo, always in the same place, and two more tools that suit the moment. */
export class Tools {
  #undoes = el("small");
  #undo = el(
    "button",
    { type: "button", class: "undo", "data-key": "u" },
    t("ledger.undo"),
    " ",
    this.#undoes,
  );
  #redo = el("button", { type: "button" }, t("ledger.redo"));
  #more = el("div", { class: "more" });
  element = el("div", { class: "tools" }, this.#undo, this.#redo, this.#more);
  #room;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    this.#undo.addEventListener("click", () => this.#step({ type: "undo" }));
    this.#redo.addEventListener("click", () => this.#step({ type: "redo" }));
    this.element.addEventListener(
      "click",
      (event) => this.element.ariaDisabled && event.stopPropagation(),
      { capture: true },
    );
  }

  draw() {
    const room = this.#room;
    const { you, ledger, table } = room.view;
    this.#undo.disabled = !you.can.includes("undo");
    this.#redo.disabled = !you.can.includes("redo");
    this.#undoes.textContent = ledger?.undo ?? "";
    this.#redo.title = ledger?.redo ?? "";
    const showdown = ["winners", "pay"].includes(ledger?.asking?.type ?? "");
    const [misdeal, arrange, amend] = ["void_hand", "arrange_seats", "change_winners"].map((type) =>
      you.can.includes(type),
    );
    const back = mayUndoHand(room.view);
    redraw(this.#more, [showdown, misdeal, arrange, amend, back, table.who_wins], () => [
      amend
        ? button(t("ledger.change_winners"), () => openChangeWinners(room))
        : back &&
          button(t("ledger.undo_hand"), () => this.#step({ type: "undo", whole_hand: true })),
      showdown
        ? whoWinsLink(room)
        : misdeal
          ? button(t("ledger.misdeal"), () => confirmMisdeal(room))
          : arrange && button(t("ledger.seats"), () => openArrange(room)),
    ]);
  }

  /** The tools rest without being disabled, which would take the keyboard's focus away. @param {Command} command */
  #step(command) {
    this.element.ariaDisabled = "true";
    setTimeout(() => {
      this.element.ariaDisabled = null;
    }, DOUBLE_TAP_MS);
    this.#room.send(command);
  }
}
