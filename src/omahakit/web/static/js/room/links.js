// The invite link, the private link that moves a seat, and links to the table's other pages.

/** @import {Child} from "../lib/dom.js" */
/** @import {Room} from "../page-types.js" */
/** @import {Reach} from "./reach.js" */
import { gameClub, MEMBERS_ONLY } from "../club/at-game.js";
import { api } from "../lib/api.js";
import { openDialog, toast } from "../lib/dialog.js";
import { button, copyFrom, el } from "../lib/dom.js";
import { reachNote } from "./reach.js";

/** @typedef {{url: string, reach?: Reach}} Address */

/** The table's address as others can reach it. @param {Room} room @returns {Promise<Address>} */
const address = (room) =>
  api(`tables/${room.id}/invite`).catch(() => ({ url: location.origin + location.pathname }));

/** @param {Room} room @param {string} [style] */
export const nightLink = (room, style = "") =>
  el("a", { class: `button ${style}`, href: `/t/${room.id}/night` }, "Settle up");

/** @param {Room} room */
export const handsLink = (room) =>
  el("a", { class: "button", href: `/t/${room.id}/hands` }, "Hands");

/** @param {Room} room */
export const rulesLink = (room) =>
  newTabLink("How to play", `/rules/${encodeURIComponent(room.view.table.game)}`);

/** A link that leaves the table open. @param {string} label @param {string} href */
export const newTabLink = (label, href) =>
  el("a", { class: "button", href, target: "_blank", rel: "noopener" }, label);

/** @param {string} url */
export function copyField(url) {
  /** @type {HTMLInputElement} */
  const input = el("input", {
    value: url,
    readonly: true,
    "aria-label": "Link",
    onfocus: () => input.select(),
  });
  const copy = button(
    "Copy link",
    async () => {
      copy.textContent = (await copyFrom(input)) ? "Copied" : "Copy it by hand";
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
  "share" in navigator && button("Share…", () => navigator.share({ url }).catch(() => {})),
  el("img", { class: "qr", src: code, alt: "QR code of the link" }),
];

/** @param {Room} room */
export async function openInvite(room) {
  openDialog(
    "Invite friends",
    el(
      "p",
      { class: "muted" },
      gameClub ? MEMBERS_ONLY : "Anyone with this link can watch or take a seat.",
    ),
    ...invitation(await address(room), `/t/${room.id}/qr.svg`),
  );
}

/** @param {Room} room @param {number | null} player null for one's own seat */
export async function openSeatLink(room, player) {
  const [reply, link] = await Promise.all([
    room.send({ type: "seat_link", player }),
    address(room),
  ]);
  if (reply.type === "ok") showSeatLink(link, reply.token);
}

/** @param {Address} address @param {string | null | undefined} token */
export function showSeatLink({ url, reach }, token) {
  openDialog(
    "Move to another device",
    el(
      "p",
      { class: "muted" },
      "Open this link on the new device. It works once, and whoever opens it takes this place at the table, with any chips, so keep it private.",
    ),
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
  toast(seat === null ? `You are now ${name} on this device.` : "Your seat is now on this device.");
}
