// After undoing, anything new makes it impossible to redo. The first such step asks.

/** @import {Command, Room} from "../page-types.js" */
import { closeDialog, openOver, toast } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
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
  const progress = openOver("Redoing…", el("p", { class: "muted" }, "Close this to stop."));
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
  const advice = you.host
    ? "To keep it all, redo. If only a payout was wrong, then use Change winners."
    : "To keep it all, redo. If only a payout was wrong, the host can then use Change winners.";
  // The tap that opened this may be the first of two.
  const choices = new Row(el("fieldset", { class: "stack" }));
  const dialog = openOver(
    "Go on from here?",
    listed("This will be lost", ledger.loses),
    listed("This comes back", ledger.keeps),
    el("p", {}, advice),
    choices.element,
  );
  choices.show(null, () => [
    you.can.includes("redo") && button("Redo everything", () => redoAll(room), "primary"),
    button("Go on, and lose it", () => dialog.close("yes"), "danger"),
  ]);
  const listedThen = JSON.stringify([ledger.loses, ledger.keeps, ledger.undo]);
  room.watch(dialog, () => {
    const now = room.view.ledger;
    if (!dialog.open || JSON.stringify([now?.loses, now?.keeps, now?.undo]) === listedThen) return;
    dialog.close();
    toast("The table changed while you were asked, so nothing was done.");
  });
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  return dialog.returnValue === "yes";
}
