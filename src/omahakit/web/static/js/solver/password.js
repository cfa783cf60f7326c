// A server that has a password asks for it when a solve must start, which any question can cause.

import { api, apiError } from "../lib/api.js";
import { formDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** Kept for as long as the page is open. */
let password = "";
/** Questions that are refused together share one dialog. @type {Promise<boolean> | null} */
let asking = null;

/** @param {string} path @param {object} body @param {string} why
 * @returns {Promise<boolean>} whether the server took a password */
function askFor(path, body, why) {
  const input = el("input", {
    type: "password",
    autocomplete: "current-password",
    autofocus: true,
    required: true,
  });
  const fields = [el("p", {}, why), el("label", {}, t("site.server_password"), input)];
  let isTaken = false;
  const { form } = formDialog(t("solving.title"), fields, t("solving.solve"), async () => {
    const answer = await api(path, { ...body, password: input.value }).catch(apiError);
    if (answer instanceof Error && apiError(answer).status !== 400) return answer.message;
    [password, isTaken] = [input.value, true];
    return null;
  });
  return new Promise((resolve) => {
    form.closest("dialog")?.addEventListener("close", () => resolve(isTaken));
  });
}

/** Like `api`. It fails with the refusal if the dialog is closed. @param {string} path @param {object} body */
export async function withPassword(path, body) {
  try {
    return await api(path, { ...body, password });
  } catch (caught) {
    const refusal = apiError(caught);
    if (refusal.body.field !== "password") throw refusal;
    asking ??= askFor(path, body, refusal.message).finally(() => {
      asking = null;
    });
    if (!(await asking)) throw refusal;
    return api(path, { ...body, password });
  }
}
