/** @import {View, WinnersPrompt} from "../types.js" */

import { button, el } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { nameOf } from "../room/people.js";
import { gap } from "../room/rows.js";

/**
 * One tap names a lone winner. After "Tie", taps gather names instead.
 * @param {View} view @param {WinnersPrompt} prompt @param {(players: number[]) => void} answer
 */
export function winnerButtons(view, prompt, answer) {
  /** @type {Set<number> | null} */
  let tied = null;
  const names = prompt.players.map((player) =>
    el(
      "button",
      { type: "button", class: "go", "data-player": player, onclick: () => choose(player) },
      el("bdi", {}, nameOf(view, player)),
    ),
  );
  const tie = button(t("ledger.tie"), () => {
    tied = tied ? null : new Set();
    mark();
  });
  const split = button("", () => answer([...(tied ?? [])]), "primary");
  const nobody = prompt.nobody === null ? gap() : button(prompt.nobody, () => answer([]));

  /** @param {number} player */
  const choose = (player) => {
    if (!tied) answer([player]);
    else if (!tied.delete(player)) tied.add(player);
    mark();
  };
  const mark = () => {
    names.forEach((name, index) => {
      name.ariaPressed = tied && String(tied.has(prompt.players[index]));
    });
    tie.textContent = tied ? t("ledger.no_tie") : t("ledger.tie");
    tie.hidden = names.length < 2;
    split.hidden = !tied;
    split.disabled = (tied?.size ?? 0) < 2;
    split.textContent = split.disabled
      ? t("ledger.tap_tied")
      : t("ledger.split", { count: tied?.size ?? 0 });
    nobody.hidden = Boolean(tied);
  };
  mark();
  return {
    names: el("div", { class: "names", role: "group", "aria-label": prompt.question }, ...names),
    others: [tie, nobody, split],
  };
}
