// After undoing, anything new makes it impossible to redo. The first such step asks.

/** @import {Command, Room} from "../page-types.js" */

import { closeDialog, openOver, toast } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { Row } from "../room/rows.js";

/** The commands that are no step in a ledger's game. @type {Command["type"][]} */
const ASIDE = [
  "undo",
  "redo",
  "chat",
  "choose_avatar",
  "choose_sizes",
  "react",
  "seat_link",
  "claim_seat",
  "claim_player",
  "take_host",
  "hand_over",
  "pause",
  "set_level",
];
// The server takes only so many commands a second.
const REDO_REST_MS = 80;

/** @param {string} title @param {string[]} lines */
export const listed = (title, lines) =>
  lines.length > 0 &&
  el(
    "section",
    {},
    el("h3", {}, title),
    el("ul", { class: "notes", "aria-label": title }, ...lines.map((line) => el("li", {}, line))),
  );

/** @param {Room} room */
async function redoAll(room) {
  closeDialog();
  const progress = openOver(
    t("ledger.redoing"),
    el("p", { class: "muted" }, t("ledger.close_to_stop")),
  );
  while (progress.open && room.view.you.can.includes("redo")) {
    if ((await room.send({ type: "redo" })).type !== "ok") break;
    await new Promise((resolve) => setTimeout(resolve, REDO_REST_MS));
  }
  progress.close();
}

/** @param {Room} room @param {Command} command @returns {Promise<boolean>} whether to send it */
export async function mayGoOn(room, command) {
  const { ledger, you } = room.view;
  const isTrial = command.type === "change_winners" && !command.confirm;
  if (!ledger?.loses.length || ASIDE.includes(command.type) || isTrial) return true;
  const advice = you.host ? t("ledger.redo_advice_host") : t("ledger.redo_advice");
  // The tap that opened this may be the first of two.
  const choices = new Row(el("fieldset", { class: "stack" }));
  const dialog = openOver(
    t("ledger.go_on"),
    listed(t("ledger.will_be_lost"), ledger.loses),
    listed(t("ledger.comes_back"), ledger.keeps),
    el("p", {}, advice),
    choices.element,
  );
  choices.show(null, () => [
    you.can.includes("redo") && button(t("ledger.redo_everything"), () => redoAll(room), "primary"),
    button(t("ledger.go_on_and_lose"), () => dialog.close("yes"), "danger"),
  ]);
  const listedThen = JSON.stringify([ledger.loses, ledger.keeps, ledger.undo]);
  room.watch(dialog, () => {
    const now = room.view.ledger;
    if (!dialog.open || JSON.stringify([now?.loses, now?.keeps, now?.undo]) === listedThen) return;
    dialog.close();
    toast(t("ledger.changed_meanwhile"));
  });
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  return dialog.returnValue === "yes";
}
