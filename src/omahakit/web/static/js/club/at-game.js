// What the pages of a game need to know of its club.

import { el } from "../lib/dom.js";

/** The id of the club that this page's game is in, or "". Members play under their own names. */
export const gameClub = document.body.dataset.club ?? "";

export const clubLink = () =>
  gameClub !== "" && el("a", { class: "button", href: `/club/${gameClub}` }, "Back to the club");

export const MEMBERS_ONLY =
  "This link opens only for the club’s members. Anyone else needs the club’s invitation first.";
