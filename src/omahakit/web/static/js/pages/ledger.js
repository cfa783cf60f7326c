/** @import {Catalog, TableForm} from "../types.js" */
import { NameList } from "../ledger/names.js";
import { api, apiError } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { fill, find } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { Settings } from "../lib/settings.js";

const page = find("#new-ledger");
const submit = find(".submit button");
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (find(`[name="${name}"]`, page));

/** How the last ledger on this device was set up. @returns {{players?: string[], sit?: boolean, buy_in?: string | null, form?: TableForm}} */
function lastNight() {
  try {
    return JSON.parse(recall("ledger")) ?? {};
  } catch {
    return {};
  }
}

/** @param {Settings} settings @param {NameList} list */
async function create(settings, list) {
  submit.toggleAttribute("disabled", true);
  const name = field("name").value;
  const night = {
    players: list.names,
    sit: field("sit").checked,
    buy_in: (!settings.form.tournament && field("buy_in").value.trim()) || null,
    form: settings.form,
  };
  try {
    const { url } = await api("tables", { ...night, name, password: field("password").value });
    if (name) remember("name", name);
    remember("ledger", JSON.stringify(night));
    location.assign(url);
  } catch (caught) {
    const { message, body } = apiError(caught);
    submit.toggleAttribute("disabled", false);
    find(".submit .error").textContent = message;
    if (body.field === "password") find("#password").hidden = false;
    if (body.field === "players") list.focus();
    else if (body.field && ["name", "buy_in", "password"].includes(body.field))
      field(body.field).focus();
    else settings.point(body.field);
  }
}

/** @param {Catalog} catalog */
function start(catalog) {
  const last = lastNight();
  const settings = new Settings(catalog, { ...catalog.defaults, ...last.form, kind: "ledger" });
  const list = new NameList(last.players ?? [], () => field("buy_in").focus());
  fill(find("#settings"), settings.element);
  settings.element.addEventListener("preview", (event) => {
    field("buy_in").placeholder = /** @type {CustomEvent} */ (event).detail.usual_buy_in;
  });
  find("#players").append(list.element);
  field("name").value = recall("name");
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
  find("#password").hidden = !catalog.password_required;
  page.hidden = false;
  if (!field("name").value) field("name").focus();
  page.addEventListener("submit", (event) => {
    event.preventDefault();
    create(settings, list);
  });
}

addEventListener("pageshow", () => submit.toggleAttribute("disabled", false));
api("catalog").then(start, (error) => toast(apiError(error).message));
