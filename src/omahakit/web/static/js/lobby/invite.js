// The link to a lobby, and the private link that moves a player to another device.

/** @import {Reach} from "../room/reach.js" */
/** @import {Lobby} from "./lobby.js" */

import { gameClub, MEMBERS_ONLY, openClubDevices } from "../club/at-game.js";
import { api } from "../lib/api.js";
import { openDialog, toast } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { invitation, showSeatLink, takeMoveToken } from "../room/links.js";

/** @param {Lobby} lobby @returns {Promise<{url: string, reach?: Reach}>} */
const address = ({ id }) =>
  api(`tournaments/${id}/invite`).catch(() => ({ url: `${location.origin}/tournament/${id}` }));

/** @param {Lobby} lobby */
export async function openInvite(lobby) {
  openDialog(
    t("lobby.invite_players"),
    el("p", { class: "muted" }, gameClub ? MEMBERS_ONLY : t("lobby.invite_note")),
    ...invitation(await address(lobby), `/tournament/${lobby.id}/qr.svg`),
  );
}

/** @param {Lobby} lobby @param {number | null} player null for one's own place */
export async function openSeatLink(lobby, player) {
  if (gameClub) return openClubDevices(player === null);
  const [reply, link] = await Promise.all([
    lobby.send({ type: "seat_link", player }),
    address(lobby),
  ]);
  if (reply.type === "ok") showSeatLink(link, reply.token);
}

/** Take the place that the page's address offers, if it offers one. @param {Lobby} lobby */
export async function claimSeat(lobby) {
  const token = takeMoveToken();
  if (token && (await lobby.send({ type: "claim_seat", token })).type === "ok")
    toast(t("lobby.now_you", { name: lobby.view.you.name }));
}
