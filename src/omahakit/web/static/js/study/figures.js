import { colour } from "../lib/chart.js";
import { el, style } from "../lib/dom.js";
import { percent as plainPercent, t } from "../lib/words.js";

/** Only a certainty reads as 0% or 100%. @param {number} share @param {number} [digits] */
export function percent(share, digits = 1) {
  if (share < 1e-12) return plainPercent(0);
  if (share > 1 - 1e-12) return plainPercent(1);
  const step = 10 ** -digits / 100;
  if (share < step / 2) return `<${plainPercent(step, digits)}`;
  if (share >= 1 - step / 2) return `>${plainPercent(1 - step, digits)}`;
  return plainPercent(share, digits);
}

/** @param {number} player */
export function handName(player) {
  return t("picker.hand", { number: player + 1 });
}

/** @param {string} made a category or a low, as the server's fields name it */
export const madeName = (made) => t(`study.made.${made.replaceAll(" ", "_")}`);

/** Give an element a player's colour. @template {HTMLElement} E @param {E} element @param {number} player */
export function inColour(element, player) {
  style(element, { "--pen": colour(player) });
  return element;
}

/** A list of names and values, less the empty ones. @param {[string, import("../lib/dom.js").Child][]} entries */
export function facts(entries) {
  const rows = entries.flatMap(([name, value]) =>
    value ? [el("dt", {}, name), el("dd", { class: "sentence" }, value)] : [],
  );
  return el("dl", { class: "facts" }, ...rows);
}
