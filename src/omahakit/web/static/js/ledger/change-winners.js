// Naming the winners of a paid hand again. The table works out all that follows from it.

/** @import {Room} from "../page-types.js" */
/** @import {AmendmentView, View} from "../types.js" */

import { money, signed } from "../lib/amounts.js";
import { button, el, fill, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { commandDialog } from "../room/forms.js";
import { Row } from "../room/rows.js";
import { payout } from "./asking.js";
import { listed } from "./going-on.js";
import { winnerButtons } from "./winners.js";

/** @param {string} title @param {HTMLElement} table */
const titled = (title, table) => el("section", { class: "paid" }, el("h3", {}, title), table);

/** @param {View} view @param {AmendmentView} amendment */
function consequences(view, { wins, changes, obstacle, lost }) {
  if (!changes.length && !obstacle) return [el("p", { class: "effect" }, t("ledger.unchanged"))];
  const rows = changes.map(({ name, change }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("bdi", {}, name)),
      el("td", { class: change > 0 ? "up" : "down" }, signed(change, view.table)),
    ),
  );
  return [
    titled(t("ledger.new_payout"), payout(view, wins, t("ledger.new_payout"))),
    titled(
      t("ledger.gains_and_losses"),
      el("table", { class: "sheet", "aria-label": t("ledger.changes") }, el("tbody", {}, ...rows)),
    ),
    obstacle && el("p", { class: "effect" }, t("ledger.later_hands_fall", { obstacle })),
    listed(t("ledger.will_be_lost"), lost),
    el("p", { class: "muted" }, obstacle ? t("ledger.buy_ins_stand") : t("ledger.rest_stands")),
  ];
}

/** @param {Room} room */
export function openChangeWinners(room) {
  const hand = el("select");
  const paid = el("div");
  const step = new Row(el("fieldset", { class: "stack amending" }));
  /** @type {number[][]} */
  let answers = [];
  /** @type {AmendmentView | null} */
  let amendment = null;
  let tries = 0;
  // The code of the last try's refusal.
  let refused = "";
  const trial = () =>
    /** @type {const} */ ({ type: "change_winners", hand: Number(hand.value), answers });

  /** Ask what these answers come to. @param {number[][]} given @returns {Promise<string>} any refusal */
  async function attempt(given) {
    const own = ++tries;
    answers = given;
    refused = "";
    parts.confirm.hidden = true;
    step.settle();
    const reply = await room.ask(trial());
    if (own !== tries) return "";
    // After an undo, the hand of this number may have been played otherwise.
    if (reply.type === "refused" && reply.code === "illegal" && given.length) return attempt([]);
    amendment = reply.type === "ok" ? (reply.amendment ?? null) : null;
    refused = reply.type === "refused" ? reply.code : "";
    show();
    const refusal = reply.type === "refused" ? reply.message : "";
    fill(parts.error, refusal);
    return refusal;
  }

  function show() {
    const { view } = room;
    const { asking, changes, obstacle } = amendment ?? {};
    fill(
      paid,
      amendment && titled(t("ledger.as_paid"), payout(view, amendment.paid, t("ledger.as_paid"))),
    );
    step.show(tries, () => {
      const again = answers.length > 0 && button(t("ledger.start_again"), () => attempt([]));
      if (!amendment) return [];
      if (!asking) return [...consequences(view, amendment), again];
      const { names, others } = winnerButtons(view, asking, (players) =>
        attempt([...answers, players]),
      );
      return [
        el(
          "p",
          {},
          el("b", {}, asking.question),
          ` ${asking.label} · ${money(asking.amount, view.table)}`,
        ),
        names,
        el("div", { class: "pair" }, ...others, again),
      ];
    });
    parts.confirm.hidden = !(changes?.length || obstacle);
    parts.confirm.className = obstacle ? "danger" : "primary";
    parts.confirm.textContent = obstacle ? t("ledger.change_and_drop") : t("ledger.change_winners");
    // It appears where the finger has just been.
    step.element.append(parts.error, parts.confirm);
  }

  /** @returns {boolean} whether the hand that was chosen has been undone */
  const listHands = () => {
    const [length, chosen] = [room.view.ledger?.last_paid ?? 0, Number(hand.value)];
    redraw(hand, length, () =>
      Array.from(
        { length },
        (_, back) =>
          new Option(
            t(back ? "ledger.hand" : "ledger.last_hand", { number: length - back }),
            String(length - back),
          ),
      ),
    );
    if (chosen && chosen <= length) hand.value = String(chosen);
    return chosen > length;
  };
  const draw = () => {
    const isAllowed = room.view.you.can.includes("change_winners");
    if (listHands()) attempt([]);
    else if (refused === "offline" || (refused === "not_allowed" && isAllowed)) attempt(answers);
  };
  const parts = commandDialog(
    room,
    t("ledger.change_winners"),
    [el("label", {}, t("ledger.which_hand"), hand), paid, step.element],
    t("ledger.change_winners"),
    () => ({ ...trial(), confirm: amendment?.obstacle ? "drop" : "keep" }),
    { draw, catchUp: () => attempt(answers) },
  );
  hand.addEventListener("input", () => attempt([]));
  attempt([]);
}
