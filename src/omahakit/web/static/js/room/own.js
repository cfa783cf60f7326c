// The avatar and the bet sizes, which this browser remembers and each table must be told.

/** @import {Command, Room} from "../page-types.js" */
import { faceOf } from "../felt/faces.js";
import { recall, remember } from "../lib/saved.js";

/** @typedef {Extract<Command, {type: "choose_avatar" | "choose_sizes"}>} Own */

/** Whom this page last spoke for. Once is enough, and a player's two devices must not take turns. @type {number | null} */
let toldFor = null;

/** @template {Own["type"]} Type @param {Type} type @returns {Extract<Own, {type: Type}> | null} */
export function saved(type) {
  try {
    return JSON.parse(recall(type));
  } catch {
    return null;
  }
}

/** A spectator's is kept until they join. @param {Room} room @param {Own} command @returns {Promise<string>} what went wrong */
export async function chooseOwn(room, command) {
  const reply = room.view.you.can.includes(command.type) ? await room.ask(command) : null;
  if (reply?.type === "refused") return reply.message;
  remember(command.type, JSON.stringify(command));
  return "";
}

/** Call at each view. @param {Room} room */
export function tellOwn(room) {
  const { view } = room;
  if (view.you.player === toldFor) return;
  toldFor = view.you.player;
  const [face, sizes] = [saved("choose_avatar"), saved("choose_sizes")];
  if (face && face.avatar !== (faceOf(view, toldFor)?.avatar ?? null)) chooseOwn(room, face);
  if (sizes && String(sizes.percents) !== String(view.you.sizes)) chooseOwn(room, sizes);
}
