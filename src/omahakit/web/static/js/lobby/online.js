/** @import {Lobby} from "./lobby.js" */
import { button, el, fill } from "../lib/dom.js";
import { chat } from "./chat.js";
import { buttonRow, clockButtons, hostButtons } from "./controls.js";
import { openInvite } from "./invite.js";
import { prizes } from "./prizes.js";
import { levelClock, structure } from "./structure.js";

/** @param {HTMLElement} root @param {Lobby} lobby */
export function openOnline(root, lobby) {
  fill(
    root,
    el("h1", {}, lobby.view.title),
    button("Invite players", () => openInvite(lobby)),
    levelClock(lobby),
    buttonRow(lobby, clockButtons, hostButtons),
    prizes(lobby),
    structure(lobby),
    chat(lobby),
  );
}
