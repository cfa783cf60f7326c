// A field that searches as you type. The address keeps its text.

import { apiError } from "../lib/api.js";
import { el, fill, find } from "../lib/dom.js";
import { asked, note } from "./address.js";

const TYPING_MS = 250;

/** @param {string} label @param {() => Promise<void>} search */
export function searchField(label, search) {
  const input = el("input", { type: "search", value: asked("search"), autocapitalize: "off" });
  let timer = 0;
  input.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      note({ search: input.value.trim() });
      fill(find("#problem"));
      search().catch((error) => fill(find("#problem"), apiError(error).message));
    }, TYPING_MS);
  };
  return el("label", {}, label, input);
}
