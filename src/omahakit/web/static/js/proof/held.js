// What this browser held of each deal beforehand. It is saved, so that a page that is loaded again,
// or the replayer, has more to go by than the server's word.

/** @import {Proof} from "../types.js" */
import { recall, remember } from "../lib/saved.js";
import { t } from "../lib/words.js";
import { faultsIn, placedCards, pledgeOf } from "./scheme.js";

const MOST_HANDS = 200;

/**
 * @typedef {object} Held
 * @property {string} seal the first that came for the hand
 * @property {string[]} seeds this browser's, each revealed only on seeing its pledge under that seal
 * @property {string[]} kept those of them that the server said it had stored
 * @property {string[]} faults
 */

/**
 * @typedef {object} Verdict
 * @property {"seeded" | "unseeded" | "missing" | "failed" | "no proof" | "waiting"} kind
 * @property {number} hand
 * @property {string[]} [faults]
 * @property {Proof} [proof]
 * @property {number} [cards] how many were checked
 * @property {string[]} [ownPledges]
 */

export const LEFT_OUT = t("deal_check.fault.left_out");

/** @returns {Record<string, Held>} */
const saved = () => JSON.parse(recall("deals") || "{}");

/** @param {string} table its fingerprint @param {number} hand */
const nameOf = (table, hand) => `${table.slice(0, 16)} ${hand}`;

/** @param {string} table @param {number} hand @returns {Held | undefined} */
export const heldOf = (table, hand) => saved()[nameOf(table, hand)];

/** Add to what is saved, which another tab may have written too. @param {string} table @param {number} hand @param {Held} held */
export function hold(table, hand, held) {
  const all = saved();
  const before = all[nameOf(table, hand)] ?? held;
  /** @param {"seeds" | "kept" | "faults"} list */
  const both = (list) => [...new Set([...before[list], ...held[list]])];
  const lists = { seeds: both("seeds"), kept: both("kept"), faults: both("faults") };
  all[nameOf(table, hand)] = { seal: before.seal, ...lists };
  remember("deals", JSON.stringify(Object.fromEntries(Object.entries(all).slice(-MOST_HANDS))));
}

let last = { proof: "", faults: /** @type {string[]} */ ([]) };

/** Most views show no new card, and hashing the deck again would cost more than drawing them. @param {Proof} proof */
function faultsOnce(proof) {
  const text = JSON.stringify(proof);
  if (text !== last.proof) last = { proof: text, faults: faultsIn(proof) };
  return last.faults;
}

/** @param {Proof} proof @param {Held | undefined} held @param {string[]} found faults already @returns {Verdict} */
export function judge(proof, held, found) {
  const used = proof.seeds.map((each) => each.seed);
  const asHeld = { ...proof, seal: held?.seal ?? proof.seal };
  const faults = new Set([...found, ...(held?.faults ?? []), ...faultsOnce(asHeld)]);
  if (held?.kept.some((seed) => !used.includes(seed))) faults.add(LEFT_OUT);
  const isSeeded = held?.seeds.some((seed) => used.includes(seed));
  const sound = used.includes(null) ? "missing" : isSeeded ? "seeded" : "unseeded";
  return {
    kind: faults.size ? "failed" : sound,
    hand: proof.hand,
    faults: [...faults],
    proof: asHeld,
    cards: new Set(placedCards(proof).map((each) => each.slot)).size,
    ownPledges: held?.seeds.map(pledgeOf),
  };
}
