/** @import {Unit} from "../lib/amounts.js" */
/** @import {EntrantReport} from "../types.js" */
import { money } from "../lib/amounts.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** The TV and a deal show prizes alone, so this says what it adds. @param {EntrantReport} entrant @param {Unit} unit */
export const winnings = ({ prize, bounties }, unit) =>
  prize + bounties > 0 &&
  el(
    "span",
    { class: "winnings" },
    el("b", {}, money(prize + bounties, unit)),
    bounties > 0 &&
      el(
        "small",
        {},
        t(prize ? "desk.with_bounties" : "desk.in_bounties", { amount: money(bounties, unit) }),
      ),
  );
