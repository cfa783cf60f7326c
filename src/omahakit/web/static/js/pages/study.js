/** @import {CardRow} from "../lib/picker.js" */
/** @import {Streets} from "../study/streets.js" */
import { openDialog } from "../lib/dialog.js";
import { button, el, fill, find } from "../lib/dom.js";
import { CardPicker } from "../lib/picker.js";
import { linkTo } from "../lib/study-nav.js";
import { t } from "../lib/words.js";
import { copyField } from "../room/links.js";
import { asQuery, boiseRules, readBoiseRules, showRulesOf } from "../study/boise-rules.js";
import { askToCall } from "../study/call.js";
import { compareRanges } from "../study/curves.js";
import { arrangeBars, showEquity, showNoEquity, showStatus } from "../study/equities.js";
import { handName, inColour } from "../study/figures.js";
import { studyHand } from "../study/hand.js";
import { HitPanel } from "../study/hit.js";
import { Question } from "../study/question.js";
import { RangeNote } from "../study/range-note.js";
import { rateHand } from "../study/rating.js";
import { linkToSolver } from "../study/solver-link.js";
import { StreetPanels } from "../study/streets.js";

const FEWEST_HANDS = 2;
const MOST_HANDS = 10;
const FLOP_CARDS = 3;

const game = /** @type {HTMLSelectElement} */ (find("#game"));
const examples = /** @type {HTMLSelectElement} */ (find("#examples"));
const pot = /** @type {HTMLInputElement} */ (find("#pot"));
const bet = /** @type {HTMLInputElement} */ (find("#bet"));
// On a phone the deck would cover the answers, so it waits to be asked for.
const laptop = matchMedia("(min-width: 860px)");
const linkProblem = find("#unknown-game");
const picker = new CardPicker(changed, () => laptop.matches);
const board = addRow(
  { label: t("picker.board"), size: 5 },
  t("picker.or_type", { cards: "Ah Kd 7c" }),
);
const dead = addRow({ label: t("study.dead"), size: 1, grows: true }, t("study.dead_hint"));
/** There only while the pot is played on two boards. @type {CardRow | null} */
let second = null;
const hands = () => picker.rows.slice(0, picker.rows.indexOf(board));
const rules = () => game.selectedOptions[0].dataset;
/** @type {WeakMap<CardRow, RangeNote>} */
const notes = new WeakMap();
/** The player whose next cards, outs and rating are shown. */
let chosen = 0;
/** @type {Streets | null} */
let streets = null;
let loads = 0;
let loading = true;

const streetPanels = new StreetPanels((code) => {
  const isGone = picker.rows.some((row) => row.slots.includes(code));
  if (!isGone && !board.isFull) step(() => picker.set(board, [...board.cards, code]));
});
const hitPanel = new HitPanel({
  narrow(player, text) {
    history.pushState(null, "");
    return picker.type(hands()[player], text);
  },
  choose,
});
const equityQuestion = new Question("equity", {
  shownIn: [find("#equities"), find("#made")],
  answered: showEquity,
  failed: ({ message }, retrying) =>
    retrying ? showStatus(t("study.retrying", { message })) : showNoEquity(message),
});
const streetsQuestion = new Question("streets", {
  shownIn: [find("#next"), find("#streets")],
  answered(answer) {
    streets = answer;
    fill(find("#streets small"));
    find("#next small").title = "";
    streetPanels.show(answer, chosen);
  },
  failed({ message }) {
    streets = null;
    for (const note of ["#next small", "#streets small"])
      fill(find(note), t("study.not_available"));
    find("#next small").title = message;
  },
});

/** @param {import("../lib/picker.js").RowOptions} options @param {string} placeholder @param {CardRow} [before] */
function addRow(options, placeholder, before) {
  const row = picker.add(options, before);
  const clear = () =>
    step(() => {
      picker.set(row, []);
      picker.start(row);
    });
  row.input.placeholder = placeholder;
  row.aside.append(button(t("study.clear"), clear));
  return row;
}

function addHand() {
  const options = { label: "", size: Number(rules().cards), freeText: true };
  const row = addRow(options, t("study.hand_hint"), board);
  find("#hands").append(row.element);
  const note = new RangeNote();
  notes.set(row, note);
  row.aside.prepend(note.element);
  arrange();
  return row;
}

/** @param {boolean} isWanted */
function useTwoBoards(isWanted) {
  if (isWanted)
    second ??= addRow(
      { label: t("study.second_board"), size: 5 },
      t("picker.or_type", { cards: "Qs 8d 3c" }),
      dead,
    );
  else if (second) {
    picker.remove(second);
    second = null;
  }
  find("#boards").setAttribute("aria-pressed", String(isWanted));
  find("#first-board").hidden = !isWanted;
}

/** Number the hands, and fit them to the game. */
function arrange() {
  hands().forEach((row, player, all) => {
    const remove = () =>
      step(() => {
        picker.remove(row);
        if (chosen >= player) chosen = chosen === player ? 0 : chosen - 1;
        arrange();
      });
    inColour(row.element, player);
    picker.update(row, {
      label: handName(player),
      size: Number(rules().cards),
      onRemove: all.length > FEWEST_HANDS ? remove : undefined,
    });
  });
  find("#add").toggleAttribute("disabled", hands().length >= Number(rules().seats));
}

/** Make a change that Back undoes. Single cards are not such, or Back would never leave. @param {() => void} change */
function step(change) {
  history.pushState(null, "");
  fill(linkProblem);
  change();
  update();
}

/** What was wrong with the link no longer is, once the user has taken over. */
function changed() {
  if (!loading) fill(linkProblem);
  update();
}

/** The link stays in view, for a browser that will not copy. */
function share() {
  const field = copyField(find("#share").dataset.origin + location.pathname + location.search);
  const note = el("p", { class: "muted" }, t("study.link_note"));
  openDialog(t("study.link_title"), note, field);
  find("button", field).click();
}

/** @param {number} player */
function choose(player) {
  chosen = player;
  if (streets?.equities.length === hands().length) streetPanels.show(streets, chosen);
  update();
}

function update() {
  if (loading) return;
  const played = showRulesOf(game.value);
  const query = asQuery(played);
  for (const row of hands()) query.append("hand", row.value);
  const player = chosen ? String(chosen + 1) : "";
  const optional = { board: board.value, dead: dead.value, pot: pot.value, bet: bet.value, player };
  for (const [name, value] of Object.entries(optional)) if (value) query.set(name, value);
  if (second) query.set("board2", second.value);
  history.replaceState(null, "", `?${query}`);
  linkTo(asQuery(played));
  arrangeBars(hands(), chosen, choose);
  for (const row of picker.rows) {
    notes.get(row)?.read({ ...played, board: board.cards.join("") }, row.text);
    const clear = find(":scope > button", row.aside);
    clear.hidden = !row.value;
    clear.setAttribute("aria-label", t("study.clear_row", { row: row.options.label }));
  }
  linkToSolver({ game: game.value, board, dead, pot: pot.value }, second ? [] : hands());
  // Half a typed card is not yet a mistake.
  if ([board, second, dead].some((row) => row?.text && !row.error.hasChildNodes())) return;
  const table = { ...played, board: board.value, dead: dead.value + (second?.value ?? "") };
  const spot = { ...table, hands: hands().map((row) => row.value) };
  const race = second ? { ...spot, dead: dead.value, second_board: second.value } : spot;
  equityQuestion.ask(race);
  const row = hands()[chosen];
  const hand = row.isFull && !row.text ? row.value : "";
  const others = heldBesides(row);
  const ranges = hands().flatMap((each, at) => (each.isFull && !each.text ? [] : at));
  const shown = ranges.includes(chosen) ? chosen : ranges[0];
  if (shown === undefined || board.cards.length < FLOP_CARDS) hitPanel.hide();
  else {
    const held = heldBesides(hands()[shown]);
    const range = { ...table, dead: table.dead + held, text: hands()[shown].value };
    hitPanel.show(range, shown, ranges, Boolean(held));
  }
  askToCall(race, chosen, pot.value, bet.value);
  // Outs are priced against one player, which in a larger pot would contradict the call's price.
  const priced = hands().length === FEWEST_HANDS ? bet.value : "";
  studyHand({ ...table, hand, others, pot: pot.value, bet: priced }, chosen);
  streetsQuestion.ask(spot);
  compareRanges(ranges.length > 0 && hands().length === FEWEST_HANDS ? spot : null);
  rateHand(played, hand, chosen);
}

/** The cards known to be in the other hands. @param {CardRow} row */
function heldBesides(row) {
  return hands()
    .flatMap((other) => (other === row ? [] : other.cards))
    .join("");
}

/** @param {string} search */
async function load(search) {
  const turn = ++loads;
  const query = new URLSearchParams(search);
  const texts = query.getAll("hand");
  loading = true;
  // The server has already chosen the game that an alias means.
  const option = [...game.options].find(({ value }) => value === query.get("game"));
  if (option) option.selected = true;
  const count = Math.min(Math.max(texts.length, FEWEST_HANDS), MOST_HANDS);
  for (const row of hands().slice(count)) picker.remove(row);
  while (hands().length < count) addHand();
  useTwoBoards(query.has("board2"));
  arrange();
  for (const row of picker.rows) picker.set(row, []);
  pot.value = query.get("pot") ?? "";
  bet.value = query.get("bet") ?? "";
  const player = Number(query.get("player")) - 1;
  chosen = hands()[player] ? player : 0;
  const shared = second ? ["board", "board2", "dead"] : ["board", "dead"];
  const values = [...hands().map((_, at) => texts[at]), ...shared.map((name) => query.get(name))];
  await Promise.all(picker.rows.map((row, at) => picker.type(row, values[at] ?? "")));
  if (turn !== loads) return;
  loading = false;
  update();
}

game.addEventListener("change", () =>
  step(() => {
    arrange();
    // What did not fit the last game may fit this one.
    for (const row of hands()) if (row.text) picker.type(row, row.text);
  }),
);
examples.addEventListener("change", () => {
  step(() => load(examples.value));
  examples.value = "";
});
boiseRules.addEventListener("change", changed);
find("#share").addEventListener("click", share);
find("#add").addEventListener("click", () => step(() => picker.start(addHand())));
find("#boards").addEventListener("click", () => step(() => useTwoBoards(!second)));
find("#clear").addEventListener("click", () =>
  step(() => load("").then(() => picker.start(hands()[0]))),
);
for (const input of [pot, bet]) input.addEventListener("input", update);
addEventListener("popstate", () => {
  fill(linkProblem, readBoiseRules(new URLSearchParams(location.search)));
  load(location.search);
});
dead.element.classList.add("dead");
fill(find("#rows"), picker.element);
fill(find("#deck"), picker.deck);
const given = new URLSearchParams(location.search);
const isBlank = !["hand", "board", "board2", "dead"].some((name) => given.has(name));
const example = [...examples.options].find(
  ({ value }) => new URLSearchParams(value).get("game") === game.value,
);
if (game.value === "boise") fill(linkProblem, readBoiseRules(given));
load(isBlank ? (example?.value ?? "") : location.search);
