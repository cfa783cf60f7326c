/** @import {Command, Room} from "../page-types.js" */
/** @import {Child} from "../lib/dom.js" */
import { formDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";

/**
 * A dialog that ends in one command, and shows its refusal in place.
 * @param {Room} room @param {string} title @param {Child[]} fields @param {string} verb
 * @param {() => Command} command @param {string} [style]
 */
export function commandDialog(room, title, fields, verb, command, style) {
  const submit = async () => {
    const reply = await room.ask(command());
    if (reply.type === "ok") return null;
    return reply.code === "stale" ? "" : reply.message;
  };
  formDialog(title, fields, verb, submit, style);
}

/** Ask before something that cannot be taken back. @param {Room} room @param {string} verb @param {string} effect @param {Command} command */
export function confirmCommand(room, verb, effect, command) {
  commandDialog(room, `${verb}?`, [el("p", {}, effect)], verb, () => command, "danger");
}

/** @param {string} value */
export function amountInput(value) {
  const input = el("input", { value, inputmode: "decimal", autocomplete: "off", required: true });
  input.addEventListener("focus", () => input.select());
  return input;
}
