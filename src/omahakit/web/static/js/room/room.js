/** @import {Command, Room} from "../page-types.js" */
/** @import {View} from "../types.js" */
/** @import {Connection} from "./connection.js" */
import { Watchers } from "../lib/channel.js";
import { toast } from "../lib/dialog.js";

/**
 * @param {string} id @param {View} view @param {Connection} connection
 * @param {(room: Room, command: Command) => Promise<boolean>} [mayGoOn] can hold a command back
 */
export function openRoom(id, view, connection, mayGoOn) {
  const watchers = new Watchers();
  /** @type {Room} */
  const room = {
    id,
    view,
    async ask(command, seq = room.view.seq) {
      if (!mayGoOn || (await mayGoOn(room, command))) return connection.send(command, seq);
      return { type: "refused", id: 0, code: "withdrawn", message: "" };
    },
    async send(command) {
      const reply = await room.ask(command);
      // A stale tap on the dock is a second one, or was beaten by another phone's.
      if (reply.type === "refused" && reply.code !== "stale" && reply.message) toast(reply.message);
      return reply;
    },
    watch: (element, callback) => watchers.add(element, callback),
  };
  /** @param {View} latest */
  const update = (latest) => {
    room.view = latest;
    watchers.tell();
  };
  return { room, update };
}
