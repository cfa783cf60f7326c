/** @import {Command, Room} from "../page-types.js" */
import { clubLink } from "../club/at-game.js";
import { group, openDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { languageChoice } from "../lib/language.js";
import { sameAgain } from "../lib/opening.js";
import { t } from "../lib/words.js";
import { confirmLeaving, tournamentButtons } from "../tournament/actions.js";
import { isMuted, setMuted } from "./alerts.js";
import { confirmDelete } from "./deleting.js";
import { confirmCommand, oneTap } from "./forms.js";
import { openAddBot, openPlayers } from "./host.js";
import { newTabLink, nightLink, openInvite, openSeatLink, rulesLink } from "./links.js";
import { openPreferences } from "./preferences.js";
import { openAddChips, openSit } from "./seating.js";
import { openSettings } from "./table-settings.js";

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} change */
function toggle(label, checked, change) {
  /** @type {HTMLInputElement} */
  const box = el("input", { type: "checkbox", checked, onchange: () => change(box.checked) });
  return el("label", { class: "check" }, box, label);
}

/** @param {Room} room @param {HTMLElement | false} [more] a group for this kind of table */
export function openMenu(room, more) {
  const { you, table, ledger, tournament } = room.view;
  /** @param {string} type @param {string} label @param {() => unknown} open */
  const item = (type, label, open) => you.can.includes(type) && button(label, open);
  const send = oneTap(room);
  /** @param {string} label @param {Command} command */
  const order = (label, command) => item(command.type, label, () => send(command));
  /** @param {string} label @param {"leave" | "end_game"} type @param {string} effect */
  const grave = (label, type, effect) =>
    item(type, label, () => confirmCommand(room, label, () => effect, { type }));
  // One of a tournament's many tables may end long before the tournament does.
  const isDirected = document.querySelector("[data-directed]") !== null;
  const prefers = you.can.includes("prefer") && !ledger;

  openDialog(
    t("room.menu.title"),
    !table.ended && button(t("room.invite_friends"), () => openInvite(room), "primary"),
    table.ended && !isDirected && sameAgain(room.id, "go"),
    group(t("room.menu.tournament"), tournamentButtons(room)),
    more,
    group(t("room.menu.your_seat"), [
      item("sit", t("room.take_seat"), () => openSit(room, null)),
      item("add_chips", t("room.add_chips"), () => openAddChips(room)),
      order(t("room.cancel_top_up"), { type: "cancel_chips" }),
      order(t("room.menu.sit_out"), { type: "sit_out" }),
      order(t("room.menu.sit_in"), { type: "sit_in" }),
      item("seat_link", t("room.move"), () => openSeatLink(room, null)),
      tournament
        ? item("leave", t("room.menu.leave_tournament"), () => confirmLeaving(room))
        : grave(t("room.menu.leave"), "leave", t("room.menu.leave_effect")),
      order(t("room.menu.take_host"), { type: "take_host" }),
    ]),
    group(t("room.menu.host"), [
      order(table.paused ? t("room.resume") : t("room.menu.pause"), {
        type: "pause",
        paused: !table.paused,
      }),
      item("change_settings", t("room.settings.table"), () => openSettings(room)),
      you.host && !table.ended && button(t("room.host.players"), () => openPlayers(room)),
      item("add_bot", t("room.add_bot"), () => openAddBot(room)),
      order(t("room.menu.bomb_pot"), { type: "call_bomb_pot" }),
      grave(
        t("room.menu.end"),
        "end_game",
        t(tournament?.started ? "room.menu.end_tournament" : "room.menu.end_effect"),
      ),
      you.host &&
        table.ended &&
        button(t("room.menu.delete"), () => confirmDelete("table", room.id)),
    ]),
    group(t("room.menu.this_table"), [
      !ledger && newTabLink(t("room.hands"), `/t/${room.id}/hands`),
      nightLink(room),
      newTabLink(t("room.menu.display"), `/t/${room.id}/display`),
      rulesLink(room),
      clubLink(),
    ]),
    el(
      "div",
      { class: "pair own" },
      button(t("room.own.title"), () => openPreferences(room)),
      languageChoice(),
    ),
    el(
      "div",
      {},
      prefers &&
        you.may_straddle &&
        toggle(t("room.menu.straddle"), you.straddle, (straddle) =>
          room.send({ type: "prefer", straddle }),
        ),
      prefers &&
        toggle(t("room.menu.ask_to_show"), you.ask_to_show, (ask_to_show) =>
          room.send({ type: "prefer", ask_to_show }),
        ),
      toggle(t("room.menu.sound"), !isMuted(), (on) => setMuted(!on)),
    ),
    matchMedia("(hover: hover)").matches &&
      el("small", { class: "muted" }, t(ledger ? "room.menu.ledger_keys" : "room.menu.keys")),
  );
}

/** @param {Room} room */
export function openAbout(room) {
  const { table, seats } = room.view;
  const host = seats.find((seat) => seat?.host);
  const facts = [
    table.game_title,
    table.stakes,
    ...table.notes,
    ...(host ? [t("room.hosted_by", { name: host.name })] : []),
  ];
  openDialog(
    table.title || t("room.menu.this_table"),
    el("ul", { class: "notes" }, ...facts.map((fact) => el("li", {}, fact))),
    rulesLink(room),
  );
}
