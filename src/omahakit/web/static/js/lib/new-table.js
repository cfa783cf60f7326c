// What the forms for an online table, a ledger and a tournament share.

/** @import {Catalog} from "../page-types.js" */
/** @import {Settings} from "./settings.js" */
import { api, apiError } from "./api.js";
import { fill, find } from "./dom.js";
import { recall, remember } from "./saved.js";

const RETRY_MS = 3000;

const form = find("main form");
const route = form.dataset.makes ?? "tables";
const submit = find(".submit button");
const refusal = find(".submit .error");

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (find(`[name="${name}"]`, form));

/** Show the form once the server has said what it offers. @param {(catalog: Catalog) => void} start */
export async function openForm(start) {
  /** @type {Catalog} */
  let catalog;
  try {
    catalog = await api("catalog");
  } catch (error) {
    fill(find("#problem"), apiError(error).message);
    setTimeout(() => openForm(start), RETRY_MS);
    return;
  }
  fill(find("#problem"));
  field("name").value = recall("name");
  find("#password").hidden = !catalog.password_required;
  form.hidden = false;
  start(catalog);
}

/**
 * Make the table when the form is sent and go to it, or point at the field that was refused.
 * @param {Settings} settings
 * @param {() => Record<string, unknown>} read the page's own part of the request
 * @param {Record<string, {focus(): void}>} fields the page's own, by their names in a refusal
 * @param {(asked: Record<string, unknown>) => void} [created]
 */
export function createOnSubmit(settings, read, fields, created) {
  /** @type {typeof fields} */
  const own = { name: field("name"), password: field("password"), ...fields };
  fill(find("#settings"), settings.element);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    fill(refusal);
    submit.toggleAttribute("disabled", true);
    const name = field("name").value;
    const asked = { ...read(), form: settings.form };
    try {
      const { url } = await api(route, { ...asked, name, password: field("password").value });
      if (name) remember("name", name);
      created?.(asked);
      location.assign(url);
    } catch (caught) {
      const { message, body } = apiError(caught);
      submit.toggleAttribute("disabled", false);
      refusal.textContent = message;
      if (body.field === "password") find("#password").hidden = false;
      if (body.field && own[body.field]) own[body.field].focus();
      else settings.point(body.field);
    }
  });
}

form.addEventListener("input", () => fill(refusal), { capture: true });
// The Back button restores the page as it was left.
addEventListener("pageshow", () => submit.toggleAttribute("disabled", false));
