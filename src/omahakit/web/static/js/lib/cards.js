import { el } from "./dom.js";

/** @type {Record<string, string>} */
const RANKS = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
/** @type {Record<string, string>} */
const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

/** @param {string} code "Ah", or "??" for a card face down */
export function card(code) {
  if (code === "??") return el("span", { class: "card", "data-card": code, "aria-hidden": "true" });
  const [rank, suit] = code;
  const label = `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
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
