/** @import {Proof} from "../types.js" */
/** @import {Verdict} from "./held.js" */
import { openOver } from "../lib/dialog.js";
import { button, el, redraw } from "../lib/dom.js";
import { list, number, t } from "../lib/words.js";

const LABELS = {
  seeded: t("deal_check.seeded"),
  unseeded: t("deal_check.unseeded"),
  missing: t("deal_check.missing"),
  failed: t("deal_check.failed"),
  "no proof": t("deal_check.no_proof"),
  waiting: t("deal_check.waiting"),
};

/** @param {Verdict} verdict */
function meaning({ kind, proof, ownPledges }) {
  if (kind === "waiting") return t("deal_check.means.waiting");
  if (kind === "no proof") return t("deal_check.means.no_proof");
  if (kind === "failed") return t("deal_check.means.failed");
  if (kind === "seeded") return t("deal_check.means.seeded");
  if (kind === "missing") {
    return proof?.seeds.some(({ pledge, seed }) => !seed && ownPledges?.includes(pledge))
      ? t("deal_check.means.own_missing")
      : t("deal_check.means.missing");
  }
  return proof?.seeds.length
    ? t("deal_check.means.others_seeded")
    : t("deal_check.means.none_seeded");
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
    list(
      proof.seeds.flatMap(({ name, seed }) => (Boolean(seed) === came ? name : [])),
      "comma",
    );
  const rows = [
    [t("deal_check.hand"), `${hand}`],
    [t("deal_check.cards_checked"), kind === "failed" ? "" : number(cards ?? 0)],
    [t("deal_check.seeds_from"), names(true)],
    [t("deal_check.seeds_missing"), names(false)],
    [t("deal_check.seal"), proof.seal.slice(0, 16).replace(/.{4}\B/g, "$& ")],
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
    proof && button(t("deal_check.download"), () => download(proof)),
    el("p", { class: "muted" }, t("deal_check.how")),
    el("p", { class: "muted" }, t("deal_check.limits")),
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
    this.alarm.append(button(t("deal_check.alarm", { hand }), () => this.#open()));
    if (!this.#body.isConnected) this.#open();
  }

  #draw() {
    redraw(this.#body, this.#verdict, () => explanation(this.#verdict));
  }

  #open() {
    this.#draw();
    openOver(t("deal_check.title"), this.#body);
  }
}
