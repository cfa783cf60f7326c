// The strategy as categories that open, each with its share of the range and a bar of actions.

/** @import {Action} from "./actions.js" */
import { el, fill, find } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { percent } from "../study/figures.js";
import { bar } from "./actions.js";

/** @typedef {{name: string, words: string, share: number, frequencies: number[], parts: Category[], draws: Category[]}} Category */

/** The words of those that are open, which stay so from point to point. @type {Set<string>} */
const opened = new Set();

/** @param {{actions: Action[], made: Category[], draws: Category[]}} node @param {(words: string) => void} choose */
export function showCategories({ actions, made, draws }, choose) {
  /** @param {Category[]} categories @returns {HTMLElement} */
  const list = (categories) => el("ul", { class: "categories" }, ...categories.map(row));

  /** @param {Category} category */
  function row({ name, words, share, frequencies, parts, draws }) {
    const inside = el("div", { class: "inside" });
    const opens = parts.length + draws.length > 0;
    const title = [el("span", {}, name), " ", el("small", {}, percent(share))];
    const head = el(opens ? "button" : "div", { class: "category" }, ...title);
    const hands = el(
      "button",
      { type: "button", class: "to-hands", onclick: () => choose(words) },
      el("span", { class: "unseen" }, t("solving.list_hands", { name })),
      bar(actions, frequencies),
    );
    const unfold = () => {
      head.setAttribute("aria-expanded", String(opened.has(words)));
      if (!opened.has(words)) return fill(inside);
      fill(
        inside,
        parts.length > 0 && list(parts),
        draws.length > 0 && el("p", { class: "muted" }, t("study.with_draws", { name })),
        draws.length > 0 && list(draws),
      );
    };
    if (opens) {
      head.addEventListener("click", () => {
        if (!opened.delete(words)) opened.add(words);
        unfold();
      });
      unfold();
    }
    return el("li", {}, head, hands, inside);
  }

  fill(
    find("#categories"),
    el("h3", {}, t("study.made_hands")),
    el("p", { class: "muted" }, t("solving.categories_how")),
    list(made),
    draws.length > 0 && el("h3", {}, t("study.also")),
    draws.length > 0 && list(draws),
  );
}
