/** @import {Catalog} from "../page-types.js" */
/** @import {TableForm} from "../types.js" */
import { NameList } from "../ledger/names.js";
import { find } from "../lib/dom.js";
import { offerManyTables } from "../lib/many-tables.js";
import { createOnSubmit, field, openForm } from "../lib/new-table.js";
import { recall, remember } from "../lib/saved.js";
import { Settings } from "../lib/settings.js";

/** How the last ledger on this device was set up. @returns {{players?: string[], sit?: boolean, buy_in?: string | null, form?: TableForm}} */
function lastNight() {
  try {
    return JSON.parse(recall("ledger")) ?? {};
  } catch {
    return {};
  }
}

/** @param {Catalog} catalog */
function start(catalog) {
  const last = lastNight();
  const settings = new Settings(catalog, { ...catalog.defaults, ...last.form, kind: "ledger" });
  const list = new NameList(last.players ?? [], () => field("buy_in").focus());
  settings.element.addEventListener("preview", (event) => {
    field("buy_in").placeholder = /** @type {CustomEvent} */ (event).detail.usual_buy_in;
  });
  find("#players").append(list.element);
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
    remember("ledger", JSON.stringify(night)),
  );
  offerManyTables(settings, () => ({ bots: 0, players: list.names, sit: field("sit").checked }));
  if (!field("name").value) field("name").focus();
}

openForm(start);
