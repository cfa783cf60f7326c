// What the host can do to the tournament as a whole.

/** @import {Lobby, Order} from "./lobby.js" */

import { button, el, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { confirmDelete } from "../room/deleting.js";
import { commandDialog, confirmCommand } from "../room/forms.js";
import { openSetLevel } from "../tournament/actions.js";

/** Pause or resume, and change the level. @param {Lobby} lobby */
export function clockButtons(lobby) {
  const { you, paused } = lobby.view;
  const pause = () => lobby.send({ type: "pause", paused: !paused });
  return [
    you.can.includes("pause") &&
      button(paused ? t("tourney.resume") : t("tourney.pause"), pause, paused ? "go" : ""),
    you.can.includes("set_level") && button(t("tourney.change_level"), () => openSetLevel(lobby)),
  ];
}

/** Announce, end and delete. @param {Lobby} lobby @param {(view: Lobby["view"]) => string} ending what ending it now would do */
export function hostButtons(lobby, ending = onlineEnding) {
  const { you, tournament } = lobby.view;
  const { finished } = tournament;
  const end = () => confirmCommand(lobby, t("lobby.end"), ending, { type: "end_game" });
  const erase = () => confirmDelete("tournament", lobby.id);
  return [
    you.can.includes("announce") && button(t("lobby.announce"), () => openAnnounce(lobby)),
    you.can.includes("end_game") && button(t("lobby.end"), end),
    you.host && finished && button(t("lobby.delete"), erase),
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
  const note = t("lobby.announce_note");
  const fields = [
    el("label", {}, t("lobby.announcement"), input),
    el("p", { class: "muted" }, note),
  ];
  /** @returns {Order} */
  const command = () => ({ type: "announce", text: input.value });
  commandDialog(lobby, t("lobby.announce"), fields, t("lobby.announce"), command);
}

/** @param {Lobby["view"]} view */
const onlineEnding = ({ tournament }) =>
  t(tournament.started ? "lobby.end_effect" : "lobby.end_unstarted");
