// What the host can do to the tournament as a whole.

/** @import {Lobby, Order} from "./lobby.js" */
import { button, el, redraw } from "../lib/dom.js";
import { confirmDelete } from "../room/deleting.js";
import { commandDialog, confirmCommand } from "../room/forms.js";
import { openSetLevel } from "../tournament/actions.js";

/** Pause or resume, and change the level. @param {Lobby} lobby */
export function clockButtons(lobby) {
  const { you, paused } = lobby.view;
  const pause = () => lobby.send({ type: "pause", paused: !paused });
  return [
    you.can.includes("pause") && button(paused ? "Resume" : "Pause", pause, paused ? "go" : ""),
    you.can.includes("set_level") && button("Change the level", () => openSetLevel(lobby)),
  ];
}

/** Announce, end and delete. @param {Lobby} lobby */
export function hostButtons(lobby) {
  const { you, tournament } = lobby.view;
  const { finished } = tournament;
  const erase = () => confirmDelete("tournament", lobby.id);
  return [
    you.can.includes("announce") && button("Announce", () => openAnnounce(lobby)),
    you.can.includes("end_game") && button("End the tournament", () => confirmEnd(lobby)),
    you.host && finished && button("Delete this tournament", erase),
  ];
}

/**
 * A row of buttons that keeps itself up to date, and is hidden while it has none.
 * @param {Lobby} lobby @param {((lobby: Lobby) => (HTMLElement | false)[])[]} makers
 */
export function buttonRow(lobby, ...makers) {
  const element = el("div", { class: "pair controls" });
  lobby.watch(element, () => {
    const buttons = makers.flatMap((make) => make(lobby));
    const labels = buttons.map((each) => (each ? each.textContent : ""));
    redraw(element, labels, () => buttons);
  });
  return element;
}

/** @param {Lobby} lobby */
function openAnnounce(lobby) {
  const input = el("input", { value: lobby.view.announcement, maxlength: 500, autofocus: true });
  const note = "Everyone sees it until you change it. Leave it empty to take it down.";
  const fields = [el("label", {}, "Announcement", input), el("p", { class: "muted" }, note)];
  /** @returns {Order} */
  const command = () => ({ type: "announce", text: input.value });
  commandDialog(lobby, "Announce", fields, "Announce", command);
}

/** @param {Lobby} lobby */
function confirmEnd(lobby) {
  const effect = () => {
    if (!lobby.view.tournament.started) return "It is called off, and nobody owes anything.";
    return "Hands in play are finished first. Those still in share the prizes by ICM, or by chips if more than ten are left. It cannot be started again.";
  };
  confirmCommand(lobby, "End the tournament", effect, { type: "end_game" });
}
