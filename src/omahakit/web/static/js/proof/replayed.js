/** @import {OpenCard, Proof, View} from "../types.js" */
/** @import {Verdict} from "./held.js" */
import { api, apiError } from "../lib/api.js";
import { t } from "../lib/words.js";
import { heldOf, judge } from "./held.js";
import { fingerprint } from "./scheme.js";

/** @param {OpenCard[]} opened */
const spell = (opened = []) => String(opened.map(({ card }) => card));

/** @param {Proof} proof @param {View} view in a replay, where a seat's `player` is its place */
function hasCardsOf(proof, view) {
  const seats = view.seats.flatMap((seat) => (seat?.cards.some((c) => c !== "??") ? seat : []));
  return (
    seats.every((seat) => String(seat.cards) === spell(proof.players[seat.player]?.cards)) &&
    view.hand?.boards.join(" ") === proof.boards.map(spell).join(" ")
  );
}

/** Check a finished hand against its proof, and against what this browser held before the deal. @param {string} tableId @param {number} hand @param {View} last its last frame @returns {Promise<Verdict>} */
export async function checkReplayed(tableId, hand, last) {
  const table = fingerprint(tableId);
  const held = heldOf(table, hand);
  try {
    /** @type {Proof} */
    const proof = await api(`tables/${tableId}/hands/${hand}/proof`);
    const found = hasCardsOf(proof, last) ? [] : [t("deal_check.fault.other_cards")];
    return judge({ ...proof, table, hand }, held, found);
  } catch (caught) {
    if (apiError(caught).status !== 404) return { kind: "waiting", hand };
    const faults = [t("deal_check.fault.proof_gone")];
    return held ? { kind: "failed", hand, faults } : { kind: "no proof", hand };
  }
}
