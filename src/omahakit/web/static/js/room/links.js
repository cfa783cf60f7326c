// The invite link, the private link that moves a seat, and links to the table's other pages.

/** @import {Child} from "../lib/dom.js" */
/** @import {Room} from "../page-types.js" */
/** @import {Reach} from "./reach.js" */
import { gameClub, MEMBERS_ONLY, openClubDevices } from "../club/at-game.js";
import { api } from "../lib/api.js";
import { openDialog, toast } from "../lib/dialog.js";
import { button, copyFrom, el } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { reachNote } from "./reach.js";

/** @typedef {{url: string, reach?: Reach}} Address */

/** The table's address as others can reach it. @param {Room} room @returns {Promise<Address>} */
const address = (room) =>
  api(`tables/${room.id}/invite`).catch(() => ({ url: location.origin + location.pathname }));

/** Only the table's page tells a player of their turn, so it stays open while hands are dealt. @param {Room} room @param {string} [style] */
export function nightLink({ id, view }, style = "") {
  const [label, href] = [t("room.settle_up"), `/t/${id}/night`];
  if (!view.ledger && !view.table.ended && !view.tournament?.finished)
    return newTabLink(label, href);
  return el("a", { class: `button ${style}`, href }, label);
}

/** @param {Room} room */
export const handsLink = (room) =>
  el("a", { class: "button", href: `/t/${room.id}/hands` }, t("room.hands"));

/** @param {Room} room */
export const rulesLink = (room) =>
  newTabLink(t("room.how_to_play"), `/rules/${encodeURIComponent(room.view.table.game)}`);

/** A link that leaves the table open. @param {string} label @param {string} href */
export const newTabLink = (label, href) =>
  el("a", { class: "button", href, target: "_blank", rel: "noopener" }, label);

/** @param {string} url */
export function copyField(url) {
  /** @type {HTMLInputElement} */
  const input = el("input", {
    value: url,
    readonly: true,
    "aria-label": t("room.link.label"),
    onfocus: () => input.select(),
  });
  const copy = button(
    t("room.link.copy"),
    async () => {
      copy.textContent = (await copyFrom(input)) ? t("room.link.copied") : t("room.link.by_hand");
    },
    "primary",
  );
  copy.setAttribute("aria-live", "polite");
  return el("div", { class: "link" }, input, copy);
}

/** @param {Address} address @param {string} code where its QR code is @returns {Child[]} */
export const invitation = ({ url, reach }, code) => [
  reachNote(reach),
  copyField(url),
  "share" in navigator &&
    button(t("room.link.share"), () => navigator.share({ url }).catch(() => {})),
  el("img", { class: "qr", src: code, alt: t("room.link.qr") }),
];

/** @param {Room} room */
export async function openInvite(room) {
  openDialog(
    t("room.invite_friends"),
    el("p", { class: "muted" }, gameClub ? MEMBERS_ONLY : t("room.link.anyone")),
    ...invitation(await address(room), `/t/${room.id}/qr.svg`),
  );
}

/** @param {Room} room @param {number | null} player null for one's own seat */
export async function openSeatLink(room, player) {
  if (gameClub) return openClubDevices(player === null);
  const [reply, link] = await Promise.all([
    room.send({ type: "seat_link", player }),
    address(room),
  ]);
  if (reply.type !== "ok") return;
  const dialog = showSeatLink(link, reply.token);
  const own = room.view.you.player;
  // Once the seat has gone, the link is spent and would hide the news of that.
  room.watch(dialog, () => room.view.you.player !== own && dialog.close());
}

/** @param {Address} address @param {string | null | undefined} token */
export function showSeatLink({ url, reach }, token) {
  return openDialog(
    t("room.move"),
    el("p", { class: "muted" }, t("room.link.moving")),
    reachNote(reach),
    copyField(`${url}#move=${token}`),
  );
}

/** The token of a seat link, which is taken out of the page's address. */
export function takeMoveToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("move");
  if (token) history.replaceState(null, "", location.pathname);
  return token;
}

/** Take the seat that the page's address offers, if it offers one. @param {Room} room */
export async function claimSeat(room) {
  const token = takeMoveToken();
  if (!token) return;
  const reply = await room.send({ type: "claim_seat", token });
  if (reply.type !== "ok") return;
  const { seat, name } = room.view.you;
  toast(seat === null ? t("room.link.you_are", { name }) : t("room.link.seat_moved"));
}
