// What players and the host can do in a tournament.

/** @import {Room} from "../page-types.js" */
/** @import {Channel} from "../lib/channel.js" */
/** @import {AnyView} from "../room/forms.js" */
/** @import {LevelView, ProposeChop, SetLevel, View} from "../types.js" */
import { CHIPS, money } from "../lib/amounts.js";
import { closeDialog } from "../lib/dialog.js";
import { button, el, redraw } from "../lib/dom.js";
import { commandDialog, confirmCommand } from "../room/forms.js";
import { rebuyLeft } from "./clock.js";
import { levelName, ordinal } from "./figures.js";

/**
 * A table that holds a tournament, or the lobby of one over many.
 * @typedef {Channel<AnyView & Pick<View, "tournament">, Omit<SetLevel, "seq"> | Omit<ProposeChop, "seq">>} Directing
 */

const PURCHASES = /** @type {const} */ ([
  ["rebuy", "Rebuy", "stack"],
  ["add_on", "Add on", "add_on"],
]);

/**
 * A rebuy and the add-on, where `can` has them. They cost an entry, so each asks first.
 * @param {Room} room @param {string[]} can @param {{player: number, name: string}} [other] whom the host buys for
 */
export function purchaseButtons(room, can, other) {
  const { tournament } = room.view;
  if (!tournament) return [];
  return PURCHASES.filter(([type]) => can.includes(type)).map(([type, verb, chips]) => {
    const label = other ? `${verb} for ${other.name}` : verb;
    const ask = () => {
      const [terms, wait] = [el("p"), el("p", { class: "effect" }, "Time left: ", rebuyLeft())];
      const draw = () => {
        const now = room.view.tournament ?? tournament;
        terms.textContent = `${money(now[chips], CHIPS)} chips for ${money(now.entry, now)}, which goes into the prize pool.`;
        wait.hidden = type !== "rebuy" || !now.rebuy_until;
      };
      commandDialog(room, label, [terms, wait], verb, () => ({ type, player: other?.player }), {
        draw,
      });
    };
    return button(label, ask, type === "rebuy" ? "primary" : "");
  });
}

/** @param {Room} room @param {{player: number, name: string}} [other] */
export function confirmLeaving(room, other) {
  const who = other ? `${other.name} gives up their seat` : "You give up your seat";
  /** @param {View} view */
  const effect = ({ tournament }) => (tournament?.started ? `${who}, for good.` : `${who}.`);
  confirmCommand(room, "Leave the tournament", effect, { type: "leave", player: other?.player });
}

/** @param {Directing} room */
export function openDeal(room) {
  const method = el(
    "select",
    {},
    new Option("ICM: each stack’s chance of each prize", "icm"),
    new Option("Chips: in proportion to the stacks", "chips"),
  );
  const note = "Everyone sees the amounts between hands. If all agree, the tournament ends.";
  commandDialog(
    room,
    "Propose a deal",
    [el("label", {}, "Share the prizes by", method), el("p", { class: "muted" }, note)],
    "Propose",
    () => ({ type: "propose_deal", method: method.value === "icm" ? "icm" : "chips" }),
  );
}

/** @param {LevelView} level */
const describe = (level) => `${levelName(level)} · ${level.number ? level.stakes : level.length}`;

/** @param {Directing} room */
export function openSetLevel(room) {
  const choice = el("select");
  const now = el("p");
  const draw = () => {
    const { levels = [], row = 0 } = room.view.tournament ?? {};
    now.textContent = `Now: ${describe(levels[row])}`;
    // Rows of another schedule are other levels, so the choice starts again.
    if (
      redraw(choice, levels, () =>
        levels.map((level, at) => new Option(describe(level), String(at))),
      )
    )
      choice.value = String(Math.min(row + 1, levels.length - 1));
  };
  commandDialog(
    room,
    "Change the level",
    [now, el("label", {}, "Go to the start of", choice)],
    "Change level",
    () => ({ type: "set_level", row: Number(choice.value) }),
    { draw },
  );
}

/** @param {Room} room */
function startButton(room) {
  const start = () => {
    closeDialog();
    room.send({ type: "start_tournament" });
  };
  return room.view.you.can.includes("start_tournament") && button("Start tournament", start, "go");
}

/** All that this viewer may do, for the menu and the overview. @param {Room} room */
export function tournamentButtons(room) {
  const { can } = room.view.you;
  return [
    startButton(room),
    ...purchaseButtons(room, can),
    can.includes("propose_deal") && button("Propose a deal", () => openDeal(room)),
    can.includes("set_level") && button("Change the level", () => openSetLevel(room)),
  ];
}

/** Those that the table may be waiting for, which belong under the thumb. @param {Room} room */
export function urgentButtons(room) {
  const { you, seats, ledger, tournament } = room.view;
  if (!tournament) return [];
  if (tournament.deal) {
    const refuse = () => room.send({ type: "vote_deal", agree: false });
    return [you.host && button("Call off the deal", refuse)];
  }
  /** @param {number | null} player */
  const broke = (player) => seats.find((s) => s?.player === player && s.status === "no_chips");
  const managed = ledger?.managed.find(
    ({ player, can }) => player !== you.player && broke(player) && can.includes("rebuy"),
  );
  const other = managed && broke(managed.player);
  if (broke(you.player) && you.can.includes("rebuy"))
    return [button("Leave", () => confirmLeaving(room)), ...purchaseButtons(room, ["rebuy"])];
  if (other)
    return [
      button(`${other.name} is out`, () => confirmLeaving(room, other)),
      ...purchaseButtons(room, ["rebuy"], other),
    ];
  return [startButton(room), ...purchaseButtons(room, you.can)];
}

/** Where this viewer stands, if that needs saying. @param {View} view */
export function tournamentHint({ tournament, you, seats }) {
  if (!tournament) return "";
  const own = tournament.standings.find(({ player }) => player === you.player);
  if (own?.place) {
    const prize = own.prize ? ` and won ${money(own.prize, tournament)}` : "";
    return `You finished ${ordinal(own.place)}${prize}.`;
  }
  if (tournament.finished) return "The tournament is over.";
  if (seats[you.seat ?? -1]?.status === "no_chips" || !tournament.started) return "";
  return you.can.includes("sit_in") ? "Your blinds are still being taken." : "";
}
