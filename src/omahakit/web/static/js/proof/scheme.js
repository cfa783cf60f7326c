// The scheme of docs/reference/deal-scheme.md. It is here as well as in Python because a page must
// not take the server's word for it.

import { t } from "../lib/words.js";
/** @import {Proof} from "../types.js" */
import { sha256 } from "./sha256.js";

export const SCHEME = "omahakit-deal-1";
const POSITIONS = 52;
const BOARD_CARDS = 5;

/** @param {(string | number)[]} words */
const digest = (...words) => sha256([SCHEME, ...words].join(" "));

/** @param {string} tableId */
export const fingerprint = (tableId) => digest("table", tableId);

/** @param {string} seed */
export const pledgeOf = (seed) => digest("pledge", seed);

/** @param {string} table @param {number} hand @param {string[]} commitments @param {string[]} pledges */
export const sealOf = (table, hand, commitments, pledges) =>
  digest("seal", table, hand, ...commitments, ...pledges);

export function newSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} mix @returns {Generator<number, never>} */
function* draws(mix) {
  for (let block = 0; ; block++) {
    const hex = digest("draw", mix, block);
    for (let at = 0; at < hex.length; at += 2) yield Number.parseInt(hex.slice(at, at + 2), 16);
  }
}

/** The position that each slot takes its card from. @param {string} seal @param {(string | null)[]} seeds */
function dealingOrder(seal, seeds) {
  const stream = draws(digest("mix", seal, ...seeds.map((seed) => seed ?? "-")));
  const order = [...Array(POSITIONS).keys()];
  for (let last = POSITIONS - 1; last > 0; last--) {
    let byte = stream.next().value;
    while (byte >= 256 - (256 % (last + 1))) byte = stream.next().value;
    const other = byte % (last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** Each open card with its slot; one that two runs share comes twice. @param {Proof} proof */
export function placedCards({ players, boards, hole_cards: size }) {
  const placed = players.flatMap(({ cards }, place) =>
    cards.map((opened, index) => ({ ...opened, slot: place * size + index })),
  );
  let fresh = players.length * size;
  /** @type {Map<string, number>} */
  const taken = new Map();
  for (const board of boards) {
    board.forEach((opened, index) => {
      const key = `${index} ${opened.card}`;
      const slot = taken.get(key) ?? fresh++;
      taken.set(key, slot);
      placed.push({ ...opened, slot });
    });
    fresh += BOARD_CARDS - board.length;
  }
  return placed;
}

/** Whether everything hashed has one reading, with no room for a space in it. @param {Proof} proof */
function isWellFormed({ scheme, commitments, seeds, players, boards }) {
  const opened = [...players.flatMap((player) => player.cards), ...boards.flat()];
  const hashes = [...commitments, ...seeds.map((each) => each.pledge)];
  return (
    scheme === SCHEME &&
    commitments.length === POSITIONS &&
    hashes.every((hash) => /^[0-9a-f]{64}$/.test(hash)) &&
    seeds.every(({ seed }) => seed === null || /^[0-9a-f]{32}$/.test(seed)) &&
    opened.every(({ card, salt }) => /^[2-9TJQKA][cdhs] [0-9a-f]{32}$/.test(`${card} ${salt}`)) &&
    boards.every((board) => board.length <= BOARD_CARDS)
  );
}

/** A sentence for each thing that does not hold. @param {Proof} proof @returns {string[]} */
export function faultsIn(proof) {
  const { table, hand, seal, commitments, seeds } = proof;
  if (!isWellFormed(proof)) return [t("deal_check.fault.malformed")];
  const pledges = seeds.map((each) => each.pledge);
  if (sealOf(table, hand, commitments, pledges) !== seal) return [t("deal_check.fault.not_sealed")];
  const falseSeeds = seeds.filter(({ seed, pledge }) => seed !== null && pledgeOf(seed) !== pledge);
  if (falseSeeds.length)
    return falseSeeds.map(({ name }) => t("deal_check.fault.false_seed", { name }));
  const faults = proof.players
    .filter(({ cards }) => cards.length && cards.length !== proof.hole_cards)
    .map(({ name }) => t("deal_check.fault.card_count", { name }));
  const order = dealingOrder(
    seal,
    seeds.map((each) => each.seed),
  );
  /** @type {Map<string, number>} */
  const slots = new Map();
  for (const { card, salt, slot } of placedCards(proof)) {
    const position = order[slot];
    if (digest("card", table, hand, position, card, salt) !== commitments[position])
      faults.push(t("deal_check.fault.false_card", { card }));
    if ((slots.get(card) ?? slot) !== slot) faults.push(t("deal_check.fault.twice", { card }));
    slots.set(card, slot);
  }
  return faults;
}
