// What the forms for an online table, a ledger and a tournament share.

/** @import {Catalog} from "../page-types.js" */
/** @import {Settings} from "./settings.js" */
import { ClubForm } from "../club/game-form.js";
import { api, apiError } from "./api.js";
import { fill, find } from "./dom.js";
import { recall, remember } from "./saved.js";

const RETRY_MS = 3000;

const form = find("main form");
const route = form.dataset.makes ?? "tables";
const submit = find(".submit button");
const refusal = find(".submit .error");
/** @type {ClubForm | null} */
let club = null;

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (find(`[name="${name}"]`, form));

/** Show the form once the server has said what it offers. @param {(catalog: Catalog, club: ClubForm | null) => void} start */
export async function openForm(start) {
  /** @type {Catalog} */
  let catalog;
  try {
    [catalog, club] = await Promise.all([api("catalog"), ClubForm.load()]);
  } catch (error) {
    const { message, status } = apiError(error);
    fill(find("#problem"), message);
    if (status !== 403 && status !== 404) setTimeout(() => openForm(start), RETRY_MS);
    return;
  }
  fill(find("#problem"));
  field("name").value = club?.name ?? recall("name");
  field("name").readOnly = Boolean(club);
  if (club) form.before(club.banner());
  find("#password").hidden = !catalog.password_required;
  form.hidden = false;
  start(catalog, club);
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
  const save = club?.saveButton(() => settings.form, route === "tournaments");
  if (save) find(".submit").before(save);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    fill(refusal);
    submit.toggleAttribute("disabled", true);
    const name = field("name").value;
    const asked = { ...read(), form: settings.form };
    try {
      const { url } = await api(route, {
        ...asked,
        name,
        club: club?.id,
        password: field("password").value,
      });
      if (name && !club) remember("name", name);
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
