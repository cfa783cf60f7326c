// One hand on the board: its outs, their price, and where it stands among the nuts.

import { inlineCards } from "../lib/cards.js";
import { el, fill, find, redraw } from "../lib/dom.js";
import { count, facts, handName, inColour, percent } from "./figures.js";
import { Question } from "./question.js";

/**
 * @typedef {{outs: number, next_card: number, by_river: number}} Chance
 * @typedef {{name: string, needs: string[], combos_left: number, held: boolean}} Rung
 * @typedef {{name: string, label: string, qualifies: boolean}} Standing
 *
 * @typedef {object} Nuts
 * @property {Rung[]} high
 * @property {Rung[] | null} low
 * @property {Standing | null} hand_high
 * @property {Standing | null} hand_low
 *
 * @typedef {object} Outs
 * @property {string[]} board
 * @property {string[]} draws
 * @property {Record<string, string[]>} outs
 * @property {Record<string, string[]>} nut_outs
 * @property {Chance} total
 * @property {Chance} nut_total
 * @property {{needed: number, odds: number, outs_needed: number} | null} price
 */

const RUNGS_SHOWN = 5;
const NEEDS_SHOWN = 3;

const question = new Question("hand", {
  shownIn: [find("#outs"), find("#nuts")],
  answered({ outs, nuts }) {
    showOuts(outs);
    showPrice(outs);
    redraw(find("#nuts .panel-body"), nuts, () => describeNuts(nuts));
  },
  // The equity bars say what is wrong.
  failed: () => showPrice(null),
});

/** @param {Record<"hand" | "board" | "dead" | "others" | "pot" | "bet", string>} holding @param {number} player */
export function studyHand(holding, player) {
  const less = holding.others && ", less the cards in other hands";
  fill(inColour(find("#outs small"), player), handName(player), less);
  fill(find("#nuts small"), holding.hand && `and ${handName(player)}`);
  inColour(find("#nuts"), player);
  question.ask(holding);
}

/** @param {string} text */
function aside(text) {
  return el("p", { class: "muted" }, text);
}

/** @param {Outs | null} found */
function showOuts(found) {
  const body = find("#outs .panel-body");
  if (!found) return fill(body, aside("Outs need a known hand, and a flop or a turn."));
  const { outs, nut_outs, total, nut_total, draws, board } = found;
  const cards = (/** @type {string} */ made) => {
    const list = inlineCards(outs[made]);
    outs[made].forEach((code, index) => {
      if (!nut_outs[made]?.includes(code)) return;
      const card = list.children[index];
      card.classList.add("nut");
      card.setAttribute("aria-label", `${card.getAttribute("aria-label")}, to the nuts`);
    });
    return list;
  };
  const chance = (/** @type {Chance} */ { outs, next_card, by_river }) =>
    outs > 0 &&
    (board.length === 3 ? `${percent(next_card)} on the turn, ` : "") +
      `${percent(by_river)} by the river`;
  fill(
    body,
    el(
      "p",
      { class: "lead" },
      total.outs ? `${count(total.outs, "out")}, ` : "No next card improves it",
      total.outs > 0 && el("span", { class: "nut" }, `${nut_total.outs} to the nuts`),
    ),
    draws.length > 0 && el("p", { class: "sentence" }, draws.join(", ")),
    facts([
      ...Object.keys(outs).map((made) => /** @type {[string, Node]} */ ([made, cards(made)])),
      ["Any out", chance(total)],
      ["A nut out", chance(nut_total)],
    ]),
  );
}

/** @param {Outs | null} outs */
function showPrice(outs) {
  const line = find("#price");
  line.hidden = !outs?.price;
  if (!outs?.price) return;
  const { needed, odds, outs_needed } = outs.price;
  fill(
    line,
    `At ${Number(odds.toFixed(2))} to 1, a call needs `,
    el("b", {}, percent(needed)),
    `: ${count(outs_needed, "out")} to the whole pot on the next card.`,
  );
}

/** @param {Nuts | null} nuts */
function describeNuts(nuts) {
  if (!nuts) return [aside("The best hands appear with the flop.")];
  const { high, low, hand_high, hand_low } = nuts;
  if (!low) return side(high, hand_high);
  return [
    el("h3", {}, "High"),
    ...side(high, hand_high),
    el("h3", {}, "Low"),
    ...(low.length ? side(low, hand_low) : [aside("No low is possible on this board as it is.")]),
  ];
}

/** The top of a ladder, and the rung that the hand is on. @param {Rung[]} rungs @param {Standing | null} standing */
function side(rungs, standing) {
  const shown = rungs.flatMap(({ name, needs, held, combos_left }, index) => {
    if (index >= RUNGS_SHOWN && !held) return [];
    const blocked = !held && !combos_left;
    const ways = needs.slice(0, NEEDS_SHOWN).join(", ") + (needs.length > NEEDS_SHOWN ? ", …" : "");
    const rung = el(
      "li",
      { class: held ? "held" : blocked && "blocked", "aria-current": held && "true" },
      el("span", { class: "sentence" }, name),
      el("span", { class: "muted" }, blocked ? "blocked" : ways),
    );
    return index > RUNGS_SHOWN
      ? [el("li", { class: "muted" }, `${index - RUNGS_SHOWN} more, then`), rung]
      : rung;
  });
  const lead =
    standing &&
    `${standing.name}: ${standing.label}${standing.qualifies ? "" : " (does not qualify)"}`;
  return [
    lead && el("p", { class: "lead sentence" }, lead),
    el("ol", { class: "ladder" }, ...shown),
  ];
}
