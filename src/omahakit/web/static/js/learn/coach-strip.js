// The coach's strip under the felt, and its marks on the player's own cards.
/** @import {Room} from "../page-types.js" */
/** @import {Advice, View} from "../types.js" */
import { money } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { button, el, fill, find, style } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { chance, openAdvice, openReview, outCards } from "./coach-dialogs.js";
import { linkTerms } from "./glossary.js";

const RETRY_MS = 2000;

export class CoachStrip {
  #room;
  #words = el("div", { class: "coach-words" });
  #details;
  #review;
  #strip;
  /** @type {Advice | null} */
  #advice = null;
  // The spot that the strip shows or waits for, and the cards in it.
  #asked = "";
  #dealt = "";
  #felt = find("omaha-felt");
  // The felt makes new cards when it sorts or deals them.
  #observer = new MutationObserver(() => this.#markCards());

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    this.#details = button(t("coach.details"), () => this.#advice && openAdvice(this.#advice));
    this.#review = button(t("coach.review"), () => openReview(room.id));
    const buttons = el("div", { class: "coach-buttons" }, this.#details, this.#review);
    const strip = el(
      "section",
      { class: "coach", "aria-label": t("coach.name") },
      this.#words,
      buttons,
    );
    this.#strip = strip;
    find(".foot").before(strip);
    new ResizeObserver(() => {
      // The felt is observed too, and must not be resized in the same round.
      requestAnimationFrame(() => style(find(".room"), { "--coach": strip.offsetHeight }));
    }).observe(strip);
  }

  /** @param {boolean} on */
  draw(on) {
    const { view } = this.#room;
    this.#strip.hidden = !on;
    if (on) this.#observer.observe(this.#felt, { childList: true, subtree: true });
    else this.#observer.disconnect();
    this.#review.disabled = view.hand !== null && view.hand.number === 1 && !view.hand.over;
    this.#review.classList.toggle("primary", Boolean(view.hand?.over));
    const spot = on ? spotOf(view) : null;
    const key = JSON.stringify(spot);
    if (key === this.#asked) return;
    this.#asked = key;
    // Figures for other cards must go at once; others stay until they are replaced.
    const cards = JSON.stringify(spot?.cards ?? null);
    if (cards !== this.#dealt) this.#show(null, spot ? t("coach.working") : t("coach.waiting"));
    this.#dealt = cards;
    if (spot) this.#ask(key);
  }

  /** @param {string} key */
  async #ask(key) {
    try {
      const advice = await api(`tables/${this.#room.id}/coach`);
      if (key === this.#asked) this.#show(advice);
    } catch (caught) {
      const { status, message } = apiError(caught);
      if (key !== this.#asked) return;
      this.#show(null, status === 403 ? t("coach.waiting") : message);
      if (status !== 403) setTimeout(() => key === this.#asked && this.#ask(key), RETRY_MS);
    }
  }

  /** @param {Advice | null} advice @param {string} [otherwise] */
  #show(advice, otherwise) {
    this.#advice = advice;
    this.#details.disabled = !advice;
    fill(this.#words, ...(advice ? describe(advice, this.#room.view) : [el("p", {}, otherwise)]));
    this.#markCards();
    if (advice) linkTerms(this.#words);
  }

  #markCards() {
    const boards = this.#advice?.boards ?? [];
    for (const card of this.#felt.querySelectorAll(".seat.own .card")) {
      const code = card.getAttribute("data-card") ?? "";
      card.classList.toggle(
        "plays-high",
        boards.some(({ playing }) => playing.includes(code)),
      );
      card.classList.toggle(
        "plays-low",
        boards.some(({ playing_low }) => playing_low.includes(code)),
      );
    }
  }
}

/** All that the advice depends on, or null where there is none to give. @param {View} view */
function spotOf({ hand, seats, you }) {
  const live = seats.filter((seat) => seat?.status === "playing" || seat?.status === "all_in");
  if (!hand || hand.over || !live.some((seat) => seat?.seat === you.seat)) return null;
  if (live.some((seat) => seat?.shown)) return null;
  const price = you.prompt?.type === "act" && you.prompt.call ? [you.prompt.call, hand.pot] : null;
  return { cards: [hand.number, hand.boards], live: live.length, price };
}

/** @param {Advice} advice @param {View} view */
function describe({ boards, opponents, equity, call, price, reading }, view) {
  const made = boards
    .map(({ holding, draws }) => [holding, ...draws].filter(Boolean).join(" · "))
    .filter(Boolean)
    .join(" / ");
  /** @param {"outs" | "nut_outs"} name */
  const count = (name) => boards.map((board) => board[name] ?? "–").join("/");
  const drawing = boards.some((board) => board.outs !== null);
  return [
    made && el("p", { class: "made" }, made),
    // Those of two boards would take the felt's room, and are in the details.
    boards.length === 1 &&
      boards[0].out_cards.length > 0 &&
      outCards(boards[0].out_cards, boards[0]),
    el(
      "dl",
      {},
      drawing &&
        figure(t("coach.outs"), count("outs"), t("coach.nut_outs", { number: count("nut_outs") })),
      reading
        ? figure(
            t("coach.equity"),
            chance(reading.equity),
            t("coach.v_betting"),
            t("coach.v_random_is", { equity: chance(equity) }),
          )
        : figure(t("coach.equity"), chance(equity), t("coach.v_random", { count: opponents })),
      price !== null &&
        figure(
          t("coach.price"),
          chance(price),
          t("coach.to_call", { chips: money(call, view.table) }),
        ),
    ),
  ];
}

/** @param {string} name @param {string} value @param {string[]} notes */
function figure(name, value, ...notes) {
  const below = notes.map((note) => el("dd", { class: "note" }, note));
  return el("div", {}, el("dt", {}, name), el("dd", {}, value), ...below);
}
