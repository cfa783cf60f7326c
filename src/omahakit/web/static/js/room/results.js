/** @import {View} from "../types.js" */
/** @import {Felt} from "../felt/felt.js" */
import { money } from "../lib/amounts.js";
import { el } from "../lib/dom.js";

/** Who won each pot and half. Choosing a line lifts its cards. @param {View} view @param {Felt} felt */
export function resultList(view, felt) {
  const lines = (view.hand?.wins ?? []).map((win, index) =>
    el(
      "li",
      {},
      el(
        "button",
        { type: "button", "aria-pressed": String(index === 0), onclick: () => felt.holdWin(index) },
        el("bdi", {}, win.name),
        " ",
        el("b", {}, money(win.amount, view.table)),
        " ",
        el("span", {}, [win.label, win.holding].filter(Boolean).join(" · ")),
      ),
    ),
  );
  return el("ul", { class: "results", "aria-label": "Winners" }, ...lines);
}

/** Mark the line whose cards the felt is lifting. @param {number} shown */
export function markResult(shown) {
  document.querySelectorAll(".results button").forEach((line, index) => {
    line.setAttribute("aria-pressed", String(index === shown));
    if (index === shown) line.scrollIntoView({ block: "nearest" });
  });
}
