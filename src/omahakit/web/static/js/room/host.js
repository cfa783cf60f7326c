/** @import {Room} from "../page-types.js" */
/** @import {SeatView} from "../types.js" */
import { managedButtons } from "../ledger/managed.js";
import { money, plain } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { closeDialog, openDialog, toast } from "../lib/dialog.js";
import { button, el, find, redraw } from "../lib/dom.js";
import { Settings } from "../lib/settings.js";
import { amountInput, commandDialog, confirmCommand } from "./forms.js";
import { openSeatLink } from "./links.js";

const BOT_LEVELS = /** @type {const} */ ([
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["strong", "Strong"],
]);

/** @param {Room} room */
export const seated = (room) => room.view.seats.filter((seat) => seat !== null);

/** @param {Room} room */
export async function openSettings(room) {
  try {
    const [catalog, form] = await Promise.all([api("catalog"), api(`tables/${room.id}/settings`)]);
    const settings = new Settings(catalog, form, room.view);
    const note = el("p", { class: "muted" }, "Changes apply from the next hand.");
    commandDialog(room, "Table settings", [note, settings.element], "Save settings", () => ({
      type: "change_settings",
      form: settings.form,
    }));
  } catch (error) {
    toast(apiError(error).message);
  }
}

/** @param {Room} room @param {SeatView} seat */
function openCorrection(room, { player, name }) {
  const { sheet, table, tournament } = room.view;
  const stack = amountInput(plain(sheet.find((row) => row.player === player)?.stack ?? 0, table));
  const others = seated(room).filter((other) => other.player !== player);
  const against = el(
    "select",
    {},
    !tournament && new Option("Counts as a buy-in", ""),
    ...others.map((other) => new Option(`Comes from ${other.name}`, String(other.player))),
  );
  commandDialog(
    room,
    `Correct ${name}’s stack`,
    [
      el("label", {}, "New stack", stack),
      el("label", {}, "The difference", against),
      el("p", { class: "muted" }, "Everyone sees this in the log."),
    ],
    "Correct stack",
    () => ({
      type: "correct_stack",
      player,
      stack: stack.value,
      against: against.value ? Number(against.value) : null,
    }),
  );
}

/** What the host may do about one player. @param {Room} room @param {SeatView} seat */
export function openPlayer(room, seat) {
  const { player, name } = seat;
  const { you, ledger, tournament } = room.view;
  const other = player !== you.player;
  openDialog(
    name,
    ...managedButtons(room, seat),
    button("Correct stack", () => openCorrection(room, seat)),
    !seat.bot && button("Move to another device", () => openSeatLink(room, player)),
    other &&
      !seat.bot &&
      !ledger?.unclaimed.includes(player) &&
      button("Make host", () =>
        confirmCommand(room, "Make host", `${name} will run the table instead of you.`, {
          type: "hand_over",
          player,
        }),
      ),
    other &&
      !ledger &&
      button(
        "Remove player",
        () =>
          confirmCommand(
            room,
            "Remove player",
            tournament?.started
              ? `${name} can no longer play, and their chips are blinded off.`
              : `${name} will leave with their stack.`,
            {
              type: "remove_player",
              player,
            },
          ),
        "danger",
      ),
  );
}

/** @param {Room} room */
export function openAddBot(room) {
  const buttons = BOT_LEVELS.map(([level, label]) =>
    button(label, () => {
      closeDialog();
      room.send({ type: "add_bot", level });
    }),
  );
  openDialog("Add a bot", el("p", { class: "muted" }, "How well should it play?"), ...buttons);
}

/** @param {Room} room */
export function openPlayers(room) {
  const buttons = seated(room).map((seat) =>
    button(`${seat.name} · ${money(seat.stack, room.view.table)}`, () => openPlayer(room, seat)),
  );
  openDialog("Players", el("div", { class: "pair" }, ...buttons));
}

/** @param {Room} room */
export function drawRequests(room) {
  const { requests, table, tournament } = room.view;
  redraw(find("#requests"), requests, () =>
    requests.map(({ player, name, buy_in }) =>
      el(
        "div",
        { class: "notice" },
        el(
          "span",
          {},
          el("bdi", {}, name),
          tournament ? " asks to enter" : ` asks to sit with ${money(buy_in, table)}`,
        ),
        button("Decline", () => room.send({ type: "answer_request", player, approve: false })),
        button(
          "Approve",
          () => room.send({ type: "answer_request", player, approve: true }),
          "primary",
        ),
      ),
    ),
  );
}
