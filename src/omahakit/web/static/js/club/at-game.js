// What the pages of a game need to know of its club.

import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** The id of the club that this page's game is in, or "". Members play under their own names. */
export const gameClub = document.body.dataset.club ?? "";

export const clubLink = () =>
  gameClub !== "" &&
  el("a", { class: "button", href: `/club/${gameClub}` }, t("site.back_to_club"));

export const MEMBERS_ONLY = t("club.members_only");
