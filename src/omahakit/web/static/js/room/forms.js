/** @import {Channel} from "../lib/channel.js" */
/** @import {Order} from "../lobby/lobby.js" */
/** @import {Command} from "../page-types.js" */
/** @import {Refused, View} from "../types.js" */
/** @import {Child} from "../lib/dom.js" */
import { closeDialog, formDialog, toast } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @typedef {{seq: number, you: {can: string[]}, ledger?: View["ledger"]}} AnyView */

/** @param {AnyView} view */
const allowed = ({ you, ledger }) =>
  JSON.stringify([you.can, ledger?.managed.map(({ can }) => can)]);

/**
 * @typedef {object} Hooks
 * @property {string} [style] of the button
 * @property {() => void} [draw] keeps the figures true, at each view and each keystroke
 * @property {() => Promise<string | void>} [catchUp] fetches what a view does not hold, after a
 *   stale refusal. It may say more exactly what has changed
 * @property {(refusal: Refused) => void} [refused]
 */

/**
 * A dialog that ends in one command, and shows its refusal in place. The command answers the view
 * that the dialog was opened on; once that is refused as stale, the one that was then shown.
 * @param {Channel<AnyView, any>} room @param {string} title @param {Child[]} fields @param {string} verb
 * @param {() => Command | Order} command @param {Hooks} [hooks] @param {number} [seq]
 */
export function commandDialog(room, title, fields, verb, command, hooks = {}, seq = room.view.seq) {
  let isMended = () => false;
  const submit = async () => {
    const reply = await room.ask(command(), seq);
    if (reply.type === "ok") return null;
    const before = allowed(room.view);
    isMended = () =>
      reply.code === "offline" || (reply.code === "not_allowed" && allowed(room.view) !== before);
    if (reply.code !== "stale") {
      hooks.refused?.(reply);
      return reply.message;
    }
    seq = room.view.seq;
    return (await hooks.catchUp?.()) || t("room.changed_confirm");
  };
  const parts = formDialog(title, fields, verb, submit, hooks.style);
  parts.form.addEventListener("input", () => hooks.draw?.());
  room.watch(parts.form, () => {
    if (isMended()) parts.error.replaceChildren();
    hooks.draw?.();
  });
  return parts;
}

/**
 * Ask before something that cannot be taken back.
 * @template {AnyView} Shown
 * @param {Channel<Shown, any>} room @param {string} verb
 * @param {(view: Shown) => string} effect @param {Command | Order} command
 */
export function confirmCommand(room, verb, effect, command) {
  const words = el("p");
  const draw = () => words.replaceChildren(effect(room.view));
  commandDialog(room, t("room.confirm", { verb }), [words], verb, () => command, {
    style: "danger",
    draw,
  });
}

/**
 * For a dialog that is being opened, whose buttons each close it and send a command.
 * @template Sent @param {Channel<AnyView, Sent>} room @returns {(command: Sent) => Promise<void>}
 */
export function oneTap(room) {
  const { seq } = room.view;
  return async (command) => {
    closeDialog();
    const reply = await room.ask(command, seq);
    if (reply.type === "refused" && reply.message)
      toast(reply.code === "stale" ? t("room.changed_retry") : reply.message);
  };
}

/** @param {string} value */
export function amountInput(value) {
  const input = el("input", { value, inputmode: "decimal", autocomplete: "off", required: true });
  input.addEventListener("focus", () => input.select());
  return input;
}
