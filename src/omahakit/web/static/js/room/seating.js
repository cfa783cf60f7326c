// Taking a seat, buying chips and coming back.

/** @import {Room} from "../page-types.js" */
/** @import {BuyIn, View} from "../types.js" */
import { gameClub } from "../club/at-game.js";
import { money, plain } from "../lib/amounts.js";
import { button, el, redraw } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { t } from "../lib/words.js";
import { amountInput, commandDialog } from "./forms.js";
import { managedOf, seatOf } from "./people.js";

/**
 * An amount to bring, under a label that follows its limits.
 * @param {Room} room @param {string} name @param {(view: View) => BuyIn | null | undefined} limits
 */
function buyInField(room, name, limits) {
  const usual = limits(room.view)?.usual;
  const input = amountInput(usual ? plain(usual, room.view.table) : "");
  const words = el("span");
  const draw = () => {
    const [buyIn, { table }] = [limits(room.view), room.view];
    if (!buyIn) return words.replaceChildren(name);
    const least = money(buyIn.least, table);
    words.textContent =
      buyIn.most === null
        ? t("room.seat.at_least", { label: name, least })
        : t("room.seat.between", { label: name, least, most: money(buyIn.most, table) });
  };
  return { input, draw, label: el("label", {}, words, input) };
}

/**
 * What a newcomer brings: a buy-in to type, or a tournament's entry.
 * @param {Room} room @param {(view: View) => BuyIn | null | undefined} limits
 */
export function arrivalField(room, limits) {
  if (!room.view.tournament) {
    const { input, draw, label } = buyInField(room, t("room.seat.buy_in"), limits);
    return { element: label, draw, amount: () => input.value };
  }
  const element = el("p");
  const draw = () => {
    const { tournament, table } = room.view;
    if (tournament)
      element.textContent = t("room.seat.entry", {
        entry: money(tournament.entry, tournament),
        chips: money(tournament.stack, table),
      });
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
    el("p", { class: "effect" }, t("room.seat.keep_name", { name: you.name }));
  const draw = () => {
    const { table } = room.view;
    about.textContent = [table.game_title, table.stakes, ...table.notes].join(" · ");
    buyIn.draw();
  };
  commandDialog(
    room,
    t("room.take_seat"),
    [
      about,
      !gameClub && el("label", {}, t("room.seat.name"), name),
      !gameClub && lent,
      buyIn.element,
    ],
    t("room.seat.sit_down"),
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
  const field = buyInField(room, t("room.seat.chips_to_add"), (view) => buyer(view)?.buy_in);
  const has = el("p");
  const coming = el("p", { class: "effect", "aria-live": "polite" });
  const note = el("p", { class: "muted" }, t("room.seat.chips_wait"));
  const draw = () => {
    const { view } = room;
    const stack = money(seatOf(view, (other ?? view.you).player)?.stack ?? 0, view.table);
    const ordered = buyer(view)?.chips_coming;
    has.textContent = other
      ? t("room.seat.has", { name: other.name, stack })
      : t("room.seat.you_have", { stack });
    redraw(coming, ordered, () => [
      ordered ? t("room.seat.on_its_way", { amount: money(ordered, view.table) }) : "",
    ]);
    field.draw();
  };
  commandDialog(
    room,
    other ? t("room.seat.add_for", { name: other.name }) : t("room.add_chips"),
    [has, coming, field.label, note],
    t("room.add_chips"),
    () => ({ type: "add_chips", amount: field.input.value, player: other?.player }),
    { draw },
  );
}

/** What keeps this viewer out of the hand, where no notice says so. @param {Room} room */
export function seatHint({ view, ofTournament }) {
  const { you, seats, table } = view;
  const standing = ofTournament?.tournamentHint(view);
  if (standing) return standing;
  if (table.ended) return view.tournament ? "" : t("room.seat.ended");
  if (you.notices.length) return "";
  const seat = seats[you.seat ?? -1];
  if (!seat) return t("room.seat.watching");
  return seat.status === "no_chips" ? t("room.seat.no_chips") : "";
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
    ...(room.ofTournament?.urgentButtons(room) ?? []),
    can("sit") &&
      !ledger &&
      !you.requested &&
      button(t("room.take_seat"), () => openSit(room, null), "primary"),
    you.requested && button(t("room.seat.withdraw"), () => room.send({ type: "leave" })),
    can("show") && button(t("room.seat.show"), () => room.send({ type: "show" })),
    can("rabbit_hunt") && button(t("room.seat.rabbit"), () => room.send({ type: "rabbit_hunt" })),
    can("add_chips") && broke && button(t("room.seat.rebuy"), () => openAddChips(room), "primary"),
    back &&
      status !== "waiting" &&
      button(
        you.owes ? t("room.seat.wait") : t("room.seat.back"),
        () => room.send({ type: "sit_in" }),
        "go",
      ),
    back &&
      you.owes > 0 &&
      button(
        t("room.seat.post", { amount: money(you.owes, table) }),
        () => room.send({ type: "sit_in", post: true }),
        "primary",
      ),
    can("pause") &&
      table.paused &&
      button(t("room.resume"), () => room.send({ type: "pause", paused: false }), "go"),
  ].filter((each) => each !== false);
}
