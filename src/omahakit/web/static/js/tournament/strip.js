/** @import {Room} from "../page-types.js" */
/** @import {TournamentView} from "../types.js" */

import { closeDialog, openDialog } from "../lib/dialog.js";
import { button, el, find, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { tournamentButtons } from "./actions.js";
import { setClock, timeLeft } from "./clock.js";
import { facts, levelName, prizeList, scheduleTable, standingsTable } from "./figures.js";
import { Outcome } from "./outcome.js";

/** @param {TournamentView} tournament @param {string | false} state */
export function levelLine({ levels, row, started, finished }, state) {
  if (finished) return [el("span", {}, t("tourney.over")), el("b", {}, t("tourney.result"))];
  const level = levels[row];
  return [
    el("b", {}, levelName(level)),
    el("span", {}, level.number > 0 && level.stakes),
    state && el("small", {}, state),
    started && timeLeft(),
  ];
}

/** The level and its clock above the felt. A tap opens the whole tournament. */
export class Strip {
  #strip = el("button", { type: "button", class: "strip", "aria-haspopup": "dialog" });
  #controls = el("div", { class: "pair controls" });
  #standing = el("div", { class: "stack" });
  #outcome = new Outcome(true);
  #room;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    find(".room").classList.add("tournament");
    find("omaha-felt").before(this.#strip);
    find("omaha-felt").after(this.#outcome.element);
    this.#strip.addEventListener("click", () => this.open());
  }

  open() {
    openDialog(t("tourney.tournament"), this.#controls, this.#standing);
  }

  draw() {
    const room = this.#room;
    const { tournament, table, you } = room.view;
    if (!tournament) return;
    const { levels, row, started, finished, open_for } = tournament;
    const level = levels[row];
    const over = finished || table.ended;
    const state = !started ? t("tourney.not_started") : table.paused && t("tourney.paused");
    setClock(room.view);
    redraw(this.#strip, [level, state, over], () => levelLine(tournament, state));
    const pause = () => {
      closeDialog();
      room.send({ type: "pause", paused: !table.paused });
    };
    const controls = [
      ...tournamentButtons(room),
      started &&
        you.can.includes("pause") &&
        button(table.paused ? t("tourney.resume") : t("tourney.pause"), pause),
    ];
    const labels = controls.map((each) => (each ? each.textContent : ""));
    redraw(this.#controls, labels, () => controls);
    redraw(this.#standing, { ...tournament, ms_left: null }, () => [
      !over && facts(tournament),
      !over && prizeList(tournament),
      !over && el("p", { class: "muted" }, open_for),
      standingsTable(tournament),
      !over && scheduleTable(tournament),
    ]);
    this.#outcome.draw(room.view);
  }
}
