// A player's own part of the page: their seat, a move, and finding their name.

/** @import {Order} from "../lobby/lobby.js" */
/** @import {Field} from "./field.js" */
import { gameClub } from "../club/at-game.js";
import { money } from "../lib/amounts.js";
import { button, el, redraw } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { ordinal } from "../lib/words.js";
import { commandDialog } from "../room/forms.js";
import { matches } from "./field.js";
import { byName, seatName } from "./moves.js";

/** @param {Field} field */
export function ownSeat({ lobby }) {
  const card = el("section", { class: "box own-seat", role: "status", "aria-label": "Your seat" });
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
      if (place) return `You finished ${ordinal(place)}`;
      if (status === "removed") return "The host has removed you";
      return seat ? seatName(seat) : "You are entered";
    };
    const notes = [
      !tournament.started && status === "in" && "Your seat shows here once it is drawn.",
      prize > 0 && `You win ${money(prize, tournament)}.`,
      bounties > 0 && `Your bounties come to ${money(bounties, tournament)}.`,
      status === "out" &&
        tournament.open_for &&
        you.can.some((c) => /^re(buy|_enter)$/.test(c)) &&
        "Ask the host if you want to buy in again.",
    ];
    const changed = redraw(card, [name, news(), notes, moved && mark], () => [
      el("p", {}, el("bdi", {}, name), moved && ", please move to"),
      el("strong", {}, news()),
      el("p", { class: "muted" }, notes.filter(Boolean).join(" ")),
      moved && button("I have moved", arrive),
    ]);
    if (!changed || !moved || you.host) return;
    card.scrollIntoView({ block: "nearest" });
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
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
      button("I am playing too", () => openEntry(lobby, you.name)),
    you.can.includes("unregister") && button("Withdraw", () => lobby.send({ type: "unregister" })),
    known &&
      !tournament.finished &&
      you.can.includes("not_me") &&
      button("That is not me", () => lobby.send({ type: "not_me" })),
    you.can.includes("take_host") &&
      button("Take over the desk", () => lobby.send({ type: "take_host" })),
  ];
}

/** @param {Field["lobby"]} lobby @param {string} typed */
function openEntry(lobby, typed) {
  const { tournament, bounty } = lobby.view;
  const name = el("input", { value: typed, maxlength: 32, required: !gameClub, autofocus: true });
  const cost = `The entry is ${money(tournament.entry + bounty, tournament)}.`;
  /** @returns {Order} */
  const order = () => ({ type: "register", name: name.value });
  const fields = [
    !gameClub && el("label", {}, "Your name", name),
    el("p", { class: "muted" }, cost),
  ];
  commandDialog(lobby, "Enter the tournament", fields, "Enter", order);
}

/** Everyone by name, with their seats. A newcomer picks their own name here, or enters. @param {Field} field */
export function finder(field) {
  const { lobby } = field;
  const label = "Find a name";
  const search = el("input", { type: "search", "aria-label": label, placeholder: label });
  const [title, list] = [el("h2"), el("ul")];
  const enter = button("I am not on the list", () => openEntry(lobby, search.value), "primary");
  const draw = () => {
    const { you, tournament } = lobby.view;
    const { standings, finished } = field.report;
    const isNew = you.can.includes("register");
    title.textContent = finished ? "Result" : isNew ? "Find your seat" : "Players";
    enter.hidden = !isNew || !tournament.open_for;
    enter.textContent = standings.length ? "I am not on the list" : "Enter the tournament";
    search.hidden = standings.length <= 10 && !search.value;
    const found = standings.filter(({ name }) => matches(name, search.value));
    const rows = [...found.filter((r) => !r.place).sort(byName), ...found.filter((r) => r.place)];
    redraw(list, [rows, isNew], () =>
      rows.map(({ name, seat, place, prize, bounties, has_device }) => {
        const claim = button("This is me", () => lobby.send({ type: "register", name }));
        claim.ariaLabel = `This is me: ${name}`;
        return el(
          "li",
          {},
          el(
            "p",
            {},
            el("bdi", {}, name),
            el("small", {}, place ? ordinal(place) : seat && seatName(seat)),
          ),
          prize + bounties > 0 && el("b", {}, money(prize + bounties, tournament)),
          isNew && !has_device && claim,
        );
      }),
    );
  };
  search.addEventListener("input", draw);
  field.watch(list, draw);
  return el("section", { class: "box stack finder" }, title, search, enter, list);
}
