/** @import {View, WinView} from "../types.js" */
/** @import {Felt} from "../felt/felt.js" */
import { slot } from "../felt/fit.js";
import { isEmptyWalk, wonWith } from "../felt/wins.js";
import { money } from "../lib/amounts.js";
import { el, style } from "../lib/dom.js";
import { t } from "../lib/words.js";

// The dock has room for this many lines, or for two rows of tiles.
const MOST_LINES = 3;
const MOST_SHARES = 6;

/**
 * Who won each pot and half, or where those are many, what each winner takes in all. Choosing an
 * entry lifts its cards. @param {View} view @param {Felt} felt
 */
export function resultList(view, felt) {
  const wins = view.hand?.wins ?? [];
  /** Indexes into the wins. @type {Map<number, number[]>} */
  const entries = new Map();
  wins.forEach((win, index) => {
    const key = wins.length > MOST_SHARES ? win.seat : index;
    entries.set(key, [...(entries.get(key) ?? []), index]);
  });
  const tiled = entries.size > MOST_LINES;
  const items = [...entries.values()].map((indexes) => {
    const shares = indexes.map((index) => wins[index]);
    let taps = 0;
    const choice = el(
      "button",
      {
        type: "button",
        "data-wins": indexes.join(" "),
        "aria-pressed": String(indexes[0] === 0),
        onclick: () => felt.holdWin(indexes[taps++ % indexes.length]),
      },
      slot("", describe(shares, view, tiled)),
    );
    return el("li", {}, choice);
  });
  const list = el("ul", { class: "results", "aria-label": t("room.winners") }, ...items);
  list.classList.toggle("tiled", tiled);
  style(list, { "--columns": String(tiled ? Math.ceil(entries.size / 2) : 1) });
  return list;
}

/** @param {WinView[]} shares one player's @param {View} view @param {boolean} brief */
function describe(shares, view, brief) {
  const [win] = shares;
  const total = shares.reduce((sum, share) => sum + share.amount, 0);
  const source =
    shares.length > 1
      ? t("room.shares", { count: shares.length })
      : brief
        ? win.label
        : wonWith(win);
  return el(
    "span",
    { class: "result" },
    el("bdi", {}, win.name),
    " ",
    el("b", {}, isEmptyWalk(win) ? t("room.uncontested") : money(total, view.table)),
    " ",
    !isEmptyWalk(win) && el("small", {}, source),
  );
}

/** Mark the entry whose cards the felt is lifting. @param {number} shown */
export function markResult(shown) {
  for (const entry of document.querySelectorAll(".results button")) {
    entry.setAttribute("aria-pressed", String(entry.matches(`[data-wins~="${shown}"]`)));
  }
}
