// One hand on the board: its outs, their price, and where it stands among the nuts.

import { inlineCards } from "../lib/cards.js";
import { el, fill, find, redraw } from "../lib/dom.js";
import { list, rich, t } from "../lib/words.js";
import { facts, handName, inColour, madeName, percent } from "./figures.js";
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
  const hand = handName(player);
  fill(
    inColour(find("#outs small"), player),
    holding.others ? t("study.outs.less_others", { hand }) : hand,
  );
  fill(find("#nuts small"), holding.hand && t("study.nuts.and_hand", { hand }));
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
  if (!found) return fill(body, aside(t("study.outs.needs")));
  const { outs, nut_outs, total, nut_total, draws, board } = found;
  const cards = (/** @type {string} */ made) => {
    const row = inlineCards(outs[made]);
    outs[made].forEach((code, index) => {
      if (!nut_outs[made]?.includes(code)) return;
      const card = row.children[index];
      card.classList.add("nut");
      card.setAttribute(
        "aria-label",
        t("study.outs.nut_card", { card: card.getAttribute("aria-label") ?? "" }),
      );
    });
    return row;
  };
  const chance = (/** @type {Chance} */ { outs, next_card, by_river }) =>
    outs > 0 &&
    (board.length === 3
      ? t("study.outs.from_flop", { turn: percent(next_card), river: percent(by_river) })
      : t("study.outs.from_turn", { river: percent(by_river) }));
  const toNuts = el("span", { class: "nut" }, t("study.outs.to_nuts", { outs: nut_total.outs }));
  fill(
    body,
    el(
      "p",
      { class: "lead" },
      ...(total.outs
        ? rich("study.outs.total", { count: total.outs, to_nuts: toNuts })
        : [t("study.outs.none")]),
    ),
    draws.length > 0 && el("p", { class: "sentence" }, list(draws, "comma")),
    facts([
      ...Object.keys(outs).map(
        (made) => /** @type {[string, Node]} */ ([madeName(made), cards(made)]),
      ),
      [t("study.outs.any"), chance(total)],
      [t("study.outs.nut"), chance(nut_total)],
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
    ...rich("study.outs.price", {
      odds: Number(odds.toFixed(2)),
      share: el("b", {}, percent(needed)),
      count: outs_needed,
    }),
  );
}

/** @param {Nuts | null} nuts */
function describeNuts(nuts) {
  if (!nuts) return [aside(t("study.nuts.needs"))];
  const { high, low, hand_high, hand_low } = nuts;
  if (!low) return side(high, hand_high);
  return [
    el("h3", {}, t("study.high")),
    ...side(high, hand_high),
    el("h3", {}, t("study.low")),
    ...(low.length ? side(low, hand_low) : [aside(t("study.nuts.no_low"))]),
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
      el("span", { class: "muted" }, blocked ? t("study.nuts.blocked") : ways),
    );
    return index > RUNGS_SHOWN
      ? [el("li", { class: "muted" }, t("study.nuts.more", { hands: index - RUNGS_SHOWN })), rung]
      : rung;
  });
  const held = standing && t("study.nuts.standing", { name: standing.name, place: standing.label });
  const lead = !held || standing?.qualifies ? held : t("study.unqualified", { hand: held });
  return [
    lead && el("p", { class: "lead sentence" }, lead),
    el("ol", { class: "ladder" }, ...shown),
  ];
}
