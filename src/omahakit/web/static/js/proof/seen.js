// A proof made of what a page was shown, so that what is checked is what is on the felt.

import { t } from "../lib/words.js";
/** @import {Dealt, HandView, Proof, Sealed, View} from "../types.js" */
import { SCHEME } from "./scheme.js";

// For a card that came with none, which then cannot match.
const NO_SALT = "0".repeat(32);
const IN_HAND = ["playing", "all_in", "folded", "mucked"];

/** One hand's cards and salts, gathered from view to view. */
export class Seen {
  /** @type {Record<string, string>} */
  salts = {};
  /** By seat. @type {Map<number, string[]>} */
  #holes = new Map();
  /** @type {string[][]} */
  #boards = [];
  #holeCards = 0;

  /** Gives what is wrong with who was dealt in. @param {View} view @param {HandView} hand @param {Dealt} dealt */
  look(view, hand, dealt) {
    const seats = view.seats.flatMap((seat) => seat ?? []);
    for (const { seat, cards } of seats) {
      if (cards.some((card) => card !== "??")) this.#holes.set(seat, cards);
    }
    // What would have come lies in the boards' own slots, and is checked with them.
    this.#boards = hand.boards.map((board, index) => [...board, ...(hand.rabbit[index] ?? [])]);
    this.#holeCards = hand.hole_cards;
    // Each extra place, or another order, would move every later card. After a hand, people leave.
    const playing = seats.filter((seat) => IN_HAND.includes(seat.status)).map((seat) => seat.seat);
    const all = [...new Set([...this.#holes.keys(), ...(hand.over ? dealt.seats : playing)])];
    all.sort((a, b) => a - b);
    const button = view.button ?? 0;
    const clockwise = [...all.filter((n) => n > button), ...all.filter((n) => n <= button)];
    const isInOrder = String(clockwise) === String(dealt.seats);
    return isInOrder ? [] : [t("deal_check.fault.out_of_turn")];
  }

  /** @param {string} table @param {string} seal @param {Sealed} sealed @param {Dealt} dealt @returns {Proof} */
  proof(table, seal, sealed, dealt) {
    /** @param {string[]} cards */
    const opened = (cards) => cards.map((card) => ({ card, salt: this.salts[card] ?? NO_SALT }));
    return {
      scheme: SCHEME,
      table,
      hand: sealed.hand,
      seal,
      commitments: sealed.commitments,
      seeds: sealed.pledges.map((pledge, index) => ({
        name: sealed.names[index],
        pledge,
        seed: dealt.seeds[index] ?? null,
      })),
      hole_cards: this.#holeCards,
      players: dealt.seats.map((seat, place) => ({
        name: dealt.names[place],
        cards: opened(this.#holes.get(seat) ?? []),
      })),
      boards: this.#boards.map(opened),
    };
  }
}
