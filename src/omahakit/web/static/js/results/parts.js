/** @import {Unit} from "../lib/amounts.js" */
import { signed } from "../lib/amounts.js";
import { el } from "../lib/dom.js";

/** @param {number} amount */
export const tone = (amount) => (amount > 0 ? "won" : amount < 0 ? "lost" : "");

/** @param {number} amount @param {Unit} unit */
export const result = (amount, unit) => el("b", { class: tone(amount) }, signed(amount, unit));

/** A date with no time, which is the same day in every zone. @param {string} date */
export const day = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString([], { dateStyle: "medium" });

/**
 * @param {string} name @param {string} legend @param {{value: string, label: string}[]} options
 * @param {string | null} chosen @param {(value: string) => unknown} choose
 */
export function choiceList(name, legend, options, chosen, choose) {
  const radios = options.map(({ value, label }) => {
    const checked = value === chosen;
    const input = el("input", {
      type: "radio",
      name,
      value,
      checked,
      onchange: () => choose(value),
    });
    return el("label", { class: "check" }, input, label);
  });
  return el("fieldset", { class: "choice-list" }, el("legend", {}, legend), ...radios);
}
