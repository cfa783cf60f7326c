// One point of the tree: the way there, and the actions or cards that lead on.

/** @import {Point} from "./actions.js" */
/** @import {Category} from "./categories.js" */
import { card, dealInto } from "../lib/cards.js";
import { el, fill, find } from "../lib/dom.js";
import { DECK } from "../lib/picker.js";
import { t } from "../lib/words.js";
import { percent } from "../study/figures.js";
import { label, PLAYERS, sizeOf, stepInWords, tinted } from "./actions.js";

/** @typedef {Point & {cards: string[], reached: number, frequencies: number[], made: Category[], draws: Category[]}} Node */

const RARE = 0.002;

/** @param {Node} node @param {(steps: string[]) => void} go */
export function showPoint(node, go) {
  const { trail, actions, frequencies, cards, reached } = node;
  const steps = trail.map(({ step }) => step);
  const crumbs = [[t("solving.start")], ...trail.map((step) => stepInWords(step, PLAYERS))];
  fill(
    find("#trail"),
    ...crumbs.map((words, at) => {
      const current = at === steps.length && "step";
      const back = {
        type: "button",
        "aria-current": current,
        onclick: () => go(steps.slice(0, at)),
      };
      return el("li", {}, el("button", back, ...words));
    }),
  );
  find("#trail").scrollLeft = find("#trail").scrollWidth;
  dealInto(find("#point-board"), node.board);
  fill(find("#turn"), heading(node), el("small", {}, amounts(node)));
  fill(
    find("#actions"),
    ...actions.map((action, at) => {
      const on = el(
        "button",
        { type: "button", onclick: () => go([...steps, action.step]) },
        el("span", {}, label(action)),
        " ",
        el(
          "small",
          {},
          el("b", {}, percent(frequencies[at])),
          " ",
          sizeOf(action) && el("span", {}, `(${sizeOf(action)})`),
        ),
      );
      return tinted(on, actions, at);
    }),
  );
  find("#rare").hidden = reached >= RARE || node.over;
  fill(find("#rare"), t("solving.rare", { share: percent(reached, 2) }));
  find("#next-cards").hidden = !cards.length;
  fill(
    find("#next-cards"),
    ...(cards.length ? DECK : []).map((code) => {
      const deal = () => go([...steps, code]);
      return el(
        "button",
        { type: "button", disabled: !cards.includes(code), onclick: deal },
        card(code),
      );
    }),
  );
  find("#reading").hidden = !node.made.length;
}

/** @param {Node} node */
function heading({ player, folded, over, board }) {
  if (player !== null) return [t("solving.first_acts"), t("solving.second_acts")][player];
  if (folded !== null) return [t("solving.first_folds"), t("solving.second_folds")][folded];
  if (over) return t("solving.showdown");
  return board.length === 3 ? t("solving.choose_turn") : t("solving.choose_river");
}

/** @param {Node} node */
function amounts({ pot, stacks, player }) {
  return player === null
    ? t("solving.pot_is", { pot })
    : t("solving.pot_and_stack", { pot, stack: stacks[player] });
}
