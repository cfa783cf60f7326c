import { api, apiError } from "../lib/api.js";
import { formDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";

/** @param {string} path of the upload in the API @param {string} title @param {() => unknown} deleted */
export function confirmDelete(path, title, deleted) {
  const effect = `“${title}” is erased from this server, and every link to its hands stops working.`;
  const erase = async () => {
    try {
      await api(`${path}/delete`, {});
    } catch (error) {
      return apiError(error).message;
    }
    deleted();
    return null;
  };
  formDialog("Delete this upload?", [el("p", {}, effect)], "Delete", erase, "danger");
}
