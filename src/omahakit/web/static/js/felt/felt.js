/** @import {View} from "../types.js" */
/** @import {Box, Layout} from "./layout.js" */
import { lift } from "../lib/cards.js";
import { el, setText, style } from "../lib/dom.js";
import { slot, textGauge } from "./fit.js";
import { layOut } from "./layout.js";
import { Middle } from "./middle.js";
import { SeatDrawing } from "./seat.js";

const WIN_MS = 2200;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * <omaha-felt> draws whatever `view` it is given, to fit its own size, and knows no server.
 *
 * Its children are shown in the middle while there is no hand. With the attribute `large` it grows
 * to fill any screen, and with `tappable` each player is a button. It sends "sit" (detail: the
 * seat) when an empty seat is chosen, "player" (detail: the seat) when a player is, and "win"
 * (detail: an index into the hand's wins) as it shows each share of a showdown in turn.
 */
export class Felt extends HTMLElement {
  /** @type {View | null} */
  #view = null;
  /** @type {Map<number, SeatDrawing>} */
  #seats = new Map();
  /** @type {Layout | null} */
  #layout = null;
  /** @type {number[]} */
  #order = [];
  #cloth = el("div", { class: "cloth" });
  #holding = el("p", { class: "own-holding" });
  #middle = new Middle([...this.children]);
  #stage = el(
    "div",
    { class: "stage" },
    this.#cloth,
    this.#middle.element,
    slot("own-holding-slot", this.#holding),
    textGauge(),
  );
  #redraw = () => this.#draw();
  /** Kept, since asking for it at each view would lay the page out twice. */
  #size = { width: 0, height: 0 };
  #resizes = new ResizeObserver(() => {
    this.#measure();
    this.#draw();
  });
  #ticker = 0;
  // The server's clock less this device's.
  #skew = 0;
  #win = 0;
  #nextWinAt = 0;

  connectedCallback() {
    this.#stage.hidden = !this.#view;
    this.append(this.#stage);
    this.#resizes.observe(this);
    addEventListener("choice", this.#redraw);
    this.#ticker = setInterval(() => this.#tick(), 250);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    removeEventListener("choice", this.#redraw);
    clearInterval(this.#ticker);
  }

  get view() {
    return this.#view;
  }

  set view(view) {
    const before = this.#view;
    this.#view = view;
    this.#stage.hidden = !view;
    if (!view) return;
    // A page that opened in the background has not been told its size.
    if (!this.#size.width) this.#measure();
    this.#skew = view.now - Date.now();
    const [was, is] = [before, view].map((each) =>
      JSON.stringify([each?.hand?.number, each?.hand?.wins]),
    );
    if (was !== is) {
      this.#win = 0;
      this.#nextWinAt = Date.now() + WIN_MS;
    }
    this.#draw();
    if (before && !stillness.matches && !document.hidden) this.#moveChips(before, view);
  }

  /** Stay on one share of the showdown. @param {number} index into the hand's wins */
  holdWin(index) {
    this.#win = index;
    this.#nextWinAt = Number.POSITIVE_INFINITY;
    this.#draw();
  }

  #measure() {
    this.#size = { width: this.clientWidth, height: this.clientHeight };
  }

  #draw() {
    const { width, height } = this.#size;
    if (!this.#view || !width || !height) return;
    // Between a ledger's hands, people need to know who deals next, not who dealt last.
    const asking = this.#view.ledger?.asking;
    const view =
      asking?.type === "start_hand" ? { ...this.#view, button: asking.button } : this.#view;
    const open = view.you.can.includes("sit") && !view.ledger;
    const cardless = Boolean(view.ledger);
    this.classList.toggle("cardless", cardless);
    // Empty seats take room only when they can be taken, or hold a dead button.
    const near = view.you.seat ?? 0;
    this.#order = view.seats
      .map((_, index) => (index + near) % view.seats.length)
      .filter((number) => open || view.seats[number] || number === view.button);
    const layout = layOut(width, height, this.#order.length, cardless, this.hasAttribute("large"));
    this.#layout = layout;
    style(this.#stage, { width: layout.width, height: layout.height, scale: String(layout.scale) });
    style(this.#cloth, { ...layout.cloth, "--corner": layout.width > 600 ? 999 : 150 });
    this.#middle.draw(view, layout.middle);

    for (const [number, drawing] of this.#seats) {
      if (this.#order.includes(number)) continue;
      drawing.element.remove();
      drawing.front.remove();
      this.#seats.delete(number);
    }
    const win = view.hand?.wins[this.#win];
    this.#order.forEach((number, index) => {
      const drawing = this.#seat(number);
      drawing.draw(view, layout.places[index], open, win?.board ?? 0);
      drawing.tap.hidden = !view.seats[number] || !this.hasAttribute("tappable");
      lift(drawing.hole, win?.cards.length && win.seat === number ? win.cards : null);
    });
    const nearest = view.seats[this.#order[0]];
    const holdings = nearest && nearest.status !== "folded" ? nearest.holding : [];
    const holding = win ? (holdings[win.board] ?? "") : holdings.filter(Boolean).join(" / ");
    setText(this.#holding, holding);
    this.#holding.classList.toggle("long", holding.length > 52);
    if (win) {
      this.#middle.showWin(win, view);
      this.dispatchEvent(new CustomEvent("win", { detail: this.#win }));
    }
    this.#tickClock();
  }

  /** @param {number} number */
  #seat(number) {
    let drawing = this.#seats.get(number);
    if (!drawing) {
      drawing = new SeatDrawing(number, () =>
        this.dispatchEvent(new CustomEvent("sit", { detail: number })),
      );
      drawing.tap.addEventListener("click", () =>
        this.dispatchEvent(new CustomEvent("player", { detail: number })),
      );
      this.#seats.set(number, drawing);
      this.#stage.append(drawing.element, drawing.front);
    }
    return drawing;
  }

  #tick() {
    this.#tickClock();
    const wins = this.#view?.hand?.wins.length ?? 0;
    if (wins < 2 || Date.now() < this.#nextWinAt) return;
    this.#win = (this.#win + 1) % wins;
    this.#nextWinAt = Date.now() + WIN_MS;
    this.#draw();
  }

  #tickClock() {
    const view = this.#view;
    if (!view?.clock) return;
    for (const number of view.turn)
      this.#seats.get(number)?.tick(view.clock, Date.now() + this.#skew);
  }

  /** Slide bets into the pot, and the pot to its winners. @param {View} before @param {View} view */
  #moveChips(before, view) {
    const layout = this.#layout;
    if (!layout || before.hand?.number !== view.hand?.number) return;
    const pot = { ...layout.middle, height: 26 };
    this.#order.forEach((number, index) => {
      const [was, seat] = [before.seats[number], view.seats[number]];
      if (seat?.won && !was?.won) this.#fly(pot, layout.places[index].seat);
      else if (was?.bet && !seat?.bet) this.#fly(layout.places[index].front, pot);
    });
  }

  /** @param {Box} from @param {Box} to */
  #fly(from, to) {
    const frames = [from, to].map((box) => ({
      translate: `${box.left + box.width / 2 - 8}px ${box.top + box.height / 2 - 8}px`,
    }));
    const chip = this.#stage.appendChild(el("span", { class: "flying" }));
    chip.animate(frames, { duration: 400, easing: "ease-in-out" }).onfinish = () => chip.remove();
  }
}

customElements.define("omaha-felt", Felt);
