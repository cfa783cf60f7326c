// Deleting a table or a tournament that has ended.

import { gameClub } from "../club/at-game.js";
import { api, apiError } from "../lib/api.js";
import { closeDialog, formDialog } from "../lib/dialog.js";
import { el, find } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";

const KINDS = {
  table: {
    route: "tables",
    page: "t",
    question: t("room.delete.table"),
    done: t("room.delete.table_done"),
  },
  tournament: {
    route: "tournaments",
    page: "tournament",
    question: t("room.delete.tournament"),
    done: t("room.delete.tournament_done"),
  },
};

// The socket closes in the same way for both.
const SHUT_OUT = t("room.delete.shut_out");

/** In place of the whole page, so that nothing of it stays on the screen. @param {keyof typeof KINDS} [kind] @param {string} [why] */
export function showDeleted(kind = "table", why = gameClub ? SHUT_OUT : KINDS[kind].done) {
  closeDialog();
  const home = el("a", { class: "button primary", href: "/" }, t("site.go_home"));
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
  const effect = t("room.delete.effect");
  const sheet = el("a", { href: `/${page}/${id}/night` }, t("room.settle_up"));
  const words = [
    el("p", {}, effect),
    el("p", {}, ...rich("room.delete.settle_first", { link: sheet })),
  ];
  formDialog(question, words, t("room.delete.verb"), erase, "danger");
}
