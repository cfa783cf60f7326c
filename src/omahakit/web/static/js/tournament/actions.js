// What players and the host can do in a tournament.

/** @import {Room} from "../page-types.js" */
/** @import {Channel} from "../lib/channel.js" */
/** @import {AnyView} from "../room/forms.js" */
/** @import {LevelView, ProposeChop, SetLevel, View} from "../types.js" */

import { money } from "../lib/amounts.js";
import { closeDialog } from "../lib/dialog.js";
import { button, el, redraw } from "../lib/dom.js";
import { ordinal, rich, t } from "../lib/words.js";
import { commandDialog, confirmCommand } from "../room/forms.js";
import { rebuyLeft } from "./clock.js";
import { levelName } from "./figures.js";

/**
 * A table that holds a tournament, or the lobby of one over many.
 * @typedef {Channel<AnyView & Pick<View, "tournament">, Omit<SetLevel, "seq"> | Omit<ProposeChop, "seq">>} Directing
 */

const PURCHASES = /** @type {const} */ ([
  ["rebuy", "tourney.rebuy", "tourney.rebuy_for", "stack"],
  ["add_on", "tourney.add_on", "tourney.add_on_for", "add_on"],
]);

/**
 * A rebuy and the add-on, where `can` has them. They cost an entry, so each asks first.
 * @param {Room} room @param {string[]} can @param {{player: number, name: string}} [other] whom the host buys for
 */
export function purchaseButtons(room, can, other) {
  const { tournament } = room.view;
  if (!tournament) return [];
  return PURCHASES.filter(([type]) => can.includes(type)).map(([type, own, forOther, chips]) => {
    const verb = t(own);
    const label = other ? t(forOther, { name: other.name }) : verb;
    const ask = () => {
      const [terms, wait] = [
        el("p"),
        el("p", { class: "effect" }, ...rich("tourney.time_left", { time: rebuyLeft() })),
      ];
      const draw = () => {
        const now = room.view.tournament ?? tournament;
        terms.textContent = t("tourney.purchase", {
          count: now[chips],
          price: money(now.entry, now),
        });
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
  /** @param {View} view */
  const effect = ({ tournament }) => {
    const started = tournament?.started;
    if (!other) return t(started ? "tourney.you_quit" : "tourney.you_withdraw");
    return t(started ? "tourney.quits" : "tourney.withdraws", { name: other.name });
  };
  confirmCommand(room, t("tourney.leave_tournament"), effect, {
    type: "leave",
    player: other?.player,
  });
}

/** @param {Directing} room */
export function openDeal(room) {
  const method = el(
    "select",
    {},
    new Option(t("tourney.by_icm"), "icm"),
    new Option(t("tourney.by_chips"), "chips"),
  );
  const note = t("tourney.deal_note");
  commandDialog(
    room,
    t("tourney.propose_deal"),
    [el("label", {}, t("tourney.share_by"), method), el("p", { class: "muted" }, note)],
    t("tourney.propose"),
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
    now.textContent = t("tourney.level_now", { level: describe(levels[row]) });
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
    t("tourney.change_level"),
    [now, el("label", {}, t("tourney.go_to_level"), choice)],
    t("tourney.confirm_level"),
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
  return room.view.you.can.includes("start_tournament") && button(t("tourney.start"), start, "go");
}

/** All that this viewer may do, for the menu and the overview. @param {Room} room */
export function tournamentButtons(room) {
  const { can } = room.view.you;
  return [
    startButton(room),
    ...purchaseButtons(room, can),
    can.includes("propose_deal") && button(t("tourney.propose_deal"), () => openDeal(room)),
    can.includes("set_level") && button(t("tourney.change_level"), () => openSetLevel(room)),
  ];
}

/** Those that the table may be waiting for, which belong under the thumb. @param {Room} room */
export function urgentButtons(room) {
  const { you, seats, ledger, tournament } = room.view;
  if (!tournament) return [];
  if (tournament.deal) {
    const refuse = () => room.send({ type: "vote_deal", agree: false });
    return [you.host && button(t("tourney.call_off_deal"), refuse)];
  }
  /** @param {number | null} player */
  const broke = (player) => seats.find((s) => s?.player === player && s.status === "no_chips");
  const managed = ledger?.managed.find(
    ({ player, can }) => player !== you.player && broke(player) && can.includes("rebuy"),
  );
  const other = managed && broke(managed.player);
  if (broke(you.player) && you.can.includes("rebuy"))
    return [
      button(t("tourney.leave"), () => confirmLeaving(room)),
      ...purchaseButtons(room, ["rebuy"]),
    ];
  if (other)
    return [
      button(t("tourney.is_out", { name: other.name }), () => confirmLeaving(room, other)),
      ...purchaseButtons(room, ["rebuy"], other),
    ];
  return [startButton(room), ...purchaseButtons(room, you.can)];
}

/** Where this viewer stands, if that needs saying. @param {View} view */
export function tournamentHint({ tournament, you, seats }) {
  if (!tournament) return "";
  const own = tournament.standings.find(({ player }) => player === you.player);
  // At one of many tables the lobby's notice says it, with any bounties.
  if (own?.place && !document.querySelector("[data-directed]")) {
    const finish = { place: ordinal(own.place), prize: money(own.prize, tournament) };
    return t(own.prize ? "tourney.you_won" : "tourney.you_finished", finish);
  }
  if (tournament.finished) return t("tourney.is_over");
  if (seats[you.seat ?? -1]?.status === "no_chips" || !tournament.started) return "";
  return you.can.includes("sit_in") ? t("tourney.blinded_off") : "";
}
