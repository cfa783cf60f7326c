import { api, apiError } from "../lib/api.js";
import { formDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @param {string} path of the upload in the API @param {string} title @param {() => unknown} deleted */
export function confirmDelete(path, title, deleted) {
  const effect = t("history.delete_effect", { title });
  const erase = async () => {
    try {
      await api(`${path}/delete`, {});
    } catch (error) {
      return apiError(error).message;
    }
    deleted();
    return null;
  };
  formDialog(
    t("history.delete_question"),
    [el("p", {}, effect)],
    t("history.delete"),
    erase,
    "danger",
  );
}
