// The level's clock, which ticks on between views wherever it is shown.

/** @import {TournamentView} from "../types.js" */
import { handCount } from "../lib/amounts.js";
import { el } from "../lib/dom.js";

/** @type {TournamentView | undefined} */
let latest;
let heardAt = 0;

function reading() {
  if (!latest) return "";
  const { ms_left, hands_left, clock_runs } = latest;
  if (hands_left !== null) return handCount(hands_left);
  if (ms_left === null) return "Last level";
  const passed = clock_runs ? Date.now() - heardAt : 0;
  const seconds = Math.max(0, Math.ceil((ms_left - passed) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function tick() {
  const text = reading();
  for (const clock of document.querySelectorAll(".time-left"))
    if (clock.textContent !== text) clock.textContent = text;
}

/** Set the clock by a view that has just arrived. @param {TournamentView} tournament */
export function setClock(tournament) {
  if (!latest) setInterval(tick, 250);
  latest = tournament;
  heardAt = Date.now();
  tick();
}

export const timeLeft = () => el("b", { class: "time-left", role: "timer" }, reading());
