/** @import {Room} from "../page-types.js" */
/** @import {PersonView, SeatView} from "../types.js" */
import { managedButtons } from "../ledger/managed.js";
import { money } from "../lib/amounts.js";
import { group, openDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { openCorrection } from "./correction.js";
import { confirmCommand, oneTap } from "./forms.js";
import { openSeatLink } from "./links.js";
import { seated, seatOf } from "./people.js";

const BOT_LEVELS = /** @type {const} */ ([
  ["easy", t("room.host.easy")],
  ["medium", t("room.host.medium")],
  ["strong", t("room.host.strong")],
]);

/** @param {Room} room @param {{player: number, name: string}} person */
function hostButton(room, { player, name }) {
  const effect = () => t("room.host.hand_over", { name });
  return button(t("room.host.make_host"), () =>
    confirmCommand(room, t("room.host.make_host"), effect, { type: "hand_over", player }),
  );
}

/** @param {Room} room @param {SeatView} seat */
function confirmRemoval(room, { player, name }) {
  confirmCommand(
    room,
    t("room.host.remove"),
    (view) => {
      if (!seatOf(view, player)) return t("room.has_left", { name });
      return view.tournament?.started
        ? t("room.host.blinded_off", { name })
        : t("room.host.will_leave", { name });
    },
    { type: "remove_player", player },
  );
}

/** What the host may do about one player. @param {Room} room @param {SeatView} seat */
export function openPlayer(room, seat) {
  const { player, name } = seat;
  const { you, ledger } = room.view;
  const other = player !== you.player;
  openDialog(
    name,
    ...managedButtons(room, seat),
    button(t("room.correct.verb"), () => openCorrection(room, seat)),
    !seat.bot && button(t("room.move"), () => openSeatLink(room, player)),
    other && !seat.bot && !ledger?.unclaimed.includes(player) && hostButton(room, seat),
    other && !ledger && button(t("room.host.remove"), () => confirmRemoval(room, seat), "danger"),
  );
}

/** @param {Room} room @param {PersonView} person */
function openUnseated(room, person) {
  const { player, name, has_played, has_device } = person;
  const own = player === room.view.you.player;
  openDialog(
    name,
    has_played && el("p", { class: "muted" }, t("room.host.needs_link", { name })),
    button(t("room.move"), () => openSeatLink(room, player)),
    has_device && !own && hostButton(room, person),
  );
}

/** @param {Room} room */
export function openAddBot(room) {
  const send = oneTap(room);
  const buttons = BOT_LEVELS.map(([level, label]) =>
    button(label, () => send({ type: "add_bot", level })),
  );
  openDialog(t("room.add_bot"), el("p", { class: "muted" }, t("room.host.bot_level")), ...buttons);
}

/** @param {Room} room */
export function openPlayers(room) {
  const { view } = room;
  const playing = seated(view).map((seat) =>
    button(`${seat.name} · ${money(seat.stack, view.table)}`, () => openPlayer(room, seat)),
  );
  const others = view.unseated.map((person) =>
    button(person.has_played ? t("room.host.left", { name: person.name }) : person.name, () =>
      openUnseated(room, person),
    ),
  );
  openDialog(
    t("room.host.players"),
    group(t("room.host.seated"), playing),
    group(t("room.host.unseated"), others),
  );
}
