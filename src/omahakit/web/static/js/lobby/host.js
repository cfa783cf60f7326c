// What the host of an online tournament can do, beside `controls.js`.

/** @import {EntrantReport} from "../types.js" */
/** @import {Lobby, Order} from "./lobby.js" */
import { openDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { localTime, readTime } from "../lib/when.js";
import { commandDialog, confirmCommand } from "../room/forms.js";
import { openSettings } from "../room/table-settings.js";
import { clockButtons, hostButtons } from "./controls.js";
import { openSeatLink } from "./invite.js";

/** @param {Lobby} lobby */
export function startButtons(lobby) {
  const { you, starts_at } = lobby.view;
  const timed = starts_at ? "Change the start" : "Set a start time";
  return [
    you.can.includes("start_tournament") && button("Start now", () => confirmStart(lobby), "go"),
    you.can.includes("start_at") && button(timed, () => openStartAt(lobby)),
  ];
}

/** @param {Lobby} lobby */
export function hostMenu(lobby) {
  const { can } = lobby.view.you;
  return [
    ...clockButtons(lobby),
    can.includes("add_bots") && button("Add bots", () => openAddBots(lobby)),
    can.includes("change_settings") && button("Settings", () => openSettings(lobby, "tournament")),
    ...hostButtons(lobby),
  ];
}

/** @param {Lobby} lobby */
function confirmStart(lobby) {
  const words = el("p");
  const draw = () => {
    const { entrants } = lobby.view.tournament;
    words.textContent = `${entrants} players are drawn to their seats, and the cards are dealt. The entry and the prizes are then fixed.`;
  };
  /** @returns {Order} */
  const order = () => ({ type: "start_tournament" });
  commandDialog(lobby, "Start now?", [words], "Start", order, { draw, style: "go" });
}

/** @param {Lobby} lobby */
function openStartAt(lobby) {
  const { starts_at } = lobby.view;
  const time = el("input", {
    type: "datetime-local",
    value: starts_at ? localTime(starts_at) : "",
  });
  const note = "It starts whether or not you are here. Leave it empty to start it yourself.";
  const fields = [el("label", {}, "Starts at", time), el("p", { class: "muted" }, note)];
  /** @returns {Order} */
  const order = () => ({ type: "start_at", at: readTime(time) });
  commandDialog(lobby, "Start time", fields, "Save", order);
}

/** @param {Lobby} lobby */
function openAddBots(lobby) {
  const count = el("input", { type: "number", min: 1, value: 1, required: true });
  const level = el(
    "select",
    {},
    new Option("Easy", "easy"),
    new Option("Medium", "medium", true, true),
    new Option("Strong", "strong"),
  );
  const labels = [el("label", {}, "How many", count), el("label", {}, "How well they play", level)];
  const order = () =>
    /** @type {Order} */ ({ type: "add_bots", count: Number(count.value), level: level.value });
  commandDialog(lobby, "Add bots", [el("div", { class: "pair" }, ...labels)], "Add", order);
}

/** @param {Lobby} lobby @param {EntrantReport} entrant */
export function openEntrant(lobby, { player, name, bot, removed }) {
  const remove = () =>
    confirmCommand(
      lobby,
      `Remove ${name}`,
      ({ tournament }) =>
        tournament.started
          ? "They can no longer play or buy in. Any chips that they have are blinded off, and they keep the place that this brings."
          : "They are taken off the list and owe nothing.",
      { type: "remove_player", player },
    );
  const handOver = () =>
    confirmCommand(lobby, "Hand over", () => `${name} becomes the host in your place.`, {
      type: "hand_over",
      player,
    });
  const isPerson = !bot && !removed;
  openDialog(
    name,
    isPerson && button("Make them the host", handOver),
    isPerson && button("Link for their new device", () => openSeatLink(lobby, player)),
    lobby.view.you.can.includes("remove_player") && !removed && button("Remove", remove, "danger"),
  );
}
