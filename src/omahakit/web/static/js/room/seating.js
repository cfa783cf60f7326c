// Taking a seat, buying chips and coming back.

/** @import {Room} from "../page-types.js" */
/** @import {BuyIn, View} from "../types.js" */
import { gameClub } from "../club/at-game.js";
import { money, plain } from "../lib/amounts.js";
import { button, el, redraw } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { tournamentHint, urgentButtons } from "../tournament/actions.js";
import { amountInput, commandDialog } from "./forms.js";
import { managedOf, seatOf } from "./people.js";

/**
 * An amount to bring, under a label that follows its limits.
 * @param {Room} room @param {string} name @param {(view: View) => BuyIn | null | undefined} limits
 */
export function buyInField(room, name, limits) {
  const usual = limits(room.view)?.usual;
  const input = amountInput(usual ? plain(usual, room.view.table) : "");
  const words = el("span");
  const draw = () => {
    const [buyIn, { table }] = [limits(room.view), room.view];
    if (!buyIn) return words.replaceChildren(name);
    const least = money(buyIn.least, table);
    const range =
      buyIn.most === null ? `at least ${least}` : `${least} to ${money(buyIn.most, table)}`;
    words.replaceChildren(`${name} (${range})`);
  };
  return { input, draw, label: el("label", {}, words, input) };
}

/**
 * What a newcomer brings: a buy-in to type, or a tournament's entry.
 * @param {Room} room @param {(view: View) => BuyIn | null | undefined} limits
 */
export function arrivalField(room, limits) {
  if (!room.view.tournament) {
    const { input, draw, label } = buyInField(room, "Buy-in", limits);
    return { element: label, draw, amount: () => input.value };
  }
  const element = el("p");
  const draw = () => {
    const { tournament, table } = room.view;
    if (tournament)
      element.textContent = `The entry is ${money(tournament.entry, tournament)}, for ${money(tournament.stack, table)} chips.`;
  };
  return { element, draw, amount: () => null };
}

/** @param {Room} room @param {number | null} seat null for any */
export function openSit(room, seat) {
  const { you, sheet } = room.view;
  const name = el("input", {
    value: you.name || recall("name"),
    maxlength: 32,
    autocomplete: "nickname",
    required: !gameClub,
    autofocus: true,
  });
  const buyIn = arrivalField(room, (view) => view.you.buy_in);
  const about = el("small", { class: "muted" });
  const lent =
    sheet.some((row) => row.player === you.player) &&
    el(
      "p",
      { class: "effect" },
      `Keep the name ${you.name} to carry on with those results. Any other name is a new person on the sheet.`,
    );
  const draw = () => {
    const { table } = room.view;
    about.textContent = [table.game_title, table.stakes, ...table.notes].join(" · ");
    buyIn.draw();
  };
  commandDialog(
    room,
    "Take a seat",
    [about, !gameClub && el("label", {}, "Your name", name), !gameClub && lent, buyIn.element],
    "Sit down",
    () => {
      remember("name", name.value);
      return { type: "sit", name: name.value, buy_in: buyIn.amount(), seat };
    },
    { draw },
  );
}

/** @param {Room} room @param {{player: number, name: string}} [other] whom the host buys for */
export function openAddChips(room, other) {
  /** @param {View} view */
  const buyer = (view) => (other ? managedOf(view, other.player) : view.you);
  const field = buyInField(room, "Chips to add", (view) => buyer(view)?.buy_in);
  const has = el("p");
  const coming = el("p", { class: "effect", "aria-live": "polite" });
  const note = el("p", { class: "muted" }, "Chips bought during a hand arrive when it ends.");
  const draw = () => {
    const { view } = room;
    const stack = money(seatOf(view, (other ?? view.you).player)?.stack ?? 0, view.table);
    const ordered = buyer(view)?.chips_coming;
    has.textContent = `${other ? `${other.name} has` : "You have"} ${stack}.`;
    redraw(coming, ordered, () => [
      ordered ? `${money(ordered, view.table)} is already on its way. This comes on top.` : "",
    ]);
    field.draw();
  };
  commandDialog(
    room,
    other ? `Add chips for ${other.name}` : "Add chips",
    [has, coming, field.label, note],
    "Add chips",
    () => ({ type: "add_chips", amount: field.input.value, player: other?.player }),
    { draw },
  );
}

/** What keeps this viewer out of the hand, where no notice says so. @param {View} view */
export function seatHint(view) {
  const { you, seats, table } = view;
  const standing = tournamentHint(view);
  if (standing) return standing;
  if (table.ended) return view.tournament ? "" : "The game has ended.";
  if (you.notices.length) return "";
  const seat = seats[you.seat ?? -1];
  if (!seat) return "You are watching.";
  return seat.status === "no_chips" ? "You are out of chips." : "";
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
