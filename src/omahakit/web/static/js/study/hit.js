// How a range hits the board as it lies. Choosing a part keeps only those hands for the next street.

import { handCount } from "../lib/amounts.js";
import { button, el, fill, find, style } from "../lib/dom.js";
import { list, t } from "../lib/words.js";
import { handName, inColour, percent } from "./figures.js";
import { Question } from "./question.js";

/**
 * @typedef {{name: string, words: string, share: number, parts: Part[], draws: Part[]}} Part
 *
 * @typedef {object} Hit
 * @property {string[]} board
 * @property {number} hands
 * @property {boolean} exact
 * @property {Part} nuts
 * @property {Part[]} made
 * @property {Part[]} draws
 * @property {string} narrowing the range's text, to be followed by words in parentheses
 */

export class HitPanel {
  #panel = find("#hit");
  #body = find(".panel-body", this.#panel);
  #players = el("div", { class: "hit-players", role: "group", "aria-label": t("study.hit.whose") });
  #news = el("p", { class: "hit-news", role: "status", tabindex: -1 });
  #keep = button("", () => this.#narrow([...this.#ticked]), "primary hit-keep");
  /** @type {Set<Part>} */
  #ticked = new Set();
  /** The words of the parts that are open, which stay so from street to street. @type {Set<string>} */
  #opened = new Set();
  /** Null while the parts shown are those of an earlier spot. @type {Hit | null} */
  #hit = null;
  #asked = "";
  #player = 0;
  #isLessOthers = false;
  #page;
  #question = new Question("hit", {
    shownIn: [this.#panel],
    answered: (hit) => this.#draw(hit),
    failed: ({ message }, retrying) => {
      this.#panel.classList.toggle("stale", retrying);
      fill(this.#body, el("p", { class: "muted sentence" }, message));
    },
  });

  /** @param {{narrow: (player: number, text: string) => Promise<void>, choose: (player: number) => void}} page */
  constructor(page) {
    this.#page = page;
    this.#body.before(this.#players, this.#news);
    this.#panel.hidden = true;
  }

  hide() {
    this.#panel.hidden = true;
    this.#ask(null);
  }

  /** @param {object} range @param {number} player @param {number[]} players all who have a range @param {boolean} isLessOthers */
  show(range, player, players, isLessOthers) {
    [this.#player, this.#isLessOthers] = [player, isLessOthers];
    this.#panel.hidden = false;
    fill(find("small", inColour(this.#panel, player)), handName(player));
    if (this.#players.dataset.players !== String(players)) {
      const choose = (/** @type {number} */ at) => () => this.#page.choose(at);
      this.#players.dataset.players = String(players);
      fill(this.#players, ...players.map((at) => inColour(button(handName(at), choose(at)), at)));
    }
    this.#players.hidden = players.length < 2;
    players.forEach((at, index) => {
      this.#players.children[index].setAttribute("aria-pressed", String(at === player));
    });
    this.#ask(range);
  }

  /** @param {object | null} range */
  #ask(range) {
    if (JSON.stringify(range) === this.#asked) return;
    this.#asked = JSON.stringify(range);
    this.#hit = null;
    fill(this.#news);
    this.#question.ask(range);
  }

  /** @param {Hit} hit */
  #draw(hit) {
    const { hands, exact, nuts, made, draws } = hit;
    const basis = (exact ? "exact" : "sampled") + (this.#isLessOthers ? "_less" : "");
    const also = nuts.share ? [nuts, ...draws] : draws;
    this.#hit = hit;
    this.#ticked.clear();
    this.#keep.hidden = true;
    fill(
      this.#body,
      el("p", {}, t(`study.hit.${basis}`, { hands: handCount(hands) })),
      el("p", { class: "muted" }, t("study.hit.how")),
      el("h3", {}, t("study.made_hands")),
      this.#list(made),
      also.length > 0 && el("h3", {}, t("study.also")),
      also.length > 0 && this.#list(also),
      this.#keep,
    );
  }

  /** @param {Part[]} parts @returns {HTMLElement} */
  #list(parts) {
    return el("ul", { class: "hit-parts" }, ...parts.map((part) => this.#row(part)));
  }

  /** @param {Part} part */
  #row(part) {
    const { name, words, share, parts, draws } = part;
    const tick = el("input", { type: "checkbox", "aria-label": t("study.hit.tick", { name }) });
    tick.addEventListener("change", () => {
      if (tick.checked) this.#ticked.add(part);
      else this.#ticked.delete(part);
      this.#keep.hidden = !this.#ticked.size;
      fill(this.#keep, t("study.hit.keep", { count: this.#ticked.size }));
    });
    const choice = el(
      "button",
      { type: "button", class: "hit-choice", onclick: () => this.#narrow([part]) },
      el("span", {}, name),
      " ",
      el("b", {}, percent(share)),
    );
    style(choice, { "--share": `${share * 100}%` });
    const row = el("li", {}, el("label", {}, tick), choice);
    if (!parts.length && !draws.length) return row;
    const inside = el(
      "div",
      { class: "hit-inside" },
      parts.length > 0 && this.#list(parts),
      draws.length > 0 && el("p", { class: "muted" }, t("study.with_draws", { name })),
      draws.length > 0 && this.#list(draws),
    );
    const opener = el("button", {
      type: "button",
      class: "hit-open",
      "aria-label": t("study.hit.open", { name }),
    });
    const unfold = () => {
      inside.hidden = !this.#opened.has(words);
      opener.setAttribute("aria-expanded", String(!inside.hidden));
    };
    opener.addEventListener("click", () => {
      if (!this.#opened.delete(words)) this.#opened.add(words);
      unfold();
    });
    unfold();
    row.append(opener, inside);
    return row;
  }

  /** @param {Part[]} parts */
  async #narrow(parts) {
    const hit = this.#hit;
    if (!hit) return;
    // A second tap would land on rows of the range as it was.
    this.#hit = null;
    const asked = this.#asked;
    await this.#page.narrow(this.#player, `${hit.narrowing}(${parts.map(({ words }) => words)})`);
    if (asked === this.#asked) this.#hit = hit;
    fill(
      this.#news,
      el(
        "span",
        {},
        t("study.hit.kept", {
          names: list(
            parts.map(({ name }) => name),
            "comma",
          ),
        }),
      ),
      button(t("study.hit.undo"), () => history.back()),
    );
    this.#news.focus();
  }
}
