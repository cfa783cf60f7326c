// Real chips, in pictures and in words.

/** @import {Chip, LobbyView} from "../types.js" */
import { CHIPS, money } from "../lib/amounts.js";
import { el } from "../lib/dom.js";
import { list, number, t } from "../lib/words.js";

/** @param {string} colour */
export const colourName = (colour) => t(`desk.colour.${colour}`);

/** @param {Chip} chip */
const called = ({ value, colour }) =>
  colour
    ? t("desk.coloured", { value: money(value, CHIPS), colour: colourName(colour) })
    : money(value, CHIPS);

/** @param {Chip[]} chips */
const listed = (chips) => list(chips.map(called));

/** @param {Chip[]} chips @param {number} level */
export const colourUpAfter = (chips, level) =>
  t("desk.colour_up_after", { level, chips: listed(chips) });

/** The colour-up of this break, or of the one that comes next. @param {LobbyView} view */
export function colourUpNow({ room, tournament: { row, finished } }) {
  if (!room || finished) return "";
  const [now, next] = [room.colour_ups[row], room.colour_ups[row + 1]];
  if (now) return t("desk.colour_up_now", { chips: listed(now) });
  return next ? t("desk.colour_up_next", { chips: listed(next) }) : "";
}

/** For a host who has more players than the case was fitted to. @param {LobbyView} view */
export function caseRunsShort({ room, you, tournament: { started, entrants } }) {
  const stacks = room?.stacks_in_case ?? entrants;
  if (!you.host || started || stacks >= entrants) return "";
  return t("desk.case_short", { count: stacks, players: entrants });
}

/** A mistyped stack would change a deal. @param {LobbyView} view */
export function miscount(view) {
  const sum = view.tournament.standings.reduce((all, { stack }) => all + stack, 0);
  if (!view.tournament.deal || sum === view.chips) return "";
  return t("desk.miscount", { counted: money(sum, CHIPS), issued: money(view.chips, CHIPS) });
}

/** @param {Chip[]} chips */
export const startingStack = (chips) =>
  el(
    "ul",
    { class: "chip-stack", "aria-label": t("desk.starting_stack") },
    ...chips
      .filter(({ each }) => each)
      .map((chip) =>
        el(
          "li",
          { "data-colour": chip.colour },
          el("b", {}, `${number(chip.each)} ×`),
          called(chip),
        ),
      ),
  );
