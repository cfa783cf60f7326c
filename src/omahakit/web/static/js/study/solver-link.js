/** @import {CardRow} from "../lib/picker.js" */
import { fill, find } from "../lib/dom.js";
import { t } from "../lib/words.js";

const link = find("#solve");
/** The fewest board cards that each game is solved from. @type {Record<string, number>} */
const fewest = JSON.parse(link.dataset.games ?? "{}");

/** @param {{game: string, board: CardRow, dead: CardRow, pot: string}} spot @param {CardRow[]} hands */
export function linkToSolver({ game, board, dead, pot }, hands) {
  link.hidden = hands.length !== 2 || !(board.cards.length >= fewest[game]);
  if (link.hidden) return;
  // Solving for one known hand would play it face up, so it is looked up in a range instead.
  const isKnown = (/** @type {CardRow} */ row) => row.isFull && !row.text;
  const [first, second] = hands.map((row) => (isKnown(row) ? "" : row.value));
  const query = new URLSearchParams({ game, board: board.value, first, second });
  if (pot) for (const name of ["pot", "stack"]) query.set(name, pot);
  if (!board.isFull) query.set("bets", "100");
  const known = hands.find(isKnown);
  if (known) query.set("show", known.value);
  link.setAttribute("href", `/solver?${query}`);
  fill(link, dead.value ? t("study.solve_without_dead") : t("replay.solve"));
}
