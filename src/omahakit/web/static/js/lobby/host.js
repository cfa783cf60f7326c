// What the host of an online tournament can do, beside `controls.js`.

/** @import {EntrantReport} from "../types.js" */
/** @import {Lobby, Order} from "./lobby.js" */

import { openDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { localTime, readTime } from "../lib/when.js";
import { t } from "../lib/words.js";
import { commandDialog, confirmCommand } from "../room/forms.js";
import { openSettings } from "../room/table-settings.js";
import { clockButtons, hostButtons } from "./controls.js";
import { openSeatLink } from "./invite.js";

/** @param {Lobby} lobby */
export function startButtons(lobby) {
  const { you, starts_at } = lobby.view;
  const timed = starts_at ? t("lobby.change_start") : t("lobby.set_start");
  return [
    you.can.includes("start_tournament") &&
      button(t("lobby.start_now"), () => confirmStart(lobby), "go"),
    you.can.includes("start_at") && button(timed, () => openStartAt(lobby)),
  ];
}

/** @param {Lobby} lobby */
export function hostMenu(lobby) {
  const { can } = lobby.view.you;
  return [
    ...clockButtons(lobby),
    can.includes("add_bots") && button(t("lobby.add_bots"), () => openAddBots(lobby)),
    can.includes("change_settings") &&
      button(t("lobby.settings"), () => openSettings(lobby, "tournament")),
    ...hostButtons(lobby),
  ];
}

/** @param {Lobby} lobby */
function confirmStart(lobby) {
  const words = el("p");
  const draw = () => {
    const { entrants } = lobby.view.tournament;
    words.textContent = t("lobby.start_effect", { count: entrants });
  };
  /** @returns {Order} */
  const order = () => ({ type: "start_tournament" });
  commandDialog(lobby, t("lobby.confirm_start"), [words], t("lobby.start"), order, {
    draw,
    style: "go",
  });
}

/** @param {Lobby} lobby */
function openStartAt(lobby) {
  const { starts_at } = lobby.view;
  const time = el("input", {
    type: "datetime-local",
    value: starts_at ? localTime(starts_at) : "",
  });
  const note = t("lobby.start_note");
  const fields = [el("label", {}, t("lobby.starts_at"), time), el("p", { class: "muted" }, note)];
  /** @returns {Order} */
  const order = () => ({ type: "start_at", at: readTime(time) });
  commandDialog(lobby, t("lobby.start_time"), fields, t("site.save"), order);
}

/** @param {Lobby} lobby */
function openAddBots(lobby) {
  const count = el("input", { type: "number", min: 1, value: 1, required: true });
  const level = el(
    "select",
    {},
    new Option(t("new.easy"), "easy"),
    new Option(t("new.medium"), "medium", true, true),
    new Option(t("new.strong"), "strong"),
  );
  const labels = [
    el("label", {}, t("lobby.how_many_bots"), count),
    el("label", {}, t("new.bot_level"), level),
  ];
  const order = () =>
    /** @type {Order} */ ({ type: "add_bots", count: Number(count.value), level: level.value });
  commandDialog(
    lobby,
    t("lobby.add_bots"),
    [el("div", { class: "pair" }, ...labels)],
    t("lobby.add"),
    order,
  );
}

/** @param {Lobby} lobby @param {EntrantReport} entrant */
export function openEntrant(lobby, { player, name, bot, removed }) {
  const remove = () =>
    confirmCommand(
      lobby,
      t("lobby.remove_name", { name }),
      ({ tournament }) =>
        tournament.started ? t("lobby.remove_started") : t("lobby.remove_unstarted"),
      { type: "remove_player", player },
    );
  const handOver = () =>
    confirmCommand(lobby, t("lobby.hand_over"), () => t("lobby.new_host", { name }), {
      type: "hand_over",
      player,
    });
  const isPerson = !bot && !removed;
  openDialog(
    name,
    isPerson && button(t("lobby.make_host"), handOver),
    isPerson && button(t("lobby.device_link"), () => openSeatLink(lobby, player)),
    lobby.view.you.can.includes("remove_player") &&
      !removed &&
      button(t("lobby.remove"), remove, "danger"),
  );
}
