// A step that cannot be taken back.

import { apiError } from "../lib/api.js";
import { formDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";

/** Ask first. @param {string} title @param {string} effect @param {string} verb
 * @param {() => Promise<unknown>} act @param {string} then where to go */
export function confirm(title, effect, verb, act, then, style = "danger") {
  const submit = async () => {
    try {
      await act();
    } catch (error) {
      return apiError(error).message;
    }
    location.assign(then);
    return null;
  };
  formDialog(title, [el("p", {}, effect)], verb, submit, style);
}
