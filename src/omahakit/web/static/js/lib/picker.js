// Rows of cards, such as a board and some hands, filled from a deck of 52 buttons or by typing.

import { api, apiError } from "./api.js";
import { card } from "./cards.js";
import { button, el, fill, redraw } from "./dom.js";
import { t } from "./words.js";

export const DECK = [..."shdc"].flatMap((suit) => [..."AKQJT98765432"].map((rank) => rank + suit));
const TYPING_MS = 200;

/**
 * @typedef {object} RowOptions
 * @property {string} label
 * @property {number} size how many cards it holds
 * @property {boolean} [freeText] text that is not cards, such as a range, stands in their place
 * @property {boolean} [grows] it keeps one slot empty, and is filled only when chosen
 * @property {() => void} [onRemove] gives the row a button that removes it
 */

export class CardRow {
  /** One for each slot; "" is an empty one. @type {string[]} */
  slots = [];
  /** Typed text that is not this row's cards: free text, or else a mistake. */
  text = "";
  /** Counts edits, so that a late reading of older text is dropped. */
  edits = 0;
  /** Whether the error is one that can pass while the text stays, such as a card in another row. */
  mayMend = false;
  title = el("h2");
  input = el("input", {
    placeholder: t("picker.or_type", { cards: "Ah Kd …" }),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "next",
  });
  remove = el("button", { type: "button", class: "icon close" });
  buttons = el("div", { class: "slots" });
  error = el("p", { class: "error", role: "alert" });
  /** For the page's own use, beside the cards and below them. */
  aside = el("div", { class: "row-aside" });
  detail = el("div", { class: "row-detail" });
  element = el(
    "section",
    { class: "card-row" },
    el("header", {}, this.title, this.input, this.remove),
    el("div", { class: "row-cards" }, this.buttons, this.aside),
    this.error,
    this.detail,
  );

  /** @param {RowOptions} options */
  constructor(options) {
    this.options = options;
  }

  get cards() {
    return this.slots.filter(Boolean);
  }

  get isFull() {
    return this.cards.length === this.options.size;
  }

  /** The row as text for the server or an address. */
  get value() {
    return this.text || this.cards.join("");
  }

  /** Lift the cards that play and dim the rest; null leaves them all plain. @param {string[] | null} playing */
  lift(playing) {
    this.slots.forEach((code, index) => {
      const plays = playing?.includes(code);
      this.buttons.children[index].classList.toggle("plays", plays === true);
      this.buttons.children[index].classList.toggle("idle", plays === false);
    });
  }
}

/** The page places `element`, which holds the rows, and `deck`. */
export class CardPicker {
  /** @type {CardRow[]} */
  rows = [];
  element = el("div", { class: "card-rows" });
  /** The slot that the next card goes to. @type {{row: CardRow, index: number} | null} */
  #active = null;
  #prompt = el("p", { "aria-live": "polite" });
  #keys = DECK.map((code) =>
    el("button", { type: "button", onclick: () => this.#pick(code) }, card(code)),
  );
  deck = el(
    "section",
    { class: "deck", "aria-label": t("picker.deck") },
    el(
      "header",
      {},
      this.#prompt,
      button(t("picker.delete"), () => this.#erase()),
      button(t("picker.hide"), () => this.#select(null), "deck-hide"),
    ),
    el(
      "div",
      { class: "deck-keys" },
      ...[0, 13, 26, 39].map((ace) => el("div", {}, ...this.#keys.slice(ace, ace + 13))),
    ),
  );
  #onChange;
  #opensItself;

  /**
   * @param {() => void} onChange called when the user has changed any row's value
   * @param {() => boolean} [opensItself] whether the deck seeks an empty slot before one is chosen
   */
  constructor(onChange, opensItself = () => true) {
    this.#onChange = onChange;
    this.#opensItself = opensItself;
  }

  /** @param {RowOptions} options @param {CardRow} [before] */
  add(options, before) {
    const row = new CardRow(options);
    let timer = 0;
    const commit = () => {
      clearTimeout(timer);
      return this.type(row, row.input.value);
    };
    row.input.addEventListener("input", () => {
      clearTimeout(timer);
      const edit = ++row.edits;
      row.mayMend = false;
      const read = () => edit === row.edits && this.type(row, row.input.value, true);
      timer = setTimeout(read, TYPING_MS);
    });
    row.input.addEventListener("change", commit);
    row.input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      const next = this.rows[this.rows.indexOf(row) + 1];
      if (next) next.input.focus();
      else row.input.blur();
    });
    row.remove.addEventListener("click", () => row.options.onRemove?.());
    this.rows.splice(before ? this.rows.indexOf(before) : this.rows.length, 0, row);
    this.element.insertBefore(row.element, before?.element ?? null);
    this.update(row, {});
    return row;
  }

  /** A row that shrinks drops its last cards. @param {CardRow} row @param {Partial<RowOptions>} changes */
  update(row, changes) {
    const { size } = Object.assign(row.options, changes);
    if (size !== row.slots.length) {
      row.slots = Array.from({ length: size }, (_, index) => row.slots[index] ?? "");
      row.input.value = row.text || row.cards.join(" ");
    }
    this.#advance();
  }

  /** Give a row these cards, without telling the page. @param {CardRow} row @param {string[]} cards */
  set(row, cards) {
    row.slots = row.slots.map((_, index) => cards[index] ?? "");
    this.#put(row, 0, row.slots[0]);
    this.#advance();
  }

  /** Give a row one button for each slot. @param {CardRow} row */
  #fit(row) {
    if (row.options.grows) row.slots = [...row.cards, ""];
    const { children } = row.buttons;
    while (children.length > row.slots.length) row.buttons.lastElementChild?.remove();
    for (let index = children.length; index < row.slots.length; index++)
      row.buttons.append(button("", () => this.#select({ row, index }), "slot"));
  }

  /** @param {CardRow} row */
  remove(row) {
    row.edits++;
    this.rows = this.rows.filter((each) => each !== row);
    row.element.remove();
    this.#advance();
  }

  /** Send the next card to a row's first slot. @param {CardRow} row */
  start(row) {
    this.#select({ row, index: 0 });
  }

  /**
   * Fill a row from text, in any spelling that the server reads.
   * @param {CardRow} row @param {string} text @param {boolean} [unfinished] holds back complaints
   */
  async type(row, text, unfinished = false) {
    const edit = ++row.edits;
    /** @type {string[]} */
    let cards = [];
    let problem = "";
    let isMisspelt = false;
    row.mayMend = false;
    try {
      if (text.trim()) ({ cards } = await api("cards", { text }));
    } catch (caught) {
      const { message, status } = apiError(caught);
      problem = message;
      isMisspelt = status === 400;
    }
    if (edit !== row.edits) return;
    const { label, freeText, grows } = row.options;
    const size = grows ? cards.length : row.options.size;
    const before = `${row.text}|${row.slots}`;
    // In free text a comma may mean "or", so only a whole hand with commas is taken as cards.
    if (freeText && text.includes(",") && cards.length !== size)
      problem ||= t("picker.not_one_hand");
    const isFree = Boolean(freeText && problem);
    if (cards.length > size)
      problem = t("picker.too_many", { row: label, count: size, given: cards.length });
    for (const other of this.rows) {
      const taken = other !== row && cards.find((code) => other.slots.includes(code));
      if (taken) problem ||= t("picker.used", { card: taken, row: other.options.label });
    }
    row.text = problem && text.trim();
    // Half a card is no reason to empty the row under the typist's eyes.
    if (!problem || !unfinished || isFree)
      row.slots = Array.from({ length: size }, (_, index) => (!problem && cards[index]) || "");
    if (document.activeElement !== row.input) row.input.value = row.text || cards.join(" ");
    fill(row.error, !unfinished && !isFree && problem);
    // Leaving the field reads it again, and a redraw then would swallow the tap that left it.
    this.#fit(row);
    const isChanged = `${row.text}|${row.slots}` !== before;
    if (isChanged) this.#advance();
    else this.#draw();
    row.mayMend = row.error.hasChildNodes() && !isMisspelt;
    if (isChanged) this.#onChange();
  }

  /** @param {string} code */
  #pick(code) {
    if (!this.#active) return;
    const { row, index } = this.#active;
    this.#put(row, index, code);
    this.#advance(this.#active);
    this.#reveal();
    this.#onChange();
  }

  /** Empty the active slot, or else the last filled one before it. */
  #erase() {
    const all = this.#places();
    const at = this.#position(this.#active);
    const filled = (at < 0 ? all : all.slice(0, at + 1)).filter((p) => p.row.slots[p.index]).pop();
    if (!filled) return;
    this.#put(filled.row, filled.index, "");
    this.#select(filled);
    this.#mend();
    this.#onChange();
  }

  /** @param {CardRow} row @param {number} index @param {string} code */
  #put(row, index, code) {
    row.edits++;
    row.slots[index] = code;
    row.text = "";
    row.mayMend = false;
    row.input.value = row.cards.join(" ");
    fill(row.error);
  }

  /** Read again the text whose error may have lost its cause. */
  #mend() {
    for (const row of this.rows) if (row.mayMend) this.type(row, row.text);
  }

  #places() {
    return this.rows.flatMap((row) => row.slots.map((_, index) => ({ row, index })));
  }

  /** @param {{row: CardRow, index: number} | null} place */
  #position(place) {
    return this.#places().findIndex(
      ({ row, index }) => row === place?.row && index === place.index,
    );
  }

  /** Go to the next empty slot, round to the first. @param {{row: CardRow, index: number} | null} [from] */
  #advance(from = null) {
    for (const row of this.rows) this.#fit(row);
    const all = this.#places();
    const ahead = [...all.slice(this.#position(from) + 1), ...all];
    const isOpen = (/** @type {CardRow} */ row) =>
      row.options.grows ? row === from?.row : !(row.text && row.options.freeText);
    const next = ahead.find(({ row, index }) => !row.slots[index] && isOpen(row));
    this.#active = ((from || this.#opensItself()) && next) || null;
    this.#draw();
    this.#mend();
  }

  /** @param {{row: CardRow, index: number} | null} place */
  #select(place) {
    this.#active = place;
    this.#draw();
    this.#reveal();
  }

  #reveal() {
    this.#active?.row.buttons.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    for (const row of this.rows) this.#fit(row);
    const active = this.#active;
    const used = new Set(this.rows.flatMap((row) => row.slots));
    this.#keys.forEach((key, index) => {
      key.disabled = !active || used.has(DECK[index]);
    });
    this.deck.classList.toggle("resting", !active);
    this.#prompt.textContent = active
      ? t("picker.prompt", {
          row: active.row.options.label,
          number: active.index + 1,
          size: active.row.slots.length,
        })
      : t("picker.resting");
    for (const row of this.rows) {
      const { label, onRemove, freeText } = row.options;
      row.title.textContent = label;
      row.element.setAttribute("aria-label", label);
      row.element.classList.toggle("free-text", Boolean(freeText && row.text));
      row.input.setAttribute("aria-label", t("picker.type_row", { row: label }));
      row.input.setAttribute("aria-invalid", String(row.error.hasChildNodes()));
      row.remove.setAttribute("aria-label", t("picker.remove_row", { row: label }));
      row.remove.hidden = !onRemove;
      row.slots.forEach((code, index) => {
        const slot = row.buttons.children[index];
        redraw(slot, code, () => [code && card(code)]);
        const name = slot.firstElementChild?.getAttribute("aria-label") ?? t("picker.empty");
        slot.setAttribute(
          "aria-label",
          t("picker.slot", { row: label, number: index + 1, card: name }),
        );
        slot.setAttribute("aria-pressed", String(active?.row === row && active.index === index));
      });
    }
  }
}
