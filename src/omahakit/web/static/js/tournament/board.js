/** @import {View} from "../types.js" */

import { el, find, redraw } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";
import { rebuyLeft, setClock, timeLeft } from "./clock.js";
import { facts, levelName, nextLevel, prizeList } from "./figures.js";
import { Outcome } from "./outcome.js";

/** A tournament on the TV: the clock above the felt, and the prizes beside it. */
export class Board {
  #clock = el("header", { class: "level" });
  #figures = el("div", { class: "field" });
  #outcome = new Outcome(false);

  constructor() {
    find(".display").classList.add("tournament");
    find(".display").prepend(this.#clock);
    find(".display aside header").append(this.#figures);
    find(".payout").after(this.#outcome.element);
  }

  /** @param {View} view */
  draw(view) {
    const { tournament, table } = view;
    if (!tournament) return;
    const level = tournament.levels[tournament.row];
    const state = !tournament.started
      ? t("tourney.not_started")
      : table.paused && t("tourney.paused");
    const next = nextLevel(tournament);
    setClock(view);
    this.#clock.hidden = tournament.finished || table.ended;
    this.#clock.classList.toggle(
      "in-words",
      tournament.ms_left === null || tournament.hands_left !== null,
    );
    redraw(this.#clock, [level, state, next, tournament.rebuy_until], () => [
      timeLeft(),
      el(
        "div",
        {},
        el("p", {}, level.number > 0 && [levelName(level), state].filter(Boolean).join(" · ")),
        el("h2", {}, level.number || !state ? level.stakes : `${levelName(level)} · ${state}`),
        tournament.rebuy_until
          ? el("p", {}, ...rich("tourney.awaiting_rebuy", { time: rebuyLeft() }))
          : el("p", {}, next),
      ),
    ]);
    redraw(this.#figures, { ...tournament, ms_left: null }, () =>
      tournament.finished
        ? []
        : [facts(tournament), prizeList(tournament), el("small", {}, tournament.open_for)],
    );
    this.#outcome.draw(view);
  }
}
