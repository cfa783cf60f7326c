// What the pages of a game need to know of its club.

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** The id of the club that this page's game is in, or "". Members play under their own names. */
export const gameClub = document.body.dataset.club ?? "";

export const clubLink = () =>
  gameClub !== "" &&
  el("a", { class: "button", href: `/club/${gameClub}` }, t("site.back_to_club"));

/** In place of a link that moves a seat, which a device outside the club cannot open. @param {boolean} isOwn */
export function openClubDevices(isOwn) {
  const [words, label, page] = isOwn
    ? [t("club.seat_follows"), t("club.add_device"), "you"]
    : [t("club.seat_follows_member"), t("club.members"), "members"];
  const link = { class: "button primary", href: `/club/${gameClub}/${page}`, target: "_blank" };
  openDialog(t("room.move"), el("p", {}, words), el("a", link, label));
}

export const MEMBERS_ONLY = t("club.members_only");
