/** @import {Room} from "../page-types.js" */
import { button, el, redraw } from "../lib/dom.js";
import { confirmMisdeal, whoWinsLink } from "./menu.js";
import { openArrange } from "./seats.js";

/** Undo and redo, always in the same place, and one more tool that suits the moment. */
export class Tools {
  #undoes = el("small");
  #undo = el(
    "button",
    { type: "button", class: "undo", "data-key": "u" },
    "Undo",
    " ",
    this.#undoes,
  );
  #redo = el("button", { type: "button" }, "Redo");
  #more = el("div", { class: "more" });
  element = el("div", { class: "tools" }, this.#undo, this.#redo, this.#more);
  #room;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    this.#undo.addEventListener("click", () => room.send({ type: "undo" }));
    this.#redo.addEventListener("click", () => room.send({ type: "redo" }));
  }

  draw() {
    const room = this.#room;
    const { you, ledger, table } = room.view;
    this.#undo.disabled = !you.can.includes("undo");
    this.#redo.disabled = !you.can.includes("redo");
    this.#undoes.textContent = ledger?.undo ?? "";
    this.#redo.title = ledger?.redo ?? "";
    const showdown = ["winners", "pay"].includes(ledger?.asking?.type ?? "");
    const [misdeal, arrange] = ["void_hand", "arrange_seats"].map((type) => you.can.includes(type));
    redraw(this.#more, [showdown, misdeal, arrange, table.game], () => {
      if (showdown) return [whoWinsLink(room)];
      if (misdeal) return [button("Misdeal", () => confirmMisdeal(room))];
      return [arrange && button("Seats", () => openArrange(room))];
    });
  }
}
