// The spot to solve, and what solving it would need.

import { fill, find } from "../lib/dom.js";
import { CardPicker } from "../lib/picker.js";
import { linkTo } from "../lib/study-nav.js";
import { t } from "../lib/words.js";
import { Question } from "../study/question.js";
import { RangeNote } from "../study/range-note.js";

/** @typedef {{game: string, board: string, first: string, second: string, target: number, sizes: Record<string, string>}} Spot */

const FLOP_CARDS = 3;
const TYPING_MS = 400;

export class SpotForm {
  element = /** @type {HTMLFormElement} */ (find("#spot"));
  #fields = /** @type {HTMLInputElement[]} */ ([...this.element.querySelectorAll("[name]")]);
  #picker = new CardPicker(
    () => this.#edited(),
    () => matchMedia("(min-width: 860px)").matches,
  );
  #board = this.#picker.add({ label: t("picker.board"), size: 5 });
  #notes = { first: new RangeNote(), second: new RangeNote() };
  #needs = find("#needs");
  #isLoading = false;
  #onEdit;
  #estimate = new Question("solver/estimate", {
    after: TYPING_MS,
    answered: ({ megabytes, limit, merged }) => {
      this.#say(t(merged ? "solving.needs_merged" : "solving.needs", { megabytes, limit }));
    },
    failed: (error) => this.blame(error),
  });

  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    this.#board.input.placeholder = t("picker.or_type", { cards: "Kh 9h 4c 2s 7h" });
    fill(find("#board"), this.#picker.element);
    fill(find("#deck"), this.#picker.deck);
    for (const [name, note] of Object.entries(this.#notes))
      this.#field(name)?.closest(".range")?.append(note.element);
    for (const field of this.#fields) field.addEventListener("input", () => this.#edited());
  }

  /** All that differs from an empty form. */
  get query() {
    const query = new URLSearchParams({ game: this.spot.game, board: this.#board.value });
    for (const { name, value } of this.#used()) if (value.trim()) query.set(name, value.trim());
    return query;
  }

  /** @returns {Spot} */
  get spot() {
    /** @type {Record<string, string>} */
    const plain = {};
    /** @type {Record<string, string>} */
    const sizes = {};
    for (const { name, value } of this.#used()) {
      if (!name.includes(".")) plain[name] = value.trim();
      else if (value.trim()) sizes[name] = value.trim();
    }
    const { game, first, second, target } = plain;
    const board = this.#board.value;
    return { ...plain, game, first, second, board, sizes, target: Number(target) };
  }

  /** Read what is still being typed, as when Enter comes at once. */
  async settle() {
    const { input } = this.#board;
    if (document.activeElement === input) await this.#picker.type(this.#board, input.value);
  }

  /** @param {URLSearchParams} query */
  async load(query) {
    this.#isLoading = true;
    this.element.reset();
    for (const field of this.#fields) {
      const given = query.get(field.name);
      const options = [...field.querySelectorAll("option")].map(({ value }) => value);
      if (given !== null && (!options.length || options.includes(given))) field.value = given;
    }
    this.#picker.set(this.#board, []);
    await this.#picker.type(this.#board, query.get("board") ?? "");
    if (Object.keys(this.spot.sizes).length) find("#more").setAttribute("open", "");
    this.#isLoading = false;
  }

  show() {
    this.element.hidden = false;
    this.#check();
  }

  hide() {
    this.element.hidden = true;
    this.#estimate.ask(null);
    this.#asked = "";
  }

  /** @param {import("../lib/api.js").ApiError} error */
  blame({ message, body }) {
    const field = this.#field(body.field ?? "");
    this.#say(message.charAt(0).toUpperCase() + message.slice(1), true);
    field?.setAttribute("aria-invalid", "true");
    field?.closest("details")?.setAttribute("open", "");
  }

  /** Show the form again with why its spot was not solved. @param {import("../lib/api.js").ApiError} error */
  refused(error) {
    this.show();
    this.#estimate.ask(null);
    this.blame(error);
  }

  #asked = "";

  #edited() {
    if (this.#isLoading) return;
    fill(find("#unknown-game"));
    this.#onEdit();
    this.#check();
  }

  #check() {
    const { spot } = this;
    const { game, first, second } = spot;
    const board = this.#board.cards;
    linkTo(new URLSearchParams({ game }));
    for (const sizes of this.element.querySelectorAll("fieldset"))
      sizes.hidden = Number(sizes.dataset.cards) < board.length;
    this.#notes.first.read({ game, board: board.join("") }, first);
    this.#notes.second.read({ game, board: board.join("") }, second);
    if (JSON.stringify(spot) === this.#asked) return;
    this.#asked = JSON.stringify(spot);
    const isReady = board.length >= FLOP_CARDS;
    this.#say(isReady ? t("solving.estimating") : t("solving.choose_board"));
    this.#estimate.ask(isReady ? { spot } : null);
  }

  /** @param {string} text @param {boolean} [isError] */
  #say(text, isError = false) {
    fill(this.#needs, text);
    this.#needs.className = isError ? "error" : "muted";
    for (const field of this.#fields) field.removeAttribute("aria-invalid");
  }

  /** Without the sizes of streets that are past. */
  #used() {
    const cards = this.#board.cards.length;
    return this.#fields.filter(
      (each) => !(Number(each.closest("fieldset")?.dataset.cards) < cards),
    );
  }

  /** @param {string} name */
  #field(name) {
    return this.#fields.find((field) => field.name === name);
  }
}
