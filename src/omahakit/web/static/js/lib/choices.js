// How this browser likes things shown. look.js applies the theme, the deck and the felt.

import { recall, remember } from "./saved.js";

/** The first of each is the default. */
export const OPTIONS = {
  order: ["rank", "suit", "dealt"],
  stacks: ["chips", "blinds"],
  deck: ["four", "two"],
  theme: ["dark", "light", "device"],
  felt: ["green", "blue", "red", "grey"],
  reactions: ["on", "off"],
  notify: ["off", "on"],
};

/** @typedef {keyof typeof OPTIONS} Choice */

/** @param {Choice} name */
export function choice(name) {
  const saved = recall(name);
  return OPTIONS[name].includes(saved) ? saved : OPTIONS[name][0];
}

/** It sends "choice" to the window. @param {Choice} name @param {string} value */
export function choose(name, value) {
  remember(name, value);
  dispatchEvent(new CustomEvent("choice", { detail: { [name]: value } }));
}
