/** @import {Catalog} from "../types.js" */
import { api, apiError } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { fill, find } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { Settings } from "../lib/settings.js";

const page = find("#new-table");
const submit = find(".submit button");
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (find(`[name="${name}"]`, page));

/** @param {Settings} settings */
async function create(settings) {
  submit.toggleAttribute("disabled", true);
  const name = field("name").value;
  try {
    const { url } = await api("tables", {
      name,
      form: settings.form,
      bots: Number(field("bots").value),
      bot_level: field("bot_level").value,
      password: field("password").value,
    });
    remember("name", name);
    location.assign(url);
  } catch (caught) {
    const { message, body } = apiError(caught);
    submit.toggleAttribute("disabled", false);
    find(".submit .error").textContent = message;
    if (body.field === "password") find("#password").hidden = false;
    if (body.field && ["name", "bots", "password"].includes(body.field)) field(body.field).focus();
    else settings.point(body.field);
  }
}

/** @param {Catalog} catalog */
function start(catalog) {
  const settings = new Settings(catalog, catalog.defaults);
  const length = Math.max(...catalog.games.map((game) => game.max_seats));
  fill(
    field("bots"),
    ...Array.from({ length }, (_, count) => new Option(String(count || "None"), String(count))),
  );
  field("bots").addEventListener("input", () => {
    find("#bot-level").hidden = field("bots").value === "0";
  });
  fill(find("#settings"), settings.element);
  field("name").value = recall("name");
  find("#password").hidden = !catalog.password_required;
  page.hidden = false;
  page.addEventListener("submit", (event) => {
    event.preventDefault();
    create(settings);
  });
}

addEventListener("pageshow", () => submit.toggleAttribute("disabled", false));
api("catalog").then(start, (error) => toast(apiError(error).message));
