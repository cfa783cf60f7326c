/** @import {LevelForm} from "../types.js" */

import { button, el, fill } from "../lib/dom.js";
import { t } from "../lib/words.js";

const BREAK = { small: "", big: "", ante: "", length: 5 };
const AMOUNTS = /** @type {const} */ ([
  ["small", t("levels.small_blind")],
  ["big", t("levels.big_blind")],
  ["ante", t("levels.ante_field")],
]);

/** A schedule to edit row by row. Every change is an "input" event. */
export class LevelEditor {
  element = el("div", { class: "level-editor" });
  #lengthHead = el("span");
  /** @type {{level: LevelForm, isBreak: boolean}[]} */
  #rows = [];

  /** @returns {LevelForm[]} */
  get levels() {
    return this.#rows.map(({ level }) => level);
  }

  /** @param {LevelForm[]} levels */
  set levels(levels) {
    this.#rows = levels.map((level) => ({
      level: { ...level },
      isBreak: !level.small && !level.big,
    }));
    this.#draw();
  }

  /** @param {string} by "time" or "hands" */
  set by(by) {
    this.#lengthHead.textContent = by === "hands" ? t("levels.hands") : t("levels.minutes");
  }

  #draw() {
    const heads = ["", t("levels.small"), t("levels.big"), t("levels.ante")].map((head) =>
      el("span", {}, head),
    );
    let number = 0;
    fill(
      this.element,
      el("div", { "aria-hidden": "true" }, ...heads, this.#lengthHead),
      ...this.#rows.map(({ isBreak }, index) => this.#row(index, isBreak ? number : ++number)),
    );
  }

  /** @param {number} index @param {number} number of the level, or of the one before a break */
  #row(index, number) {
    const { level, isBreak } = this.#rows[index];
    const name = isBreak
      ? t("levels.break_after", { number })
      : t("tourney.level_number", { number });
    /** @param {string} what @param {string} value @param {(text: string) => void} keep */
    const input = (what, value, keep) => {
      const label = t("levels.field_of", { row: name, field: what });
      const field = el("input", { value, inputmode: "numeric", "aria-label": label });
      field.addEventListener("input", () => keep(field.value));
      field.addEventListener("focus", () => field.select());
      return field;
    };
    const amounts = AMOUNTS.map(([key, what]) =>
      input(what, level[key], (text) => {
        level[key] = text;
      }),
    );
    const length = input(
      t(isBreak ? "levels.minutes_field" : "levels.length_field"),
      String(level.length || ""),
      (text) => {
        level.length = Math.trunc(Number(text)) || 0;
      },
    );
    const model =
      this.#rows.filter((row, at) => at <= index && !row.isBreak).at(-1)?.level ?? BREAK;
    const tools = el(
      "div",
      { class: "row-tools", hidden: true },
      button(t("levels.add_level"), () =>
        this.#splice(index + 1, 0, { level: { ...model }, isBreak: false }),
      ),
      button(t("levels.add_break"), () =>
        this.#splice(index + 1, 0, { level: { ...BREAK }, isBreak: true }),
      ),
      this.#rows.length > 1 && button(t("levels.remove"), () => this.#splice(index, 1)),
    );
    const more = button("⋯", () => {
      more.ariaExpanded = String(!tools.toggleAttribute("hidden"));
    });
    more.ariaLabel = t("levels.tools", { row: name });
    more.ariaExpanded = "false";
    const start = isBreak
      ? [el("span", { class: "break" }, t("levels.break_minutes"))]
      : [el("span", {}, String(number)), ...amounts];
    return el("div", {}, ...start, length, more, tools);
  }

  /** @param {number} index @param {number} removed @param {{level: LevelForm, isBreak: boolean}[]} added */
  #splice(index, removed, ...added) {
    this.#rows.splice(index, removed, ...added);
    this.#draw();
    const row = this.element.children[Math.min(index + 1, this.#rows.length)];
    row.querySelector(added.length ? "input" : "button")?.focus();
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
