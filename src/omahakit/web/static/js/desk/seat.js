// A player's own part of the page: their seat, a move, and finding their name.

/** @import {Order} from "../lobby/lobby.js" */
/** @import {Field} from "./field.js" */
import { gameClub } from "../club/at-game.js";
import { money } from "../lib/amounts.js";
import { buzz } from "../lib/buzz.js";
import { button, el, redraw } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { ordinal, rich, t } from "../lib/words.js";
import { commandDialog } from "../room/forms.js";
import { matches } from "./field.js";
import { byName, seatName } from "./moves.js";
import { winnings } from "./winnings.js";

/** @param {Field} field */
export function ownSeat({ lobby }) {
  const card = el("section", {
    class: "box own-seat",
    role: "status",
    "aria-label": t("desk.your_seat"),
  });
  const draw = () => {
    const { you, tournament, moves } = lobby.view;
    const move = moves.find(({ player }) => player === you.player);
    const mark = `${lobby.id} ${move?.at}`;
    const goes = move && seatName(move.origin) !== seatName(move.to) && !tournament.finished;
    const moved = Boolean(goes) && recall("move-made") !== mark;
    const arrive = () => {
      remember("move-made", mark);
      draw();
    };
    const { name, seat, place, prize, bounties, status } = you;
    card.hidden = status === "watching" || (you.host && !tournament.started);
    card.classList.toggle("moved", moved);
    const news = () => {
      if (place) return t("desk.you_finished", { place: ordinal(place) });
      if (status === "removed") return t("desk.you_are_removed");
      return seat ? seatName(seat) : t("desk.you_are_entered");
    };
    const notes = [
      !tournament.started && status === "in" && t("desk.seat_to_come"),
      prize > 0 && t("desk.you_win", { amount: money(prize, tournament) }),
      bounties > 0 && t("desk.your_bounties", { amount: money(bounties, tournament) }),
      status === "out" &&
        tournament.open_for &&
        you.can.some((c) => /^re(buy|_enter)$/.test(c)) &&
        t("desk.ask_to_rebuy"),
    ];
    const changed = redraw(card, [name, news(), notes, moved && mark], () => [
      el(
        "p",
        {},
        ...(moved
          ? rich("desk.please_move", { name: el("bdi", {}, name) })
          : [el("bdi", {}, name)]),
      ),
      el("strong", {}, news()),
      el("p", { class: "muted" }, notes.filter(Boolean).join(" ")),
      moved && button(t("desk.moved"), arrive),
    ]);
    if (!changed || !moved || you.host) return;
    card.scrollIntoView({ block: "nearest" });
    buzz([200, 100, 200]);
  };
  lobby.watch(card, draw);
  return card;
}

/** @param {Field} field */
export function ownButtons({ lobby }) {
  const { you, tournament } = lobby.view;
  const known = you.status !== "watching";
  return [
    you.host &&
      !known &&
      tournament.open_for !== "" &&
      button(t("desk.playing_too"), () => openEntry(lobby, you.name)),
    you.can.includes("unregister") &&
      button(t("desk.withdraw"), () => lobby.send({ type: "unregister" })),
    known &&
      !gameClub &&
      !tournament.finished &&
      you.can.includes("not_me") &&
      button(t("desk.not_me"), () => lobby.send({ type: "not_me" })),
    you.can.includes("take_host") &&
      button(t("desk.take_over"), () => lobby.send({ type: "take_host" })),
  ];
}

/** @param {Field["lobby"]} lobby @param {string} typed */
function openEntry(lobby, typed) {
  const { tournament, bounty } = lobby.view;
  const name = el("input", { value: typed, maxlength: 32, required: !gameClub, autofocus: true });
  const cost = t("desk.entry_is", { amount: money(tournament.entry + bounty, tournament) });
  /** @returns {Order} */
  const order = () => ({ type: "register", name: name.value });
  const fields = [
    !gameClub && el("label", {}, t("site.your_name"), name),
    el("p", { class: "muted" }, cost),
  ];
  commandDialog(lobby, t("desk.enter_tournament"), fields, t("desk.enter"), order);
}

/** Everyone by name, with their seats. A newcomer picks their own name here, or enters. @param {Field} field */
export function finder(field) {
  const { lobby } = field;
  const label = t("desk.find_name");
  const search = el("input", { type: "search", "aria-label": label, placeholder: label });
  const [title, list] = [el("h2"), el("ul")];
  const enter = button(t("desk.not_listed"), () => openEntry(lobby, search.value), "primary");
  const draw = () => {
    const { you, tournament } = lobby.view;
    const { standings, finished } = field.report;
    const isNew = you.can.includes("register");
    // A club knows its members by their names, and enters them under no other.
    const picks = isNew && !gameClub;
    title.textContent = finished
      ? t("tourney.result")
      : picks
        ? t("display.find_your_seat")
        : t("tourney.players");
    enter.hidden = !isNew || !tournament.open_for;
    enter.textContent =
      picks && standings.length ? t("desk.not_listed") : t("desk.enter_tournament");
    search.hidden = standings.length <= 10 && !search.value;
    const found = standings.filter(({ name }) => matches(name, search.value));
    const rows = [...found.filter((r) => !r.place).sort(byName), ...found.filter((r) => r.place)];
    redraw(list, [rows, isNew], () =>
      rows.map((row) => {
        const { name, seat, place, has_device } = row;
        const claim = button(t("desk.this_is_me"), () => lobby.send({ type: "register", name }));
        claim.ariaLabel = t("desk.this_is_me_name", { name });
        return el(
          "li",
          {},
          el(
            "p",
            {},
            el("bdi", {}, name),
            el("small", {}, place ? ordinal(place) : seat && seatName(seat)),
          ),
          winnings(row, tournament),
          picks && !has_device && claim,
        );
      }),
    );
  };
  search.addEventListener("input", draw);
  field.watch(list, draw);
  return el("section", { class: "box stack finder" }, title, search, enter, list);
}
