/** @import {ClubForm} from "../club/game-form.js" */
/** @import {Catalog} from "../page-types.js" */
/** @import {TableForm} from "../types.js" */
import { NameList } from "../ledger/names.js";
import { find } from "../lib/dom.js";
import { offerManyTables } from "../lib/many-tables.js";
import { createOnSubmit, field, openForm } from "../lib/new-table.js";
import { recall, remember } from "../lib/saved.js";
import { Settings } from "../lib/settings.js";

/** How the last ledger on this device was set up. @param {string} key @returns {{players?: string[], sit?: boolean, buy_in?: string | null, form?: TableForm}} */
function lastNight(key) {
  try {
    return JSON.parse(recall(key)) ?? {};
  } catch {
    return {};
  }
}

/** @param {Catalog} catalog @param {ClubForm | null} club */
function start(catalog, club) {
  const key = club ? `ledger.${club.id}` : "ledger";
  const last = lastNight(key);
  if (club?.form) Object.assign(last, { form: club.form, buy_in: null });
  const settings = new Settings(catalog, { ...catalog.defaults, ...last.form, kind: "ledger" });
  const list = new NameList(club?.coming ?? last.players ?? [], () => field("buy_in").focus());
  settings.element.addEventListener("preview", (event) => {
    field("buy_in").placeholder = /** @type {CustomEvent} */ (event).detail.usual_buy_in;
  });
  find("#players").append(list.element);
  if (club)
    find("#players").after(
      club.memberPicker(
        () => list.names,
        (name) => list.add(name),
      ),
    );
  field("buy_in").value = last.buy_in ?? "";
  field("sit").checked = last.sit ?? true;
  const seatBanker = () => {
    field("name").required = field("sit").checked;
  };
  seatBanker();
  field("sit").addEventListener("change", seatBanker);
  field("name").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    list.focus();
  });
  const read = () => ({
    players: list.names,
    sit: field("sit").checked,
    buy_in: (!settings.form.tournament && field("buy_in").value.trim()) || null,
  });
  createOnSubmit(settings, read, { players: list, buy_in: field("buy_in") }, (night) =>
    remember(key, JSON.stringify(night)),
  );
  offerManyTables(settings, () => ({ bots: 0, players: list.names, sit: field("sit").checked }));
  if (!field("name").value) field("name").focus();
}

openForm(start);
