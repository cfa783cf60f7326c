import { el } from "./dom.js";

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
