// Playing against the solution. The server deals from a seed, and judges each choice.

/** @import {Action, Point} from "./actions.js" */
/** @import {Solution} from "./solution.js" */
import { apiError } from "../lib/api.js";
import { card } from "../lib/cards.js";
import { button, el, fill, find } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { number, percent as plainPercent, t } from "../lib/words.js";
import { percent } from "../study/figures.js";
import { chips, label, sizeOf, stepInWords, tinted, worthTable } from "./actions.js";

/**
 * @typedef {{actions: Action[], taken: number, frequencies: number[], values: number[], lost: number, lost_share: number}} Choice
 * @typedef {{cards: string[], share: number | null, holdings: string[][]}} Ending
 * @typedef {Point & {cards: string[], choice: Choice | null, ending: Ending | null}} Played
 * @typedef {{seed: number, player: number, moves: string[]}} Deal
 */

// Of the pot at the start. A smaller loss is within what a solution to the usual target leaves.
const SOUND = 0.01;
const COSTLY = 0.1;
// The buttons change their meaning at each turn, so a double tap must not reach the next ones.
const SETTLE_MS = 350;
const NO_SCORE = { of: "", hands: 0, choices: 0, sound: 0, lost: 0, share: 0 };

export class Play {
  #seat = /** @type {HTMLSelectElement} */ (find("#seat"));
  #moves = find("#moves");
  #score = { ...NO_SCORE };
  #turn = 0;
  #lastPlayer = 1;
  /** @type {{solution: Solution, steps: string[]} | null} */
  #from = null;
  #page;

  /** @param {{say: (trouble: string) => void, restart: () => void, study: (steps: string[], hand: string) => void}} page */
  constructor(page) {
    this.#page = page;
    this.#seat.addEventListener("change", () => this.#deal());
    find("#reset").addEventListener("click", () => {
      this.#keep({ ...NO_SCORE, of: this.#score.of });
      this.#deal();
    });
    addEventListener("keydown", (event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (!this.#from || !isPlain || document.querySelector("dialog[open]")) return;
      this.#moves.querySelectorAll("button")[Number(event.key) - 1]?.click();
    });
  }

  /** Hands start at `steps`. @param {Solution} solution @param {string[]} steps */
  show(solution, steps) {
    const of = JSON.stringify(solution.spot);
    const saved = JSON.parse(recall("solver-score") || "{}");
    this.#score = saved.of === of ? saved : { ...NO_SCORE, of };
    this.#drawScore();
    this.#from = { solution, steps };
    fill(find("#play-table"), el("p", { class: "muted" }, t("solving.play.dealing")));
    fill(find("#review"), el("p", { class: "muted" }, t("solving.play.hint")));
    fill(this.#moves);
    this.#deal();
  }

  hide() {
    this.#from = null;
    this.#turn++;
  }

  #deal() {
    this.#lastPlayer = this.#seat.value ? Number(this.#seat.value) : 1 - this.#lastPlayer;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#ask({ seed, player: this.#lastPlayer, moves: [] });
  }

  /** @param {Deal} deal */
  async #ask(deal) {
    if (!this.#from) return;
    const { solution, steps } = this.#from;
    const turn = ++this.#turn;
    const hadFocus = this.#moves.contains(document.activeElement);
    this.#enable(false);
    const settled = new Promise((wake) => setTimeout(wake, SETTLE_MS));
    try {
      const played = await solution.ask("play", { steps, ...deal }, () => turn === this.#turn);
      if (!played) return;
      this.#page.say("");
      if (played.choice) this.#count(played.choice, deal.moves.length === 1);
      this.#drawTable(played, deal.player);
      this.#drawChoice(played, deal.player);
      this.#drawMoves(played, deal);
      this.#enable(false);
    } catch (caught) {
      this.#page.say(apiError(caught).message);
      if (!this.#moves.hasChildNodes()) this.#drawUndealt();
    }
    await settled;
    if (turn !== this.#turn) return;
    this.#enable(true);
    if (hadFocus) this.#moves.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {boolean} isEnabled */
  #enable(isEnabled) {
    for (const each of this.#moves.querySelectorAll("button")) each.disabled = !isEnabled;
  }

  /** @param {Choice} choice @param {boolean} isFirst of its hand */
  #count({ lost, lost_share: share }, isFirst) {
    const score = this.#score;
    this.#keep({
      of: score.of,
      hands: score.hands + Number(isFirst),
      choices: score.choices + 1,
      sound: score.sound + Number(share < SOUND),
      lost: score.lost + lost,
      share: score.share + share,
    });
  }

  /** @param {typeof NO_SCORE} score */
  #keep(score) {
    this.#score = score;
    remember("solver-score", JSON.stringify(score));
    this.#drawScore();
  }

  #drawScore() {
    const { hands, choices, sound, lost, share } = this.#score;
    const figures = [
      [t("solving.hands"), number(hands)],
      [t("solving.score.sound"), t("figures.out_of", { done: sound, chances: choices })],
      [t("solving.score.lost"), chips(lost)],
      [t("solving.score.rate"), plainPercent(share / (hands || 1), 1)],
    ];
    fill(
      find("#score"),
      ...figures.map(([name, figure]) => el("div", {}, el("dt", {}, name), el("dd", {}, figure))),
    );
  }

  /** @param {Played} played @param {number} player */
  #drawTable({ board, pot, stacks, trail, cards, ending, folded }, player) {
    const names = player
      ? [t("solving.play.solution"), t("solving.play.you")]
      : [t("solving.play.you"), t("solving.play.solution")];
    /** @param {string} name @param {string} note @param {string[]} codes @param {string} id */
    const line = (name, note, codes, id) =>
      el(
        "div",
        { class: "play-line", id },
        el("p", {}, el("b", {}, name), el("small", {}, note)),
        el("div", { class: "cards" }, ...codes.map(card)),
      );
    const [own, other] = [player, 1 - player].map(
      (seat, at) =>
        ending?.holdings[at]?.join("; ") ?? t("solving.play.behind", { stack: stacks[seat] }),
    );
    const steps = trail.map((step) => el("li", {}, ...stepInWords(step, names)));
    fill(
      find("#play-table"),
      line(
        t("solving.play.the_solution"),
        other,
        ending?.cards ?? cards.map(() => "??"),
        "their-hand",
      ),
      line(t("solving.pot_is", { pot }), "", board, "play-board"),
      line(
        player ? t("solving.play.you_second") : t("solving.play.you_first"),
        own,
        cards,
        "own-hand",
      ),
      el(
        "div",
        { class: "play-news", role: "status" },
        el("ol", { class: "trail" }, ...steps),
        el("b", {}, ending ? outcome(ending, folded === player) : t("solving.play.your_turn")),
      ),
    );
  }

  /** @param {Played} played @param {number} player */
  #drawChoice({ choice, trail, cards, ending }, player) {
    if (!choice) {
      const hint = ending ? t("solving.play.no_choice") : t("solving.play.hint");
      return fill(find("#review"), el("p", { class: "muted" }, hint), ending && this.#fromStart());
    }
    const { actions, taken, lost, lost_share: share } = choice;
    const grade = share < SOUND ? "sound" : share < COSTLY ? "loose" : "costly";
    const verdict = t(`solving.play.${lost ? grade : "best"}`, {
      action: label(actions[taken]),
      loss: chips(lost),
    });
    const at = trail.map((step) => step.player).lastIndexOf(player);
    const steps = trail.slice(0, at).map(({ step }) => step);
    fill(
      find("#review"),
      el("h2", { class: grade }, verdict),
      worthTable(actions, choice, taken),
      button(t("solving.play.see_strategy"), () => this.#page.study(steps, cards.join(""))),
    );
  }

  #drawUndealt() {
    fill(find("#play-table"));
    fill(this.#moves, this.#fromStart() || button(t("solving.play.next_hand"), () => this.#deal()));
  }

  /** The way out of a point that leaves nothing to play. */
  #fromStart() {
    const isLater = Boolean(this.#from?.steps.length);
    return isLater && button(t("solving.play.from_start"), this.#page.restart);
  }

  /** @param {Played} played @param {Deal} deal */
  #drawMoves({ actions, ending }, deal) {
    if (ending)
      return fill(
        this.#moves,
        button(t("solving.play.next_hand"), () => this.#deal(), "primary"),
      );
    fill(
      this.#moves,
      ...actions.map((action, at) => {
        const act = () => this.#ask({ ...deal, moves: [...deal.moves, action.step] });
        const words = [el("span", {}, label(action)), " ", el("small", {}, sizeOf(action))];
        return tinted(el("button", { type: "button", onclick: act }, ...words), actions, at);
      }),
    );
  }
}

/** @param {Ending} ending @param {boolean} hasFolded */
function outcome({ share }, hasFolded) {
  if (share === null) return hasFolded ? t("solving.play.you_fold") : t("solving.play.it_folds");
  if (share === 1) return t("solving.play.you_win");
  return share
    ? t("solving.play.you_take", { share: percent(share, 0) })
    : t("solving.play.it_wins");
}
