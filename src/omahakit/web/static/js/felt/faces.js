// Avatars and quick reactions.

/** @import {Face, View} from "../types.js" */
import { choice } from "../lib/choices.js";

// The table takes a player's next reaction after as long.
const SHOWN_MS = 3000;

/** @param {string} avatar */
export const avatarUrl = (avatar) =>
  new URL(`../../img/avatars/${avatar}.svg`, import.meta.url).href;

/** @param {View} view @param {number | null | undefined} player */
export const faceOf = (view, player) => view.table.faces.find((face) => face.player === player);

/** How much longer a reaction is to be shown, in ms; 0 if it is old or muted. @param {Face} face @param {View} view */
export function timeToShow(face, view) {
  const muted = face.player !== view.you.player && choice("reactions") === "off";
  return face.reaction && !muted ? Math.max(face.reacted_at + SHOWN_MS - view.now, 0) : 0;
}
