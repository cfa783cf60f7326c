/** @import {HandView, View, WinView} from "../types.js" */
/** @import {Box} from "./layout.js" */
import { money } from "../lib/amounts.js";
import { dealInto, lift } from "../lib/cards.js";
import { el, redraw, setText, style } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";
import { slot } from "./fit.js";
import { MIDDLE_TEXT } from "./layout.js";
import { isEmptyWalk, wonWith } from "./wins.js";

// Boards side by side would read as one long row, so this many are still stacked.
const MOST_STACKED = 3;
// A card lower than this has its suit beside its rank.
const LOWEST_UPRIGHT = 34;

/** The middle of the felt: the pots, the boards and a caption. */
export class Middle {
  #pots = el("p", { class: "pots" });
  #boards = el("div", { class: "boards" });
  #instruction = el("p", { class: "instruction" });
  #caption = el("p", { class: "caption" });
  #title = el("strong");
  #status = el("p");
  #idle;

  /** @param {Node[]} extras shown while there is no hand */
  constructor(extras) {
    this.#idle = el("div", { class: "idle" }, this.#title, this.#status, ...extras);
    this.element = el(
      "div",
      { class: "middle" },
      slot("pots-slot", this.#pots),
      this.#boards,
      slot("instruction-slot", this.#instruction),
      slot("caption-slot", this.#caption),
      slot("idle-slot", this.#idle),
    );
  }

  /** @param {View} view @param {Box} box */
  draw(view, box) {
    const { hand, table, ledger } = view;
    const instruction = ledger?.instruction ?? "";
    style(this.element, box);
    this.element.classList.remove("won");
    this.#idle.hidden = Boolean(hand);
    this.#pots.hidden = this.#caption.hidden = !hand;
    this.#boards.hidden = !hand || Boolean(instruction);
    this.#instruction.hidden = !hand || !instruction;
    setText(this.#title, table.game_title);
    setText(this.#status, view.status || instruction);
    if (!hand) return;
    const parts = hand.pots.map((pot, index) =>
      t(index ? "felt.side_pot" : "felt.main_pot", { amount: money(pot, table) }),
    );
    const split = parts.length > 1 && ` · ${parts.join(" · ")}`;
    const [key, total] = [hand.bomb_pot ? "felt.bomb_pot" : "felt.pot", money(hand.pot, table)];
    redraw(this.#pots, [key, total, split], () =>
      hand.pot ? [...rich(key, { amount: el("b", {}, total) }), split] : [],
    );
    redraw(this.#instruction, instruction, () => [el("span", {}, instruction)]);
    setText(
      this.#caption,
      [ledger && hand.street, !(ledger && hand.over) && view.status].filter(Boolean).join(" · "),
    );
    this.#drawBoards(hand, box);
  }

  /** Say who won this share, and lift its cards on the board. @param {WinView} win @param {View} view */
  showWin(win, view) {
    const name = el("bdi", {}, win.name);
    // Someone else may have taken the winner's seat since.
    const own = win.seat === view.you.seat && win.name === view.you.name;
    const [paid, unpaid] = own ? ["felt.you_win", "felt.you_walk"] : ["felt.wins", "felt.walks"];
    const amount = money(win.amount, view.table);
    this.element.classList.add("won");
    redraw(this.#pots, win, () => [
      el("b", {}, ...rich(isEmptyWalk(win) ? unpaid : paid, { name, amount })),
    ]);
    setText(this.#caption, view.hand?.rabbit.length ? t("felt.rabbit") : wonWith(win));
    if (!win.cards.length) return;
    for (const [index, board] of [...this.#boards.children].entries()) {
      lift(board, index === win.board ? win.cards : []);
    }
  }

  /** @param {HandView} hand @param {Box} box */
  #drawBoards(hand, box) {
    const boards = hand.boards.length ? hand.boards : [[]];
    const columns = boards.length > MOST_STACKED ? 2 : 1;
    const rows = Math.ceil(boards.length / columns);
    const tallest = (box.height - MIDDLE_TEXT - 4 * (rows - 1)) / rows;
    const flat = tallest < LOWEST_UPRIGHT;
    const widest = columns > 1 ? (box.width / columns - 40) / 5 : 58;
    const width = Math.min(widest, flat ? tallest * 1.6 : tallest / 1.25);
    this.#boards.classList.toggle("flat", flat);
    this.#boards.classList.toggle("paired", columns > 1);
    style(this.#boards, {
      "--card-width": width,
      "--card-height": Math.min(tallest, width * 1.38),
    });
    while (this.#boards.children.length > boards.length) this.#boards.lastElementChild?.remove();
    boards.forEach((cards, index) => {
      const label = index ? t("felt.numbered_board", { number: index + 1 }) : t("felt.board");
      const board =
        this.#boards.children[index] ??
        this.#boards.appendChild(el("div", { class: "board", role: "group", "aria-label": label }));
      dealInto(board, [...cards, ...(hand.rabbit[index] ?? [])]);
      for (const [at, card] of [...board.children].entries())
        card.classList.toggle("rabbit", at >= cards.length);
      lift(board, null);
    });
  }
}
