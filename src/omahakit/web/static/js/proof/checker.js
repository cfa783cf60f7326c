/** @import {DealNews, Dealt, Reply, Sealed, Seed, View} from "../types.js" */
/** @import {Held, Verdict} from "./held.js" */

import { t } from "../lib/words.js";
import { heldOf, hold, judge, LEFT_OUT } from "./held.js";
import { fingerprint, newSeed, pledgeOf, sealOf } from "./scheme.js";
import { Seen } from "./seen.js";

const RETRY_MS = 1000;

/** @typedef {{sealed: Sealed, held: Held, seen: Seen, dealt?: Dealt}} Hand */

/**
 * A page's part in a table's deals: it pledges seeds, reveals each once its deck is sealed, and
 * checks every view. The server's replies come in order with its news, so an offer that it
 * answered before a seal or a deal had come was in time for it.
 */
export class Checker {
  /** @type {Map<number, Hand>} */
  #hands = new Map();
  /** @type {View | null} */
  #view = null;
  // Pledged, and not yet known to anyone.
  #seed = newSeed();
  /** What has been said on the present socket. @type {ReturnType<typeof newTalk> | null} */
  #talk = null;
  #table;
  #send;
  #report;

  /**
   * @param {string} tableId
   * @param {(offer: Seed) => Promise<Reply>} send
   * @param {(verdict: Verdict) => void} report
   */
  constructor(tableId, send, report) {
    this.#table = fingerprint(tableId);
    this.#send = send;
    this.#report = report;
  }

  disconnected() {
    this.#talk = null;
  }

  /** @param {View} view */
  see(view) {
    if (view.ledger) return;
    this.#view = view;
    if (!this.#talk) {
      this.#talk = newTalk();
      this.#offer();
    }
    // The deck's own change may have taken the seat, and only this view can say.
    if (this.#talk.passedOver && view.you.seat !== null)
      this.#fail(this.#talk.passedOver, t("deal_check.fault.passed_over"));
    this.#talk.passedOver = 0;
    this.#check();
  }

  /** @param {DealNews} news */
  hear(news) {
    if (news.type === "sealed") return this.#takeSeal(news);
    const hand = this.#hands.get(news.hand);
    if (!hand) return;
    if (news.type === "salts") Object.assign(hand.seen.salts, news.salts);
    else if (news.type === "dealt") this.#takeDeal(hand, news);
    else {
      const pledges = news.kept.map((index) => hand.sealed.pledges[index]);
      const kept = hand.held.seeds.filter((seed) => pledges.includes(pledgeOf(seed)));
      if (kept.every((seed) => hand.held.kept.includes(seed))) return;
      hand.held.kept.push(...kept);
      hold(this.#table, news.hand, hand.held);
    }
  }

  /** Send the standing pledge, and reveal a seed. @param {Hand} [hand] @param {string} [seed] */
  async #offer(hand, seed) {
    const [talk, pledged] = [this.#talk, this.#seed];
    const reply = await this.#send({ type: "seed", pledge: pledgeOf(pledged), seed });
    if (!talk || talk !== this.#talk) return;
    if (reply.type === "refused") {
      setTimeout(() => talk === this.#talk && this.#offer(hand, seed), RETRY_MS);
      return;
    }
    talk.pledged = pledged;
    if (hand && seed && !hand.dealt) talk.taken.set(seed, hand.sealed.hand);
    if (talk.since !== null) return;
    talk.since = this.#view?.hand?.number ?? 0;
    this.#check();
  }

  /** @param {Sealed} sealed */
  #takeSeal(sealed) {
    const [number, talk] = [sealed.hand, this.#talk];
    const seal = sealOf(this.#table, number, sealed.commitments, sealed.pledges);
    const held = heldOf(this.#table, number) ?? { seal, seeds: [], kept: [], faults: [] };
    const hand = this.#hands.get(number) ?? { sealed, held, seen: new Seen() };
    this.#hands.set(number, hand);
    for (const old of this.#hands.keys()) {
      if (old < number - 2) this.#hands.delete(old);
    }
    for (const undealt of new Set(talk?.taken.values())) {
      if (undealt !== number) this.#fail(undealt, t("deal_check.fault.never_dealt"));
    }
    if (seal !== hand.held.seal) return this.#fail(number, t("deal_check.fault.changed"));
    if (sealed.pledges.includes(pledgeOf(this.#seed))) {
      hand.held.seeds.push(this.#seed);
      this.#seed = newSeed();
    } else if (talk?.pledged === this.#seed && this.#view?.you.seat !== null) {
      talk.passedOver = number;
    }
    hold(this.#table, number, hand.held);
    for (const seed of hand.held.seeds) this.#offer(hand, seed);
  }

  /** @param {Hand} hand @param {Dealt} dealt */
  #takeDeal(hand, dealt) {
    hand.dealt ??= dealt;
    if (dealt.seeds.length > hand.sealed.pledges.length)
      this.#fail(dealt.hand, t("deal_check.fault.seed_added"));
    for (const [seed, number] of this.#talk?.taken ?? []) {
      if (number !== dealt.hand) continue;
      if (!dealt.seeds.includes(seed)) this.#fail(number, LEFT_OUT);
      this.#talk?.taken.delete(seed);
    }
  }

  #check() {
    const [view, since] = [this.#view, this.#talk?.since ?? null];
    const number = view?.hand?.number ?? 0;
    if (!view?.hand || since === null) return this.#report({ kind: "waiting", hand: number });
    const hand = this.#hands.get(number);
    if (!hand?.dealt) {
      // Only a hand that was under way before this page came can be too old for a proof.
      if (hand || number !== since || heldOf(this.#table, number))
        this.#fail(number, t("deal_check.fault.unchecked"));
      else this.#report({ kind: "no proof", hand: number });
      return;
    }
    const found = hand.seen.look(view, view.hand, hand.dealt);
    const proof = hand.seen.proof(this.#table, hand.held.seal, hand.sealed, hand.dealt);
    const verdict = judge(proof, hand.held, found);
    this.#note(number, verdict.faults ?? []);
    this.#report(verdict);
  }

  /** @param {number} number @param {string} fault */
  #fail(number, fault) {
    this.#note(number, [fault]);
    const held = this.#hands.get(number)?.held ?? heldOf(this.#table, number);
    const faults = [...new Set([...(held?.faults ?? []), fault])];
    this.#report({ kind: "failed", hand: number, faults });
  }

  /** @param {number} number @param {string[]} faults */
  #note(number, faults) {
    const held = this.#hands.get(number)?.held;
    if (!held || faults.every((fault) => held.faults.includes(fault))) return;
    held.faults = [...new Set([...held.faults, ...faults])];
    hold(this.#table, number, held);
  }
}

function newTalk() {
  return {
    /** The hand on show when the server first answered. @type {number | null} */
    since: null,
    /** The seed whose pledge it last took. */
    pledged: "",
    /** The seeds that it has taken for hands not yet dealt. @type {Map<string, number>} */
    taken: new Map(),
    /** A hand that it has just sealed without that pledge. */
    passedOver: 0,
  };
}
