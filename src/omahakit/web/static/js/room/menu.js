/** @import {Command, Room} from "../page-types.js" */
import { clubLink } from "../club/at-game.js";
import { group, openDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { sameAgain } from "../lib/opening.js";
import { confirmLeaving, tournamentButtons } from "../tournament/actions.js";
import { isMuted, setMuted } from "./alerts.js";
import { confirmDelete } from "./deleting.js";
import { confirmCommand, oneTap } from "./forms.js";
import { openAddBot, openPlayers } from "./host.js";
import { newTabLink, nightLink, openInvite, openSeatLink, rulesLink } from "./links.js";
import { openAddChips, openSit } from "./seating.js";
import { openSettings } from "./table-settings.js";

const KEYS =
  "Keys: F fold, C check or call, R bet or raise, 1 to 5 sizes, A type an amount, T chat";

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
    "Menu",
    !table.ended && button("Invite friends", () => openInvite(room), "primary"),
    table.ended && !isDirected && sameAgain(room.id, "go"),
    group("Tournament", tournamentButtons(room)),
    more,
    group("Your seat", [
      item("sit", "Take a seat", () => openSit(room, null)),
      item("add_chips", "Add chips", () => openAddChips(room)),
      order("Cancel top-up", { type: "cancel_chips" }),
      order("Sit out", { type: "sit_out" }),
      order("Sit back in", { type: "sit_in" }),
      item("seat_link", "Move to another device", () => openSeatLink(room, null)),
      tournament
        ? item("leave", "Leave the tournament", () => confirmLeaving(room))
        : grave(
            "Leave the table",
            "leave",
            "You give up your seat, and your stack goes on the sheet.",
          ),
      order("Become the host", { type: "take_host" }),
    ]),
    group("Host", [
      order(table.paused ? "Resume" : "Pause", { type: "pause", paused: !table.paused }),
      item("change_settings", "Table settings", () => openSettings(room)),
      you.host && !table.ended && button("Players", () => openPlayers(room)),
      item("add_bot", "Add a bot", () => openAddBot(room)),
      order("Bomb pot next hand", { type: "call_bomb_pot" }),
      grave(
        "End the game",
        "end_game",
        `Any hand in play is finished first. ${tournament?.started ? "Those still in share the prizes by ICM. " : ""}The game cannot be started again.`,
      ),
      you.host && table.ended && button("Delete this table", () => confirmDelete("table", room.id)),
    ]),
    group("This table", [
      !ledger && newTabLink("Hands", `/t/${room.id}/hands`),
      nightLink(room),
      newTabLink("TV display", `/t/${room.id}/display`),
      rulesLink(room),
      clubLink(),
    ]),
    el(
      "div",
      {},
      prefers &&
        you.may_straddle &&
        toggle("Straddle when I can", you.straddle, (straddle) =>
          room.send({ type: "prefer", straddle }),
        ),
      prefers &&
        toggle("Ask me before mucking", you.ask_to_show, (ask_to_show) =>
          room.send({ type: "prefer", ask_to_show }),
        ),
      toggle("Sound on my turn", !isMuted(), (on) => setMuted(!on)),
    ),
    matchMedia("(hover: hover)").matches &&
      el(
        "small",
        { class: "muted" },
        `${KEYS}, ${ledger ? "N next hand, P pay, U undo" : "S show, M muck"}.`,
      ),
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
    ...(host ? [`Hosted by ${host.name}`] : []),
  ];
  openDialog(
    table.title || "This table",
    el("ul", { class: "notes" }, ...facts.map((fact) => el("li", {}, fact))),
    rulesLink(room),
  );
}
