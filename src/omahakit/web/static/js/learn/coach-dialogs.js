// What the coach says at length: its reasons in a hand, and its review of the last one.
/** @import {Advice, CoachBoard, Decision, HandReview, Holds, Suggested} from "../types.js" */
import { api, apiError } from "../lib/api.js";
import { inlineCards } from "../lib/cards.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { list, percent, t } from "../lib/words.js";
import { linkTerms } from "./glossary.js";
import { pointLine } from "./points.js";

/** Only a certainty reads as 0% or 100%. @param {number} share */
export function chance(share) {
  if (share > 0 && share < 0.005) return `<${percent(0.01)}`;
  return share >= 0.995 && share < 1 ? `>${percent(0.99)}` : percent(share);
}

/** Those to the nuts come first, and are ringed. @param {string[]} cards @param {CoachBoard} board */
export function outCards(cards, { nut_out_cards: nuts }) {
  const best = cards.filter((code) => nuts.includes(code));
  const row = inlineCards([...best, ...cards.filter((code) => !nuts.includes(code))]);
  row.classList.add("out-cards");
  for (const card of [...row.children].slice(0, best.length)) card.classList.add("to-nuts");
  return row;
}

/** @param {Advice} advice */
export function openAdvice({ boards, equity, opponents, reading }) {
  const dialog = openDialog(
    t("coach.name"),
    el(
      "div",
      { class: "coach-says stack" },
      el("p", {}, t("coach.random_says", { equity: chance(equity), count: opponents })),
      reading && el("p", {}, t("coach.reading_says", { equity: chance(reading.equity) })),
      ...(reading?.opponents.map(suggested) ?? []),
      reading && el("p", { class: "muted" }, t("coach.rules_of_thumb")),
      ...boards.flatMap(onBoard),
    ),
  );
  linkTerms(dialog);
}

/** @param {Suggested} opponent */
function suggested({ name, reasons, made, draws, examples }) {
  /** @param {Holds[]} kinds */
  const shares = (kinds) =>
    list(
      kinds.map((kind) => t("coach.share", { kind: kind.name, share: percent(kind.share) })),
      "comma",
    );
  return el(
    "div",
    { class: "coach-item" },
    el("b", {}, el("bdi", {}, name)),
    ...(reasons.length ? reasons : [t("coach.any_hand")]).map((reason) => el("p", {}, reason)),
    made.length > 0 && el("p", { class: "muted" }, t("coach.holds", { kinds: shares(made) })),
    draws.length > 0 && el("p", { class: "muted" }, t("coach.also", { kinds: shares(draws) })),
    reasons.length > 0 &&
      el("p", { class: "examples muted" }, t("coach.such_as"), ...examples.map(inlineCards)),
  );
}

/** @param {CoachBoard} board */
function onBoard(board) {
  const { holding, playing, playing_low: low, out_groups: groups } = board;
  /** @param {string} words @param {HTMLElement} cards */
  const line = (words, cards) => el("p", { class: "examples" }, words, cards);
  return [
    holding &&
      el(
        "div",
        { class: "coach-item" },
        el("b", {}, holding),
        line(t("coach.play_high"), inlineCards(playing)),
        low.length > 0 && line(t("coach.play_low"), inlineCards(low)),
      ),
    groups.length > 0 &&
      el(
        "div",
        { class: "coach-item" },
        el("b", {}, t("coach.outs")),
        ...groups.map(({ makes, cards }) => line(makes, outCards(cards, board))),
        el("p", { class: "muted" }, t("coach.outs_say")),
      ),
  ];
}

/** @param {string} id the table's */
export async function openReview(id) {
  const body = el("div", { class: "coach-says stack", role: "status" }, t("coach.working"));
  const dialog = openDialog(t("coach.last_hand"), body);
  /** @param {string} page @param {string} label */
  const link = (page, label) =>
    el("a", { class: "button", href: `/t/${id}/${page}`, target: "_blank" }, label);
  try {
    /** @type {HandReview} */
    const { hand, hole, result, decisions, showdown } = await api(`tables/${id}/coach/review`);
    fill(
      body,
      el(
        "p",
        { class: "examples" },
        t("coach.hand", { number: hand }),
        inlineCards(hole),
        el("b", {}, result),
      ),
      ...decisions.map(decided),
      showdown.length > 0 &&
        el("ul", { class: "coach-item" }, ...showdown.map((p) => pointLine(p))),
      el(
        "p",
        { class: "muted" },
        decisions.length ? t("coach.review_says") : t("coach.no_decision"),
      ),
      el(
        "div",
        { class: "pair" },
        link(`hands/${hand}`, t("coach.replay")),
        link("questions", t("learn.night.link")),
      ),
    );
    linkTerms(dialog);
  } catch (caught) {
    fill(body, apiError(caught).message);
  }
}

/** @param {Decision} decision */
function decided({ street, boards, holding, did, verdict, remark }) {
  return el(
    "div",
    { class: "coach-item", "data-verdict": verdict },
    el("p", { class: "examples muted" }, street, ...boards.map(inlineCards)),
    el(
      "p",
      { class: "examples" },
      el("b", {}, did),
      verdict !== "none" && el("span", { class: "verdict" }, t(`coach.verdict.${verdict}`)),
    ),
    holding && el("p", { class: "muted" }, holding),
    el("p", {}, remark),
  );
}
