// The choices that a Boise table makes, as the page's address and the server name them.

import { find } from "../lib/dom.js";
import { list, t } from "../lib/words.js";

export const boiseRules = find("#boise-rules");
const checks = [...boiseRules.querySelectorAll("input")];
const choice = /** @type {HTMLSelectElement} */ (find("select", boiseRules));
const choices = [...choice.options].map(({ value }) => value);

/** Take the choices from an address. @param {URLSearchParams} query @returns {string} what could not be read */
export function readBoiseRules(query) {
  let problem = "";
  /** @param {string} name @param {string[]} values the usual one first */
  const read = (name, values) => {
    const value = query.get(name)?.toLowerCase() ?? values[0];
    if (values.includes(value)) return value;
    problem ||= t("rules.boise.bad_link", { name, values: list(values, "or") });
    return values[0];
  };
  for (const check of checks) check.checked = read(check.name, ["true", "false"]) === "true";
  choice.value = read(choice.name, choices);
  return problem;
}

/** Offer the choices if this game has them. @param {string} game @returns {Record<string, string | boolean>} the game, and the choices that are not the usual ones */
export function showRulesOf(game) {
  boiseRules.hidden = game !== "boise";
  /** @type {Record<string, string | boolean>} */
  const rules = { game };
  if (boiseRules.hidden) return rules;
  for (const check of checks) if (!check.checked) rules[check.name] = false;
  if (choice.value !== choices[0]) rules[choice.name] = choice.value;
  return rules;
}

/** @param {Record<string, string | boolean>} rules */
export const asQuery = (rules) =>
  new URLSearchParams(Object.entries(rules).map(([name, value]) => [name, String(value)]));
