// Real chips, in pictures and in words.

/** @import {Chip, LobbyView} from "../types.js" */
import { CHIPS, money } from "../lib/amounts.js";
import { el } from "../lib/dom.js";

const LIST = new Intl.ListFormat("en-GB");

/** @param {Chip} chip */
const called = ({ value, colour }) => `${money(value, CHIPS)}${colour ? ` (${colour})` : ""}`;

/** @param {Chip[]} chips */
const listed = (chips) => LIST.format(chips.map(called));

/** @param {Chip[]} chips @param {number} level */
export const colourUpAfter = (chips, level) =>
  `After level ${level}, colour up the chips worth ${listed(chips)}.`;

/** The colour-up of this break, or of the one that comes next. @param {LobbyView} view */
export function colourUpNow({ room, tournament: { row, finished } }) {
  if (!room || finished) return "";
  const [now, next] = [room.colour_ups[row], room.colour_ups[row + 1]];
  if (now) return `Colour up the chips worth ${listed(now)} now.`;
  return next ? `In the next break, colour up the chips worth ${listed(next)}.` : "";
}

/** For a host who has more players than the case was fitted to. @param {LobbyView} view */
export function caseRunsShort({ room, you, tournament: { started, entrants } }) {
  const stacks = room?.stacks_in_case ?? entrants;
  if (!you.host || started || stacks >= entrants) return "";
  return `The case makes only ${stacks} such stacks. Fit it again for ${entrants} players.`;
}

/** @param {Chip[]} chips */
export const startingStack = (chips) =>
  el(
    "ul",
    { class: "chip-stack", "aria-label": "Starting stack" },
    ...chips
      .filter(({ each }) => each)
      .map((chip) =>
        el("li", { "data-colour": chip.colour }, el("b", {}, `${chip.each} ×`), called(chip)),
      ),
  );
