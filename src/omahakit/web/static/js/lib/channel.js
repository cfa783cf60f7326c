/** @import {Reply} from "../types.js" */

/**
 * What the parts of a page share of its socket, whether that is a table's or a lobby's.
 * @template View, Command
 * @typedef {object} Channel
 * @property {string} id
 * @property {View} view
 * @property {(command: Command, seq?: number) => Promise<Reply>} ask leaves any refusal to the
 *   caller. The command answers the view `seq`, or the latest
 * @property {(command: Command) => Promise<Reply>} send shows any refusal
 * @property {(element: Element, callback: () => void) => void} watch calls back now and at each
 *   new view, for as long as the element is on the page
 */

/** Callbacks that each last as long as an element is on the page. */
export class Watchers {
  /** @type {Map<() => void, Element>} */
  #callbacks = new Map();

  /** @param {Element} element @param {() => void} callback */
  add(element, callback) {
    this.#callbacks.set(callback, element);
    callback();
  }

  tell() {
    for (const [callback, element] of this.#callbacks) {
      if (element.isConnected) callback();
      else this.#callbacks.delete(callback);
    }
  }
}
