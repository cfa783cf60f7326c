// Making a ledger's seats match the room.

/** @import {Room} from "../page-types.js" */
/** @import {SeatView} from "../types.js" */

import { group } from "../lib/dialog.js";
import { button, el, fill, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { commandDialog } from "../room/forms.js";
import { seated, seatOf } from "../room/people.js";
import { arrivalField } from "../room/seating.js";

/** @param {Room} room */
export function openAddPlayer(room) {
  const name = el("input", {
    maxlength: 32,
    autocomplete: "off",
    autocapitalize: "words",
    required: true,
    autofocus: true,
  });
  const buyIn = arrivalField(room, (view) => view.ledger?.buy_in);
  const left = el("div");
  const doubt = el("div", { class: "stack", hidden: true });
  let returning = false;

  /** @param {string} known */
  const bringBack = (known) => {
    name.value = known;
    returning = true;
    form.requestSubmit();
    returning = false;
  };
  const askWhich = () => {
    const tellApart = () => {
      fill(doubt, el("p", { class: "effect" }, t("ledger.add_initial")));
      fill(error);
      name.focus();
    };
    doubt.hidden = false;
    fill(
      doubt,
      el("p", { class: "effect" }, t("ledger.same_or_new")),
      el(
        "div",
        { class: "pair" },
        button(t("ledger.same_person"), () => bringBack(name.value)),
        button(t("ledger.someone_new"), tellApart),
      ),
    );
  };
  const draw = () => {
    const names = room.view.unseated.filter((each) => each.has_played).map((each) => each.name);
    left.hidden = !names.length;
    redraw(left, names, () => [
      group(
        t("ledger.bring_back"),
        names.map((known) => button(known, () => bringBack(known))),
      ),
    ]);
    buyIn.draw();
  };
  name.addEventListener("input", () => {
    doubt.hidden = true;
  });
  const { form, error } = commandDialog(
    room,
    t("ledger.add_player"),
    [el("label", {}, t("ledger.name"), name), doubt, buyIn.element],
    t("ledger.confirm_player"),
    () => ({ type: "add_player", name: name.value, buy_in: buyIn.amount(), returning }),
    { draw, refused: ({ field }) => field === "returning" && askWhich() },
  );
  form.append(left);
}

/** @param {Room} room */
export function openArrange(room) {
  /** @type {SeatView[]} */
  let order = [];
  /** The host's own choice of button. @type {number | null} */
  let chosen = null;
  const list = el("ol", { class: "arrange" });
  const dealer = () => {
    const { seats, ledger } = room.view;
    const coming = ledger?.asking?.type === "start_hand" ? ledger.asking.button : -1;
    return (seatOf(room.view, chosen) ?? seats[coming])?.player ?? null;
  };

  /** @param {SeatView} seat @param {number} place */
  const row = (seat, place) => {
    /** @param {string} arrow @param {string} label @param {number} by */
    const mover = (arrow, label, by) => {
      const move = button(arrow, () => {
        const to = (place + by + order.length) % order.length;
        order.splice(to, 0, ...order.splice(place, 1));
        draw();
        list.children[to].querySelectorAll("button")[by < 0 ? 0 : 1].focus();
      });
      move.ariaLabel = label;
      return move;
    };
    const radio = el("input", {
      type: "radio",
      name: "button",
      value: seat.player,
      oninput: () => {
        chosen = seat.player;
      },
    });
    const label = el(
      "label",
      { class: "check", "data-mark": t("ledger.button_mark") },
      radio,
      el("bdi", {}, seat.name),
    );
    const { name } = seat;
    return el(
      "li",
      {},
      label,
      mover("↑", t("ledger.move_up", { name }), -1),
      mover("↓", t("ledger.move_down", { name }), 1),
    );
  };
  // People may come and go meanwhile. The others keep the order that they were given.
  function draw() {
    const stayed = order.filter(({ player }) => seatOf(room.view, player));
    const came = seated(room.view).filter(
      (seat) => !stayed.some((each) => each.player === seat.player),
    );
    order = [...stayed, ...came];
    redraw(
      list,
      order.map((seat) => seat.player),
      () => order.map(row),
    );
    for (const radio of list.querySelectorAll("input"))
      radio.checked = Number(radio.value) === dealer();
  }
  commandDialog(
    room,
    t("ledger.seats_and_button"),
    [
      el("p", { class: "muted" }, t("ledger.arrange_note")),
      list,
      room.view.you.can.includes("add_player") &&
        button(t("ledger.add_player"), () => openAddPlayer(room)),
    ],
    t("ledger.save_seats"),
    () => ({ type: "arrange_seats", players: order.map((seat) => seat.player), button: dealer() }),
    { draw },
  );
}
