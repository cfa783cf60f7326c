// The hands at a point, filtered by a range. Each opens to its frequencies and values.

/** @import {Action} from "./actions.js" */
/** @import {Solution} from "./solution.js" */
import { apiError } from "../lib/api.js";
import { inlineCards } from "../lib/cards.js";
import { button, el, fill, find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { percent } from "../study/figures.js";
import { bar, label, worthTable } from "./actions.js";

/**
 * @typedef {{cards: string[], holding: string, arrives: number, frequencies: number[], values: (number | null)[]}} Hand
 * @typedef {{count: number, share: number, frequencies: number[], hands: Hand[]}} Listing
 */

const FIRST_LISTED = 25;
const MOST_LISTED = 400;
const TYPING_MS = 350;
const ORDERS = {
  spread: t("solving.order.spread"),
  strongest: t("solving.order.strongest"),
  weakest: t("solving.order.weakest"),
};

export class HandList {
  filter = /** @type {HTMLInputElement} */ (find("#show"));
  #order = /** @type {HTMLSelectElement} */ (find("#order"));
  #listed = find("#listed");
  #count = FIRST_LISTED;
  #turn = 0;
  /** @type {{solution: Solution, steps: string[], actions: Action[]} | null} */
  #at = null;

  /** @param {() => void} onFilter */
  constructor(onFilter) {
    let timer = 0;
    this.filter.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        onFilter();
        this.#ask();
      }, TYPING_MS);
    });
    this.#order.addEventListener("change", () => this.#ask());
  }

  /** @param {Solution} solution @param {string[]} steps @param {Action[]} actions */
  show(solution, steps, actions) {
    const order = this.#order.value;
    const most = actions.map((action, at) => [
      at,
      t("solving.order.most", { action: label(action) }),
    ]);
    const orders = [...Object.entries(ORDERS), ...most];
    fill(this.#order, ...orders.map(([value, name]) => el("option", { value }, String(name))));
    if (order in ORDERS) this.#order.value = order;
    this.#at = { solution, steps, actions };
    // The rows that are there belong to another point.
    fill(this.#listed, el("p", { class: "muted" }, t("solving.valuing")));
    this.#ask();
  }

  hide() {
    this.#at = null;
    this.#turn++;
  }

  /** @param {string} words */
  narrow(words) {
    this.filter.value = words;
    this.#ask();
    find("#hand-list").scrollIntoView({ block: "start" });
  }

  async #ask(count = FIRST_LISTED) {
    if (!this.#at) return;
    const { solution, steps, actions } = this.#at;
    const turn = ++this.#turn;
    const chosen = this.#order.value;
    const order = chosen in ORDERS ? chosen : Number(chosen);
    this.#count = count;
    this.#listed.classList.add("stale");
    try {
      const body = { steps, show: this.filter.value, order, count };
      const listing = await solution.ask("hands", body, () => turn === this.#turn);
      if (!listing) return;
      this.filter.removeAttribute("aria-invalid");
      this.#draw(listing, actions);
    } catch (caught) {
      this.filter.setAttribute("aria-invalid", "true");
      fill(this.#listed, el("p", { class: "error", role: "alert" }, apiError(caught).message));
    }
    this.#listed.classList.remove("stale");
  }

  /** @param {Listing} listing @param {Action[]} actions */
  #draw({ count: total, share, frequencies, hands }, actions) {
    const figures = { count: total, share: percent(share), shown: hands.length };
    const size = total
      ? t(hands.length < total ? "solving.listed_some" : "solving.listed", figures)
      : t("solving.no_such_hand");
    const more = () => this.#ask(Math.min(this.#count * 4, MOST_LISTED));
    fill(
      this.#listed,
      el("p", { role: "status" }, size),
      total > 1 && frequencies.length > 0 && bar(actions, frequencies),
      el("div", {}, ...hands.map((hand) => row(hand, actions, total === 1))),
      hands.length < Math.min(total, MOST_LISTED) && button(t("solving.show_more"), more),
    );
  }
}

/** @param {Hand} hand @param {Action[]} actions @param {boolean} isOpen */
function row(hand, actions, isOpen) {
  const { cards, holding, arrives, frequencies, values } = hand;
  const notes = [`${holding}.`];
  if (arrives < 0.995) notes.push(t("solving.arrives", { share: percent(arrives) }));
  if (values.includes(null)) notes.push(t("solving.no_value"));
  return el(
    "details",
    { class: "hand", open: isOpen },
    el("summary", {}, inlineCards(cards), bar(actions, frequencies)),
    el("p", { class: "muted" }, notes.join(" ")),
    worthTable(actions, hand),
  );
}
