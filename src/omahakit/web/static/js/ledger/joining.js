// A phone that has scanned the code says whose it is.

/** @import {Room} from "../page-types.js" */
/** @import {View} from "../types.js" */

import { closeDialog, openDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { t } from "../lib/words.js";
import { oneTap } from "../room/forms.js";
import { nameOf } from "../room/people.js";
import { openSit } from "../room/seating.js";

/** @param {View} view */
export const mayJoin = ({ you }) =>
  you.seat === null &&
  !you.host &&
  !you.requested &&
  (you.can.includes("claim_player") || you.can.includes("sit"));

/** @param {Room} room */
export function openWho(room) {
  const { view } = room;
  const players = view.you.can.includes("claim_player") ? (view.ledger?.unclaimed ?? []) : [];
  const send = oneTap(room);
  openDialog(
    t("ledger.who_are_you"),
    players.length > 0 &&
      el(
        "div",
        { class: "pair" },
        ...players.map((player) =>
          button(nameOf(view, player), () => send({ type: "claim_player", player }), "go"),
        ),
      ),
    view.you.can.includes("sit") && button(t("ledger.take_new_seat"), () => openSit(room, null)),
    button(t("ledger.just_watch"), () => {
      remember("watching", room.id);
      closeDialog();
    }),
  );
}

/** Ask a newcomer who they are, unless they have chosen to watch. @param {Room} room */
export function greet(room) {
  if (mayJoin(room.view) && recall("watching") !== room.id) openWho(room);
}
