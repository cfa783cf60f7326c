// Making a ledger's seats match the room.

/** @import {Room} from "../page-types.js" */
import { button, el, fill } from "../lib/dom.js";
import { commandDialog } from "../room/forms.js";
import { seated } from "../room/host.js";
import { buyInField } from "../room/seating.js";

/** @param {Room} room */
export function openAddPlayer(room) {
  const { ledger, table, tournament } = room.view;
  const name = el("input", {
    maxlength: 32,
    autocomplete: "off",
    autocapitalize: "words",
    required: true,
    autofocus: true,
  });
  const buyIn = buyInField(ledger?.buy_in ?? null, table, "Buy-in");
  commandDialog(
    room,
    "Add a player",
    [el("label", {}, "Name", name), !tournament && buyIn.label],
    "Add player",
    () => ({
      type: "add_player",
      name: name.value,
      buy_in: tournament ? null : buyIn.input.value,
    }),
  );
}

/** @param {Room} room */
export function openArrange(room) {
  const { seats, ledger, you } = room.view;
  const order = seated(room);
  const coming = ledger?.asking?.type === "start_hand" ? ledger.asking.button : -1;
  let dealer = seats[coming]?.player ?? null;
  const list = el("ol", { class: "arrange" });

  const rows = new Map(
    order.map((seat) => {
      /** @param {string} arrow @param {string} way @param {number} by */
      const mover = (arrow, way, by) => {
        const move = button(arrow, () => {
          const from = order.indexOf(seat);
          order.splice(from, 1);
          order.splice((from + by + rows.size) % rows.size, 0, seat);
          draw();
          move.focus();
        });
        move.ariaLabel = `Move ${seat.name} ${way}`;
        return move;
      };
      const radio = el("input", {
        type: "radio",
        name: "button",
        checked: seat.player === dealer,
        onchange: () => {
          dealer = seat.player;
        },
      });
      const label = el("label", { class: "check" }, radio, el("bdi", {}, seat.name));
      return [seat, el("li", {}, label, mover("↑", "up", -1), mover("↓", "down", 1))];
    }),
  );
  function draw() {
    fill(list, ...order.map((seat) => rows.get(seat)));
  }
  draw();
  commandDialog(
    room,
    "Seats and button",
    [
      el(
        "p",
        { class: "muted" },
        "Put the players in clockwise order, and mark who has the button next.",
      ),
      list,
      you.can.includes("add_player") && button("Add a player", () => openAddPlayer(room)),
    ],
    "Save seats",
    () => ({ type: "arrange_seats", players: order.map((seat) => seat.player), button: dealer }),
  );
}
