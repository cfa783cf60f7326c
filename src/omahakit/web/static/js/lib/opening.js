// Making a game in one tap, and going to it.

import { api, apiError } from "./api.js";
import { formDialog, toast } from "./dialog.js";
import { el } from "./dom.js";
import { t } from "./words.js";

/** What the server may turn out to need. @type {Record<string, [string, Record<string, string>]>} */
const NEEDS = {
  name: [t("site.your_name"), { autocomplete: "nickname", maxlength: "32" }],
  password: [t("site.server_password"), { type: "password", autocomplete: "current-password" }],
};

/** @param {string} route @param {Record<string, unknown>} body */
async function attempt(route, body) {
  try {
    location.assign((await api(route, body)).url);
    return null;
  } catch (error) {
    return apiError(error);
  }
}

/**
 * Post to a route that answers with a game's address, asking for a name or password if it must.
 * @param {string} title of the dialog that asks @param {string} route @param {Record<string, unknown>} body
 * @returns {Promise<boolean>} whether the page is on its way there
 */
export async function goToGame(title, route, body) {
  const refusal = await attempt(route, body);
  if (!refusal) return true;
  /** @type {Map<string, HTMLInputElement>} */
  const inputs = new Map();
  const fields = el("div", { class: "stack" });
  const askFor = (name = "") => {
    if (!NEEDS[name] || inputs.has(name)) return;
    const input = el("input", { ...NEEDS[name][1], autofocus: true, required: true });
    inputs.set(name, input);
    fields.append(el("label", {}, NEEDS[name][0], input));
  };
  askFor(refusal.body.field);
  if (!inputs.size) toast(refusal.message);
  else
    formDialog(title, [fields], t("site.start_playing"), async () => {
      const typed = Object.fromEntries([...inputs].map(([name, { value }]) => [name, value]));
      const again = await attempt(route, { ...body, ...typed });
      askFor(again?.body.field);
      return again?.message ?? null;
    });
  return false;
}

/** A second tap makes no second game. @param {HTMLElement} control @param {() => Promise<boolean>} go */
export function goesOnce(control, go) {
  control.addEventListener("click", async () => {
    control.toggleAttribute("disabled", true);
    if (!(await go())) return control.removeAttribute("disabled");
    // The Back button restores the page as it was left.
    addEventListener("pageshow", () => control.removeAttribute("disabled"), { once: true });
  });
  return control;
}

/** @param {string} label @param {string} route @param {Record<string, unknown>} body @param {string} [style] */
export const gameButton = (label, route, body, style) =>
  goesOnce(el("button", { type: "button", class: style }, label), () =>
    goToGame(label, route, body),
  );

/** @param {string} game the id of one that has ended @param {string} [style] */
export const sameAgain = (game, style) =>
  gameButton(t("site.same_again"), `games/${game}/again`, {}, style);
