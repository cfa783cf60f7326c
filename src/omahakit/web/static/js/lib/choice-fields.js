/** @import {Choice} from "./choices.js" */
import { choice, choose, OPTIONS } from "./choices.js";
import { el } from "./dom.js";
import { t } from "./words.js";

/** A labelled list for one of this browser's choices. @param {Choice} name */
export function choiceField(name) {
  const options = OPTIONS[name].map(
    (value) => new Option(t(`choices.${name}.${value}`), value, false, value === choice(name)),
  );
  const select = el("select", { name, autocomplete: "off" }, ...options);
  select.addEventListener("change", () => choose(name, select.value));
  return el("label", {}, el("span", {}, t(`choices.${name}.label`)), select);
}
