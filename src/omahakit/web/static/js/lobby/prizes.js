/** @import {Lobby} from "./lobby.js" */
/** @import {TableForm} from "../types.js" */

import { money } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { button, el, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { commandDialog } from "../room/forms.js";
import { prizeList } from "../tournament/figures.js";
import { watchReport } from "./lobby.js";

/** Every prize, with the host's button to change them. @param {Lobby} lobby */
export function prizes(lobby) {
  const list = el("div", { class: "prize-scroll", tabindex: 0 });
  const rest = el("div", { class: "stack" });
  const element = el("div", { class: "stack" }, list, rest);
  /** @param {number[]} prizes */
  const show = (prizes) => {
    const tournament = { ...lobby.view.tournament, prizes };
    redraw(list, [prizes, tournament.currency], () => [prizeList(tournament)]);
  };
  // A view has only the first prizes.
  const isWhole = () => lobby.view.tournament.prizes.length === lobby.view.places_paid;
  watchReport(lobby, element, (report) => isWhole() || show(report.prizes));
  lobby.watch(element, () => {
    const { tournament, bounty, you } = lobby.view;
    if (isWhole()) show(tournament.prizes);
    const editable = you.can.includes("change_settings") && !tournament.started;
    const notes = [
      bounty > 0 && t("lobby.bounty_note", { amount: money(bounty, tournament) }),
      tournament.open_for && t("lobby.prizes_grow"),
    ].filter(Boolean);
    redraw(rest, [notes, editable], () => [
      el("p", { class: "muted" }, notes.join(" ")),
      editable && button(t("lobby.edit_prizes"), () => editPrizes(lobby)),
    ]);
  });
  return element;
}

/** @param {Lobby} lobby */
async function editPrizes(lobby) {
  const { seq } = lobby.view;
  /** @type {() => Promise<TableForm>} */
  const saved = () => api(`tournaments/${lobby.id}/settings`);
  let form = await saved().catch((error) => toast(apiError(error).message));
  if (!form?.tournament) return;
  const placeholder = t("settings.prizes_hint");
  const input = el("input", { value: form.tournament.prizes, placeholder, autocomplete: "off" });
  const note = t("lobby.prizes_note");
  const command = () => {
    const { tournament, ...rest } = /** @type {TableForm} */ (form);
    const changed = { ...rest, tournament: tournament && { ...tournament, prizes: input.value } };
    return /** @type {const} */ ({ type: "change_settings", form: changed });
  };
  const catchUp = async () => {
    form = await saved().catch(() => input.closest("dialog")?.close());
  };
  const fields = [el("label", {}, t("settings.prizes"), input), el("p", { class: "muted" }, note)];
  commandDialog(
    lobby,
    t("lobby.edit_prizes"),
    fields,
    t("lobby.save_prizes"),
    command,
    { catchUp },
    seq,
  );
}
