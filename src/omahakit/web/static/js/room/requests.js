// Those who are asking the host for a seat.

/** @import {Room} from "../page-types.js" */
import { money } from "../lib/amounts.js";
import { button, el, find, redraw } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";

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
          ...rich(tournament ? "room.host.asks_to_enter" : "room.host.asks_to_sit", {
            name: el("bdi", {}, name),
            amount: money(buy_in, table),
          }),
        ),
        button(t("room.host.decline"), () =>
          room.send({ type: "answer_request", player, approve: false }),
        ),
        button(
          t("room.host.approve"),
          () => room.send({ type: "answer_request", player, approve: true }),
          "primary",
        ),
      ),
    ),
  );
}
