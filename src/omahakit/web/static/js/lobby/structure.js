// The level and its clock, and the schedule. Each element keeps itself up to date once on the page.

/** @import {Lobby} from "./lobby.js" */

import { CHIPS, money } from "../lib/amounts.js";
import { el, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { setClock, timeLeft } from "../tournament/clock.js";
import { levelName, nextLevel, scheduleTable } from "../tournament/figures.js";

/** @param {Lobby} lobby */
export function levelClock(lobby) {
  const element = el("div", { class: "level-clock" });
  lobby.watch(element, () => {
    const { tournament, paused } = lobby.view;
    const [level, next] = [tournament.levels[tournament.row], nextLevel(tournament)];
    setClock(lobby.view);
    element.hidden = !tournament.started || tournament.finished;
    redraw(element, [level, next, paused], () => [
      timeLeft(),
      el(
        "div",
        {},
        el(
          "small",
          {},
          [levelName(level), paused && t("tourney.paused")].filter(Boolean).join(" · "),
        ),
        level.number > 0 && el("b", {}, level.stakes),
        el("small", {}, next),
      ),
    ]);
  });
  return element;
}

/** @param {Lobby} lobby */
export function structure(lobby) {
  const element = el("div", { class: "stack" });
  lobby.watch(element, () => {
    const { tournament, notes, table_size } = lobby.view;
    const terms = [
      t("lobby.structure", { chips: money(tournament.stack, CHIPS), seats: table_size }),
      ...notes,
    ];
    redraw(element, [terms, tournament.levels, tournament.row], () => [
      el("ul", { class: "notes" }, ...terms.map((term) => el("li", {}, term))),
      scheduleTable(tournament),
    ]);
  });
  return element;
}
