/** @import {CardRow} from "../lib/picker.js" */
import { api, apiError } from "../lib/api.js";
import { inlineCards } from "../lib/cards.js";
import { button, el, fill, find } from "../lib/dom.js";
import { CardPicker } from "../lib/picker.js";
import { linkTo } from "../lib/study-nav.js";
import { t } from "../lib/words.js";
import { asQuery, boiseRules, readBoiseRules, showRulesOf } from "../study/boise-rules.js";

/**
 * @typedef {"high" | "low"} Half
 * @typedef {{name: string, cards: string[], qualifies?: boolean}} Holding
 * @typedef {{high: Holding, low: Holding | null, share: string, outcome: string, why_not: string[]}} Shown
 * @typedef {{players: Shown[], winners: Record<Half, number[]>, remark: string | null}} Showdown
 */

const FEWEST_HANDS = 2;
const MOST_HANDS = 10;

const game = /** @type {HTMLSelectElement} */ (find("#game"));
const verdict = find("#verdict");
const linkProblem = find("#unknown-game");
const picker = new CardPicker(changed);
const board = picker.add({ label: t("picker.board"), size: 5 });
const hands = () => picker.rows.slice(1);
const chosen = () => game.selectedOptions[0].dataset;
let asked = 0;
let loading = true;

function addHand() {
  const row = picker.add({ label: "", size: Number(chosen().cards) });
  arrange();
  return row;
}

/** Number the hands, and fit them to the game. */
function arrange() {
  hands().forEach((row, index, all) => {
    const remove = () => {
      picker.remove(row);
      arrange();
      changed();
    };
    picker.update(row, {
      label: t("picker.hand", { number: index + 1 }),
      size: Number(chosen().cards),
      onRemove: all.length > FEWEST_HANDS ? remove : undefined,
    });
  });
  find("#add").toggleAttribute("disabled", hands().length >= Number(chosen().seats));
}

/** What was wrong with the link no longer is, once the user has taken over. */
function changed() {
  if (!loading) fill(linkProblem);
  judge();
}

async function judge() {
  if (loading) return;
  const request = ++asked;
  const rules = showRulesOf(game.value);
  const query = asQuery(rules);
  if (picker.rows.some((row) => row.value)) {
    query.set("board", board.value);
    for (const row of hands()) query.append("hand", row.value);
  }
  history.replaceState(null, "", `?${query}`);
  linkTo(asQuery(rules));
  for (const row of picker.rows) {
    row.lift(null);
    row.element.classList.remove("wins");
    fill(row.aside);
    fill(row.detail);
  }
  verdict.classList.remove("decided");
  fill(
    verdict,
    el("p", { class: "muted" }, t("who_wins.enter", { summary: chosen().summary ?? "" })),
  );
  // A hand that is not yet begun does not hold up the others.
  const rows = hands().filter((row) => row.value);
  if (rows.length < FEWEST_HANDS || ![board, ...rows].every((row) => row.isFull && !row.text))
    return;
  try {
    const body = { ...rules, board: board.value, hands: rows.map((row) => row.value) };
    const result = await api("showdown", body);
    if (request === asked) show(result, rows);
  } catch (caught) {
    const { message } = apiError(caught);
    if (request === asked)
      fill(verdict, el("p", { class: "error" }, message), button(t("site.try_again"), judge));
  }
}

/** @param {Showdown} result @param {CardRow[]} rows */
function show({ players, winners, remark }, rows) {
  const anyLow = players.some((player) => player.low);
  /** @type {HTMLElement[]} */
  const lines = [];
  /** Lift one hand's five cards. @param {number} number @param {Half} half */
  const lift = (number, half) => {
    const cards = players[number][half]?.cards ?? null;
    board.lift(cards);
    rows.forEach((row, index) => {
      row.lift(index === number ? cards : null);
    });
    fill(
      board.aside,
      el(
        "span",
        { class: "muted" },
        t(`who_wins.lifted.${half}`, { hand: rows[number].options.label }),
      ),
    );
    for (const line of lines)
      line.setAttribute("aria-pressed", String(line.dataset.lifts === `${number} ${half}`));
  };
  /** @param {number} number @param {Half} half */
  const holding = (number, half) => {
    const held = players[number][half];
    const won = winners[half].includes(number);
    const label = el(
      "b",
      { class: won ? "won" : undefined },
      half === "high" ? t("study.high") : t("study.low"),
    );
    if (!held)
      return (
        anyLow && el("p", { class: "holding" }, label, " ", el("span", {}, t("who_wins.no_low")))
      );
    const line = el(
      "button",
      {
        type: "button",
        class: "holding",
        "data-lifts": `${number} ${half}`,
        onclick: () => lift(number, half),
      },
      label,
      " ",
      el(
        "span",
        {},
        held.qualifies === false ? t("study.unqualified", { hand: held.name }) : held.name,
      ),
      inlineCards(held.cards),
    );
    lines.push(line);
    return line;
  };
  players.forEach(({ share, why_not }, number) => {
    const { element, aside, detail } = rows[number];
    element.classList.toggle("wins", share !== "0");
    const part =
      { 0: t("who_wins.loses"), 1: t("who_wins.wins_all") }[share] ??
      t("who_wins.wins_part", { share });
    fill(aside, el("b", { class: "share" }, part));
    fill(
      detail,
      holding(number, "high"),
      holding(number, "low"),
      ...why_not.map((reason) => el("p", { class: "why-not" }, reason)),
    );
  });
  verdict.classList.add("decided");
  fill(
    verdict,
    ...players.map(
      ({ share, outcome }, number) =>
        share !== "0" &&
        el(
          "p",
          {},
          el("b", {}, t("who_wins.verdict", { hand: rows[number].options.label, outcome })),
        ),
    ),
    remark && el("p", { class: "muted" }, remark),
  );
  const half = winners.high.length ? "high" : "low";
  lift(winners[half][0], half);
  if (hands().every((row) => row.isFull)) verdict.scrollIntoView({ block: "nearest" });
}

/** @param {string} boardText @param {string[]} handTexts */
async function load(boardText, handTexts) {
  loading = true;
  for (const row of hands()) picker.remove(row);
  const count = Math.min(Math.max(handTexts.length, FEWEST_HANDS), MOST_HANDS);
  const rows = Array.from({ length: count }, addHand);
  // In order, so that a card given twice is blamed on the later hand.
  await picker.type(board, boardText);
  for (const [index, row] of rows.entries()) await picker.type(row, handTexts[index] ?? "");
  loading = false;
  judge();
}

game.addEventListener("change", () => {
  arrange();
  changed();
});
boiseRules.addEventListener("change", changed);
find("#add").addEventListener("click", () => {
  picker.start(addHand());
  changed();
});
find("#clear").addEventListener("click", () => load("", []).then(changed));
fill(find("#rows"), picker.element);
fill(find("#deck"), picker.deck);
const query = new URLSearchParams(location.search);
if (game.value === "boise") fill(linkProblem, readBoiseRules(query));
load(query.get("board") ?? "", query.getAll("hand"));
