/** @import {Deadline, SeatView, View} from "../types.js" */
/** @import {Place} from "./layout.js" */
import { shortMoney } from "../lib/amounts.js";
import { dealInto } from "../lib/cards.js";
import { choice } from "../lib/choices.js";
import { el, redraw, style } from "../lib/dom.js";
import { percent, t } from "../lib/words.js";
import { betPile, stackText } from "./chips.js";
import { avatarUrl, faceOf, timeToShow } from "./faces.js";
import { shrinkToFit, slot } from "./fit.js";
import { inOrder } from "./order.js";

/** @type {Partial<Record<SeatView["status"], string>>} */
const STATUS = {
  all_in: t("felt.all_in"),
  folded: t("felt.folded"),
  mucked: t("felt.mucked"),
  waiting: t("felt.waiting"),
  sitting_out: t("felt.sitting_out"),
  no_chips: t("felt.no_chips"),
};

/** @type {Record<string, string>} */
const TONES = { bet: "raise", raise: "raise", call: "call" };

/** Never 0% or 100% while a card could still change it. @param {number} share */
function equity(share) {
  const certain = share < 1e-9 || share > 1 - 1e-9;
  const whole = Math.round(share * 100);
  if (certain || (whole > 0 && whole < 100)) return percent(whole / 100);
  return whole ? `>${percent(0.99)}` : `<${percent(0.01)}`;
}

/** The words under a name, and their colour. @param {SeatView} seat @param {View} view */
function tagOf(seat, view) {
  if (seat.won) return [`+${shortMoney(seat.won, view.table, 9)}`, "won"];
  if (typeof seat.equity === "number") {
    const best = Math.max(...view.seats.map((each) => each?.equity ?? 0));
    return [equity(seat.equity), seat.equity === best ? "ahead" : "behind"];
  }
  if (seat.status === "all_in") return [t("felt.all_in"), "urgent"];
  if (seat.leaving) return [t("felt.leaving"), ""];
  if (!seat.connected && !seat.bot && !view.ledger && seat.status !== "sitting_out")
    return [t("felt.offline"), ""];
  const status = STATUS[seat.status];
  if (status || view.hand?.over) return [status ?? "", ""];
  return [seat.action, TONES[seat.doing] ?? ""];
}

/** @param {string} name @param {boolean} own @param {boolean} turn */
function seatLabel(name, own, turn) {
  if (own) return t(turn ? "felt.you_to_act" : "felt.you", { name });
  return turn ? t("felt.to_act", { name }) : name;
}

/** One place at the felt, taken or empty. */
export class SeatDrawing {
  hole = el("div", { class: "hole" });
  front = el("div", { class: "fitted front" });
  tap = el("button", { type: "button", class: "tap" });
  #name = el("bdi", { class: "name" });
  #chips = el("span", { class: "chips" });
  #tag = el("span", { class: "tag" });
  #timer = el("span", { class: "timer" });
  #dealer = el(
    "span",
    { class: "dealer", role: "img", "aria-label": t("felt.dealer") },
    t("felt.dealer_letter"),
  );
  #avatar = el("span", { class: "avatar" });
  #reaction = el("span");
  #reactedAt = 0;
  #reactionTimer = 0;
  #take;
  #number;
  #hand = 0;
  #hasEquity = false;
  #drawn = "";

  /** @param {number} number @param {() => void} onTake */
  constructor(number, onTake) {
    this.#number = number;
    this.#take = el(
      "button",
      {
        type: "button",
        class: "take",
        "aria-label": t("felt.sit_at", { number: number + 1 }),
        onclick: onTake,
      },
      t("felt.sit"),
    );
    const plate = el(
      "div",
      { class: "plate" },
      this.#timer,
      this.#avatar,
      slot("name-slot", this.#name),
      slot("chips-slot", this.#chips),
      slot("tag-slot", this.#tag),
      slot("reaction", this.#reaction),
      this.#take,
      this.tap,
      this.#dealer,
    );
    this.element = el(
      "div",
      { class: "seat", role: "group", "data-seat": number },
      this.hole,
      plate,
    );
  }

  /** @param {View} view @param {Place} place @param {boolean} open whether an empty seat may be taken
   * @param {number} board the one whose hand is named */
  draw(view, place, open, board) {
    const { hand, table, seats } = view;
    const seat = seats[this.#number];
    const turn = view.turn.includes(this.#number);
    const own = view.you.seat === this.#number;
    this.#drawFace(view, seat?.player);
    // An action changes two seats at most, and drawing is most of what the page does.
    const state = JSON.stringify([
      [seat, place, open, board, turn, own, view.button, turn && view.clock, Boolean(view.ledger)],
      [hand?.number, hand?.over, table.currency, table.decimals, table.big_blind],
      [seats.map((each) => each?.equity), choice("order"), choice("stacks")],
    ]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const classes = {
      near: place.side === "near",
      own,
      turn,
      empty: !seat,
      winner: Boolean(seat?.won),
      out: Boolean(seat && !["playing", "all_in", "ready"].includes(seat.status)),
    };
    for (const [name, on] of Object.entries(classes)) this.element.classList.toggle(name, on);
    Object.assign(this.element.dataset, { side: place.side, status: seat?.status ?? "" });
    this.element.setAttribute(
      "aria-label",
      seat ? seatLabel(seat.name, own, turn) : t("felt.empty_seat"),
    );
    style(this.element, place.seat);
    const justify = { left: "left", right: "right", near: "center", far: "center" }[place.side];
    const edge = { start: "top", center: "center", end: "bottom" }[place.align];
    style(this.front, {
      ...place.front,
      "--align": place.align,
      "--justify": justify,
      "--pinned": edge,
    });

    this.#take.hidden = Boolean(seat) || !open;
    this.tap.setAttribute("aria-label", t("felt.seat_of", { name: seat?.name ?? "" }));
    this.#dealer.hidden = view.button !== this.#number;
    this.#name.textContent = seat?.name ?? "";
    this.#name.classList.toggle("long", (seat?.name.length ?? 0) > 8);
    this.#name.title = seat?.name ?? "";
    // A history may not give a stack, which is then negative.
    this.#chips.textContent = seat && seat.stack >= 0 ? stackText(seat.stack, view.table) : "";
    this.#setTag(seat ? tagOf(seat, view) : ["", ""]);
    this.#hasEquity = typeof seat?.equity === "number";
    this.#timer.hidden = !(turn && view.clock);
    this.#drawCards(inOrder(seat?.cards ?? []), place, hand?.number ?? 0, own);

    const bet = seat?.bet ?? 0;
    const holding = seat?.shown && place.side !== "near" ? (seat.holding[board] ?? "") : "";
    const changed = redraw(this.front, [bet, holding, seat?.name, table.currency], () => [
      seat && bet
        ? betPile(seat, view.table)
        : holding &&
          el(
            "span",
            { class: "holding", title: holding },
            ...holding.split(" · ").map((half) => el("span", {}, half)),
          ),
    ]);
    const drawn = this.front.firstElementChild;
    if (changed && drawn instanceof HTMLElement) shrinkToFit(drawn);
  }

  /** Show what is left of the turn, and then of the time bank. @param {Deadline} clock @param {number} now */
  tick(clock, now) {
    const bank = now >= clock.ends && clock.bank_ends > clock.ends;
    const [from, to] = bank ? [clock.ends, clock.bank_ends] : [clock.started, clock.ends];
    const left = Math.max(0, to - now);
    const seconds = Math.ceil(left / 1000);
    this.#timer.classList.toggle("bank", bank);
    style(this.#timer, { "--left": String(Math.min(1, left / (to - from || 1))) });
    // Whoever is asked to run it twice needs the equity more than the seconds.
    if (this.#hasEquity) return;
    this.#setTag([
      t(bank ? "felt.time_bank" : "felt.seconds", { seconds }),
      bank || seconds <= 5 ? "urgent" : "",
    ]);
  }

  /** @param {View} view @param {number | undefined} player */
  #drawFace(view, player) {
    const face = faceOf(view, player);
    const avatar = face?.avatar;
    this.element.classList.toggle("has-avatar", Boolean(avatar));
    redraw(this.#avatar, avatar ?? "", () => [
      avatar && el("img", { src: avatarUrl(avatar), alt: "" }),
    ]);
    const left = face ? timeToShow(face, view) : 0;
    if (!face?.reaction || !left) return this.#reaction.replaceChildren();
    if (face.reacted_at === this.#reactedAt) return;
    this.#reactedAt = face.reacted_at;
    this.#reaction.textContent = t(`felt.reaction.${face.reaction}`);
    clearTimeout(this.#reactionTimer);
    this.#reactionTimer = setTimeout(() => this.#reaction.replaceChildren(), left);
  }

  /** @param {string[]} tag */
  #setTag([text, tone]) {
    this.#tag.textContent = text;
    this.#tag.dataset.tone = tone;
  }

  /** @param {string[]} cards @param {Place} place @param {number} hand @param {boolean} own */
  #drawCards(cards, place, hand, own) {
    const near = place.side === "near";
    const share = place.seat.width / Math.max(cards.length, 1);
    const width = near ? Math.min(own ? 56 : 44, Math.max(44, share - 3)) : 26;
    const fits = (place.seat.width + (near ? 0 : 4) - width) / Math.max(cards.length - 1, 1);
    const step = Math.min(near ? width + 3 : 22, fits);
    this.hole.classList.toggle("fanned", step < width - 3);
    style(this.hole, {
      "--card-width": width,
      "--card-height": near ? Math.min(width * 1.5, 77) : 36,
      "--card-step": step,
    });
    if (hand !== this.#hand) this.hole.replaceChildren();
    this.#hand = hand;
    dealInto(this.hole, cards);
  }
}
