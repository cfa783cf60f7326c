// Naming the winners of a paid hand again. The table works out all that follows from it.

/** @import {Room} from "../page-types.js" */
/** @import {AmendmentView, View} from "../types.js" */
import { money, signed } from "../lib/amounts.js";
import { button, el, fill, redraw } from "../lib/dom.js";
import { commandDialog } from "../room/forms.js";
import { Row } from "../room/rows.js";
import { payout } from "./asking.js";
import { listed } from "./going-on.js";
import { winnerButtons } from "./winners.js";

/** @param {string} title @param {HTMLElement} table */
const titled = (title, table) => el("section", { class: "paid" }, el("h3", {}, title), table);

/** @param {View} view @param {AmendmentView} amendment */
function consequences(view, { wins, changes, obstacle, lost }) {
  if (!changes.length && !obstacle)
    return [el("p", { class: "effect" }, "That is how it was paid.")];
  const rows = changes.map(({ name, change }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("bdi", {}, name)),
      el("td", { class: change > 0 ? "up" : "down" }, signed(change, view.table)),
    ),
  );
  return [
    titled("New payout", payout(view, wins, "New payout")),
    titled(
      "Who gains and loses",
      el("table", { class: "sheet", "aria-label": "Changes" }, el("tbody", {}, ...rows)),
    ),
    obstacle && el("p", { class: "effect" }, `${obstacle}, so the later hands cannot stand.`),
    listed("This will be lost", lost),
    el(
      "p",
      { class: "muted" },
      obstacle ? "Buy-ins, arrivals and departures stand." : "All that came after it stands.",
    ),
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
    fill(paid, amendment && titled("As paid", payout(view, amendment.paid, "As paid")));
    step.show(tries, () => {
      const again = answers.length > 0 && button("Start again", () => attempt([]));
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
    parts.confirm.textContent = obstacle ? "Change, and drop the later hands" : "Change winners";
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
          new Option(`Hand ${length - back}${back ? "" : ", the last"}`, String(length - back)),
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
    "Change winners",
    [el("label", {}, "Which hand", hand), paid, step.element],
    "Change winners",
    () => ({ ...trial(), confirm: amendment?.obstacle ? "drop" : "keep" }),
    { draw, catchUp: () => attempt(answers) },
  );
  hand.addEventListener("input", () => attempt([]));
  attempt([]);
}
