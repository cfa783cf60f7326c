// The level's clock and the wait for a rebuy, which tick on between views wherever they are shown.

/** @import {TournamentView, View} from "../types.js" */

import { handCount } from "../lib/amounts.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @type {TournamentView | undefined} */
let latest;
let heardAt = 0;
let serverTime = 0;

/** @param {number} ms */
function minutes(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function reading() {
  if (!latest) return "";
  const { ms_left, hands_left, clock_runs } = latest;
  if (hands_left !== null) return handCount(hands_left);
  if (ms_left === null) return t("tourney.last_level");
  const passed = clock_runs ? Date.now() - heardAt : 0;
  return minutes(ms_left - passed);
}

function rebuyReading() {
  const until = latest?.rebuy_until;
  return until ? minutes(until - serverTime - (Date.now() - heardAt)) : "";
}

function tick() {
  const readings = { ".time-left": reading(), ".rebuy-left": rebuyReading() };
  for (const [selector, text] of Object.entries(readings))
    for (const clock of document.querySelectorAll(selector))
      if (clock.textContent !== text) clock.textContent = text;
}

/** Set the clocks by a view that has just arrived. @param {Pick<View, "tournament" | "now">} view */
export function setClock({ tournament, now }) {
  if (!tournament) return;
  if (!latest) setInterval(tick, 250);
  latest = tournament;
  heardAt = Date.now();
  serverTime = now;
  tick();
}

export const timeLeft = () => el("b", { class: "time-left", role: "timer" }, reading());

/** How long the table still waits for a rebuy. It is not read out at every second. */
export const rebuyLeft = () => el("b", { class: "rebuy-left", "aria-live": "off" }, rebuyReading());
