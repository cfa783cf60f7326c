// Deleting a table or a tournament that has ended.

import { gameClub } from "../club/at-game.js";
import { api, apiError } from "../lib/api.js";
import { closeDialog, formDialog } from "../lib/dialog.js";
import { el, find } from "../lib/dom.js";

const KINDS = {
  table: {
    route: "tables",
    page: "t",
    question: "Delete this table?",
    done: "This table has been deleted.",
  },
  tournament: {
    route: "tournaments",
    page: "tournament",
    question: "Delete this tournament?",
    done: "This tournament has been deleted.",
  },
};

// The socket closes in the same way for both.
const SHUT_OUT = "This game has been deleted, or this device is no longer in its club.";

/** In place of the whole page, so that nothing of it stays on the screen. @param {keyof typeof KINDS} [kind] @param {string} [why] */
export function showDeleted(kind = "table", why = gameClub ? SHUT_OUT : KINDS[kind].done) {
  closeDialog();
  const home = el("a", { class: "button primary", href: "/" }, "Go to the home page");
  const words = el("div", { role: "alert" }, el("h1", {}, why));
  find("main").replaceWith(
    el(
      "main",
      { class: "page narrow deleted" },
      el("section", { class: "box stack" }, words, home),
    ),
  );
  home.focus();
}

/** @param {keyof typeof KINDS} kind @param {string} id */
export function confirmDelete(kind, id) {
  const { route, page, question } = KINDS[kind];
  const erase = async () => {
    try {
      await api(`${route}/${id}/delete`, {});
    } catch (error) {
      const { status, message } = apiError(error);
      if (status !== 404) return message;
    }
    showDeleted(kind, KINDS[kind].done);
    return null;
  };
  const effect =
    "Its hands, chat and sheet are erased for everyone, and every link to them stops working. This cannot be undone.";
  const sheet = el("a", { href: `/${page}/${id}/night` }, "Settle up");
  const words = [el("p", {}, effect), el("p", {}, sheet, " first, if anyone has yet to pay.")];
  formDialog(question, words, "Delete for everyone", erase, "danger");
}
