/** @import {Proof} from "../types.js" */
/** @import {Verdict} from "./held.js" */
import { openOver } from "../lib/dialog.js";
import { button, el, redraw } from "../lib/dom.js";

const LABELS = {
  seeded: "The deal is checked",
  unseeded: "The cards match, but your seed is not in this deal",
  missing: "The cards match, but a seed is missing",
  failed: "The deal failed its check",
  "no proof": "This hand has no proof",
  waiting: "No deal has been checked yet",
};

/** @param {Verdict} verdict */
function meaning({ kind, proof, ownPledges }) {
  if (kind === "waiting") return "This page checks each card as it is dealt.";
  if (kind === "no proof") return "It was dealt before deals could be checked.";
  if (kind === "failed")
    return "The server did not deal as it had promised to. Save the proof, and tell the other players. Unless the server has just been restored from a backup, do not trust it.";
  if (kind === "seeded")
    return "Your browser helped to shuffle this hand, so the server could not choose who got which card.";
  if (kind === "missing") {
    return proof?.seeds.some(({ pledge, seed }) => !seed && ownPledges?.includes(pledge))
      ? "This browser’s seed did not arrive before the deal, as when a connection drops. If this keeps happening on a good connection, the server may be choosing between deals."
      : "A seed was promised and did not arrive, as when a phone goes to sleep. Holding one back is a way to choose between two deals, so be wary if it happens often.";
  }
  return proof?.seeds.length
    ? "Only other browsers helped to shuffle this hand. Yours joins in from the first deck that is sealed while you are seated here."
    : "No browser helped to shuffle this hand, so the server alone chose the order. Yours joins in from the first deck that is sealed while you are seated here.";
}

/** @param {Proof} proof */
function download(proof) {
  const file = new Blob([JSON.stringify(proof, null, 1)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  el("a", { href, download: `hand-${proof.hand}-proof.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Verdict} verdict @param {Proof} proof */
function particulars({ hand, cards, kind }, proof) {
  /** @param {boolean} came */
  const names = (came) =>
    proof.seeds.flatMap(({ name, seed }) => (Boolean(seed) === came ? name : [])).join(", ");
  const rows = [
    ["Hand", `${hand}`],
    ["Cards checked", kind === "failed" ? "" : `${cards}`],
    ["Seeds from", names(true)],
    ["Missing seeds", names(false)],
    ["Seal", proof.seal.slice(0, 16).replace(/.{4}\B/g, "$& ")],
  ].filter(([, value]) => value);
  return el(
    "dl",
    {},
    ...rows.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]),
  );
}

/** @param {Verdict} verdict */
function explanation(verdict) {
  const { kind, faults = [], proof } = verdict;
  return [
    el("h3", {}, LABELS[kind]),
    faults.length > 0 && el("ul", { class: "error" }, ...faults.map((each) => el("li", {}, each))),
    el("p", {}, meaning(verdict)),
    proof && particulars(verdict, proof),
    proof && button("Download the proof", () => download(proof)),
    el(
      "p",
      { class: "muted" },
      "The server seals a shuffled deck. Then the players’ browsers each add a random seed, which shuffles it again, and this page checks every card that it shows against the seal. Everyone at the table should see the same seal.",
    ),
    el(
      "p",
      { class: "muted" },
      "This says nothing of cards that stay face down, and does not prove that whoever runs the server did not look. The command “omaha verify” checks a downloaded proof with no server.",
    ),
  ];
}

/** The small mark, its explanation, and the alarm. */
export class Mark {
  element = el("button", { type: "button", class: "icon deal-mark", onclick: () => this.#open() });
  alarm = el("div", { class: "deal-alarm", role: "alert" });
  #body = el("div", { class: "stack deal-check" });
  /** @type {Verdict} */
  #verdict = { kind: "waiting", hand: 0 };

  /** A failure stays, whatever later hands show. @param {Verdict} verdict */
  show(verdict) {
    const before = this.#verdict;
    const isMore = verdict.kind === "failed" && verdict.hand === before.hand;
    if (before.kind === "failed" && !isMore) return;
    this.#verdict = isMore ? { ...before, ...verdict } : verdict;
    const { kind, hand } = verdict;
    this.element.dataset.kind = this.#body.dataset.kind = kind;
    this.element.title = LABELS[kind];
    this.element.setAttribute("aria-label", LABELS[kind]);
    if (this.#body.isConnected) this.#draw();
    if (kind !== "failed" || before.kind === "failed") return;
    this.alarm.append(button(`The deal of hand ${hand} failed its check`, () => this.#open()));
    if (!this.#body.isConnected) this.#open();
  }

  #draw() {
    redraw(this.#body, this.#verdict, () => explanation(this.#verdict));
  }

  #open() {
    this.#draw();
    openOver("Checking the deal", this.#body);
  }
}
