// Taking a seat, buying chips and coming back.

/** @import {Room} from "../page-types.js" */
/** @import {BuyIn, TableInfo, View} from "../types.js" */
import { money, plain } from "../lib/amounts.js";
import { button, el } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { tournamentHint, urgentButtons } from "../tournament/actions.js";
import { amountInput, commandDialog } from "./forms.js";

/** @param {BuyIn | null} buyIn @param {TableInfo} table @param {string} label */
export function buyInField(buyIn, table, label) {
  const { least = 0, most = null, usual = 0 } = buyIn ?? {};
  const input = amountInput(usual ? plain(usual, table) : "");
  const range =
    most === null
      ? `at least ${money(least, table)}`
      : `${money(least, table)} to ${money(most, table)}`;
  return { input, label: el("label", {}, `${label} (${range})`, input) };
}

/** @param {Room} room @param {number | null} seat null for any */
export function openSit(room, seat) {
  const { you, table, tournament } = room.view;
  const name = el("input", {
    value: you.name || recall("name"),
    maxlength: 32,
    autocomplete: "nickname",
    required: true,
    autofocus: true,
  });
  const buyIn = buyInField(you.buy_in, table, "Buy-in");
  const about = el(
    "small",
    { class: "muted" },
    [table.game_title, table.stakes, ...table.notes].join(" · "),
  );
  commandDialog(
    room,
    "Take a seat",
    [
      about,
      el("label", {}, "Your name", name),
      tournament
        ? el(
            "p",
            {},
            `The entry is ${money(tournament.entry, tournament)}, for ${money(tournament.stack, table)} chips.`,
          )
        : buyIn.label,
    ],
    "Sit down",
    () => {
      remember("name", name.value);
      return { type: "sit", name: name.value, buy_in: tournament ? null : buyIn.input.value, seat };
    },
  );
}

/** @param {Room} room @param {{player: number, name: string, buy_in: BuyIn | null}} [other] whom the host buys for */
export function openAddChips(room, other) {
  const { you, table } = room.view;
  const { input, label } = buyInField((other ?? you).buy_in, table, "Chips to add");
  const note = el("p", { class: "muted" }, "Chips bought during a hand arrive when it ends.");
  commandDialog(
    room,
    other ? `Add chips for ${other.name}` : "Add chips",
    [label, note],
    "Add chips",
    () => ({
      type: "add_chips",
      amount: input.value,
      player: other?.player,
    }),
  );
}

/** What keeps this viewer out of the hand, if anything. @param {View} view */
export function seatHint(view) {
  const { you, seats, table } = view;
  const standing = tournamentHint(view);
  if (standing) return standing;
  if (table.ended) return "The game has ended.";
  if (you.requested) return "Waiting for the host to approve your seat.";
  const seat = seats[you.seat ?? -1];
  if (!seat) return "You are watching.";
  if (you.chips_coming)
    return `${money(you.chips_coming, table)} in chips will arrive after this hand.`;
  if (seat.leaving) return "You will leave after this hand.";
  /** @type {Record<string, string>} */
  const hints = {
    sitting_out: "You are sitting out.",
    waiting: "You will be dealt in at the big blind.",
    no_chips: "You are out of chips.",
  };
  return hints[seat.status] ?? "";
}

/** The few things worth a button under the thumb while there is no bet to answer. @param {Room} room */
export function seatButtons(room) {
  const { you, seats, table, ledger } = room.view;
  const status = seats[you.seat ?? -1]?.status;
  /** @param {string} type */
  const can = (type) => you.can.includes(type);
  const broke = status === "no_chips" && !you.chips_coming;
  const back = can("sit_in") && !broke;
  return [
    ...urgentButtons(room),
    can("sit") &&
      !ledger &&
      !you.requested &&
      button("Take a seat", () => openSit(room, null), "primary"),
    you.requested && button("Withdraw request", () => room.send({ type: "leave" })),
    can("show") && button("Show cards", () => room.send({ type: "show" })),
    can("add_chips") && broke && button("Rebuy", () => openAddChips(room), "primary"),
    back &&
      status !== "waiting" &&
      button(
        you.owes ? "Wait for big blind" : "I’m back",
        () => room.send({ type: "sit_in" }),
        "go",
      ),
    back &&
      you.owes > 0 &&
      button(
        `Post ${money(you.owes, table)} and play`,
        () => room.send({ type: "sit_in", post: true }),
        "primary",
      ),
    can("pause") &&
      table.paused &&
      button("Resume", () => room.send({ type: "pause", paused: false }), "go"),
  ].filter((each) => each !== false);
}
