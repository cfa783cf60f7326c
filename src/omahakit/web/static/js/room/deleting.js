// Deleting a table that has ended.

/** @import {Room} from "../page-types.js" */
import { api, apiError } from "../lib/api.js";
import { closeDialog, formDialog } from "../lib/dialog.js";
import { el, find } from "../lib/dom.js";

/** In place of the whole page, so that nothing of the table stays on the screen. */
export function showDeleted() {
  closeDialog();
  const home = el("a", { class: "button primary", href: "/" }, "Go to the home page");
  const words = el("div", { role: "alert" }, el("h1", {}, "This table has been deleted."));
  find("main").replaceWith(
    el(
      "main",
      { class: "page narrow deleted" },
      el("section", { class: "box stack" }, words, home),
    ),
  );
  home.focus();
}

/** @param {Room} room */
export function confirmDeleteTable(room) {
  const erase = async () => {
    try {
      await api(`tables/${room.id}/delete`, {});
    } catch (error) {
      const { status, message } = apiError(error);
      if (status !== 404) return message;
    }
    showDeleted();
    return null;
  };
  const effect =
    "Its hands, chat and sheet are erased for everyone, and every link to them stops working. This cannot be undone.";
  const sheet = el("a", { href: `/t/${room.id}/night` }, "Settle up");
  const words = [el("p", {}, effect), el("p", {}, sheet, " first, if anyone has yet to pay.")];
  formDialog("Delete this table?", words, "Delete for everyone", erase, "danger");
}
