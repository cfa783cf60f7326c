// One question of a lesson, a drill or a night. The server says what is right, and why.
/** @import {Answer, CardRow, Exercise, Point} from "../types.js" */
import { card } from "../lib/cards.js";
import { button, el, fill } from "../lib/dom.js";
import { list, t } from "../lib/words.js";
import { linkTerms } from "./glossary.js";
import { pointLine } from "./points.js";

/**
 * @typedef {object} Options
 * @property {boolean} [retry] whether a wrong answer may be mended
 * @property {(right: boolean) => string | void} onAnswer called once; may give a remark
 * @property {() => HTMLElement} onward what leads on, once it is over
 */

// So that the second half of a double tap does not skip the explanation.
const SETTLE_MS = 400;

/** The question that the number keys answer. @type {Asking | undefined} */
let current;

addEventListener("keydown", (event) => {
  const isOurs = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  if (isOurs && /^[1-9]$/.test(event.key) && !document.querySelector("dialog[open]"))
    current?.press(Number(event.key) - 1);
});

/** @param {HTMLElement} root @param {Exercise} exercise @param {Options} options */
export function ask(root, exercise, options) {
  current = new Asking(root, exercise, options);
}

class Asking {
  #exercise;
  #options;
  /** What can be pressed: an answer's button, or a card. @type {Map<Answer | string, HTMLButtonElement>} */
  #controls = new Map();
  /** @type {Set<Answer | string>} */
  #chosen = new Set();
  #table = el("div", { class: "exercise-table" });
  #points = el("ul", { class: "points" });
  #verdict = el("p", { class: "exercise-verdict", role: "status" });
  #actions = el("div", { class: "exercise-actions" });
  #check = button(t("learn.check"), () => this.#judge(), "primary check");
  #isAnswered = false;
  #isOver = false;

  /** @param {HTMLElement} root @param {Exercise} exercise @param {Options} options */
  constructor(root, exercise, options) {
    this.#exercise = exercise;
    this.#options = options;
    const { prompt, facts, rows, answers, how } = exercise;
    const heading = el("h2", { class: "prompt", tabindex: -1 }, prompt);
    fill(this.#table, ...rows.map((row) => this.#row(row)));
    const buttons = how.startsWith("choose")
      ? answers.map((answer) => this.#control(answer, answer.label))
      : [];
    this.#actions.classList.toggle(
      "long",
      answers.some(({ label }) => label.length > 20),
    );
    this.#check.disabled = true;
    fill(this.#actions, ...buttons, !this.#size && this.#check);
    fill(
      root,
      heading,
      ...facts.map((fact) => el("p", { class: "muted" }, fact)),
      this.#table,
      this.#points,
      el("div", { class: "exercise-dock" }, this.#verdict, this.#actions),
    );
    linkTerms(root);
    scrollTo(0, 0);
    // A lesson has words above it, which are read first.
    if (!options.retry) root.scrollIntoView({ block: "nearest" });
    heading.focus({ preventScroll: true });
  }

  /** @param {number} index */
  press(index) {
    [...this.#controls.values()][index]?.click();
  }

  /** How many presses make an answer; 0 where only the player can say that it is complete. */
  get #size() {
    const { how, answers } = this.#exercise;
    if (how === "choose") return 1;
    const sizes = new Set(answers.map(({ cards }) => cards.length));
    return how === "tap" && sizes.size === 1 ? answers[0].cards.length : 0;
  }

  /** The answers that the presses so far give. */
  get #given() {
    const { how, answers } = this.#exercise;
    const chosen = this.#chosen;
    if (how.startsWith("choose")) return answers.filter((answer) => chosen.has(answer));
    return answers.filter(
      ({ cards }) =>
        cards.every((code) => chosen.has(code)) &&
        (how === "tap_all" || cards.length === chosen.size),
    );
  }

  /** @param {CardRow} row */
  #row({ role, label, cards, note, tappable }) {
    const drawn = cards.map((code) => (tappable ? this.#control(code, card(code)) : card(code)));
    return el(
      "div",
      { class: `exercise-row ${role}-row`, role: "group", "aria-label": label },
      el("p", {}, el(role === "board" ? "span" : "bdi", {}, label), note && el("small", {}, note)),
      cards.length > 0 && el("div", { class: tappable ? "cards tappable" : "cards" }, ...drawn),
    );
  }

  /** @param {Answer | string} what @param {Node | string} face */
  #control(what, face) {
    const control = el("button", { type: "button", onclick: () => this.#toggle(what) }, face);
    if (this.#exercise.how !== "choose") control.setAttribute("aria-pressed", "false");
    this.#controls.set(what, control);
    return control;
  }

  /** @param {Answer | string} what */
  #toggle(what) {
    if (this.#isOver) return;
    if (!this.#chosen.delete(what)) this.#chosen.add(what);
    this.#mark(null);
    this.#drawChosen();
    if (this.#size && this.#chosen.size === this.#size) this.#judge();
  }

  #drawChosen() {
    for (const [what, control] of this.#controls) {
      if (control.hasAttribute("aria-pressed"))
        control.setAttribute("aria-pressed", String(this.#chosen.has(what)));
    }
    this.#check.disabled = this.#given.length === 0;
  }

  #judge() {
    const { how, answers } = this.#exercise;
    const given = this.#given;
    const missed = how.endsWith("_all")
      ? answers.filter((answer) => answer.right && !given.includes(answer))
      : [];
    const wrong = given.filter(({ right }) => !right);
    const isRight = wrong.length + missed.length === 0;
    const remark = this.#isAnswered ? "" : (this.#options.onAnswer(isRight) ?? "");
    this.#isAnswered = true;
    const why = [...wrong, ...missed].flatMap((answer) => answer.why);
    if (isRight) {
      // Of several right answers, the player's own is the one to show.
      const own = how === "tap" && answers.filter(({ right }) => right).length > 1;
      this.#finish("right", t("learn.right"), remark, own ? given[0].why : []);
    } else if (this.#options.retry) this.#tryAgain(wrong);
    else this.#finish("wrong", this.#correction(), remark, why);
  }

  /** @param {Answer[]} wrong */
  #tryAgain(wrong) {
    this.#say("wrong", wrong.length ? t("learn.try_again") : t("learn.some_missing"));
    this.#explain(wrong.flatMap((answer) => answer.why));
    if (this.#exercise.how === "choose") {
      const control = this.#controls.get(wrong[0]);
      if (control) control.disabled = true;
    } else if (!this.#actions.querySelector(".give-up")) {
      const giveUp = () => this.#finish("shown", t("learn.shown"), "", []);
      this.#actions.append(button(t("learn.show_me"), giveUp, "give-up"));
    }
    if (!this.#exercise.how.endsWith("_all")) this.#chosen.clear();
    this.#drawChosen();
  }

  #correction() {
    const { how, answers } = this.#exercise;
    if (!how.startsWith("choose")) return t("learn.wrong");
    const answer = list(answers.filter(({ right }) => right).map(({ label }) => label));
    return t("learn.wrong_it_is", { answer });
  }

  /** @param {string} tone @param {string} verdict @param {string} remark @param {Point[]} why */
  #finish(tone, verdict, remark, why) {
    this.#isOver = true;
    this.#chosen.clear();
    this.#drawChosen();
    for (const control of this.#controls.values()) control.disabled = true;
    this.#say(tone, verdict, remark);
    const lines = new Map(
      [...why, ...this.#exercise.explanation].map((p) => [JSON.stringify(p), p]),
    );
    const onward = this.#options.onward();
    this.#actions.classList.remove("long");
    fill(this.#actions, onward);
    this.#actions.classList.add("settling");
    setTimeout(() => this.#actions.classList.remove("settling"), SETTLE_MS);
    (onward.querySelector("a") ?? onward).focus({ preventScroll: true });
    this.#explain([...lines.values()]);
  }

  /** @param {string} tone @param {string} verdict @param {string} [remark] */
  #say(tone, verdict, remark) {
    this.#verdict.dataset.tone = tone;
    fill(this.#verdict, el("b", {}, verdict), remark && el("span", {}, remark));
  }

  /** @param {Point[]} points */
  #explain(points) {
    const lines = points.map((point, at) => pointLine(point, () => show(at)));
    /** @param {number} at */
    const show = (at) => {
      for (const [each, line] of lines.entries())
        line.querySelector("button")?.setAttribute("aria-pressed", String(each === at));
      this.#mark(points[at] ?? null);
    };
    fill(this.#points, ...lines);
    show(points.findIndex(({ cards }) => cards.length > 0));
    linkTerms(this.#points);
    lines[0]?.scrollIntoView({ block: "nearest" });
  }

  /** Raise a point's cards where they lie, and dim the others. @param {Point | null} point */
  #mark(point) {
    const cards = [...this.#table.querySelectorAll(".card")];
    const isIn = cards.map((each) => point?.cards.includes(each.getAttribute("data-card") ?? ""));
    this.#table.classList.toggle("mistaken", Boolean(point?.mistaken));
    cards.forEach((each, at) => {
      each.classList.toggle("lifted", isIn[at] === true);
      each.classList.toggle("unused", !isIn[at] && isIn.includes(true));
    });
  }
}
