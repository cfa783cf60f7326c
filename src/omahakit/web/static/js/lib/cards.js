import { el } from "./dom.js";
import { t } from "./words.js";

/** @type {Record<string, string>} */
const RANKS = {
  A: t("cards.ace"),
  K: t("cards.king"),
  Q: t("cards.queen"),
  J: t("cards.jack"),
  T: "10",
};

/** @param {string} code "Ah", or "??" for a card face down */
export function card(code) {
  if (code === "??") return el("span", { class: "card", "data-card": code, "aria-hidden": "true" });
  const [rank, suit] = code;
  const label = t(`cards.of.${suit}`, { rank: RANKS[rank] ?? rank });
  return el(
    "span",
    { class: "card", "data-card": code, role: "img", "aria-label": label },
    rank === "T" ? "10" : rank,
  );
}

/** @param {string[]} codes */
export function inlineCards(codes) {
  return el("span", { class: "inline-cards" }, ...codes.map(card));
}

/** Make a row hold these cards. Those already there stay, so only new ones are seen dealt. @param {Element} row @param {string[]} codes */
export function dealInto(row, codes) {
  let order = 0;
  codes.forEach((code, index) => {
    const old = row.children[index];
    if (old?.getAttribute("data-card") === code) return;
    const dealt = card(code);
    dealt.style.setProperty("--order", String(order++));
    if (old) old.replaceWith(dealt);
    else row.append(dealt);
  });
  while (row.children.length > codes.length) row.lastElementChild?.remove();
}

/** Lift the cards that play and dim the rest; null leaves them all plain. @param {Element} row @param {string[] | null} playing */
export function lift(row, playing) {
  for (const each of row.children) {
    const plays = playing?.includes(each.getAttribute("data-card") ?? "");
    each.classList.toggle("lifted", plays === true);
    each.classList.toggle("unused", plays === false);
  }
}
