import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";

// Lines, a spreadsheet's cells, or a list in a sentence; then any bullet or number before a name.
const SEPARATOR = /[\r\n\t,;]+/;
const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+/;

/** A list of names to type, which always ends in an empty field. */
export class NameList {
  element = el("ol", { class: "name-list" });
  #onDone;

  /** @param {string[]} names @param {() => void} onDone when Enter is pressed in the last, empty field */
  constructor(names, onDone) {
    this.#onDone = onDone;
    this.element.append(...names.map((name) => this.#row(name)));
    this.#tidy();
  }

  get names() {
    return this.#inputs()
      .map((input) => input.value.trim())
      .filter(Boolean);
  }

  /** @param {string} name */
  add(name) {
    this.element.lastElementChild?.before(this.#row(name));
    this.#tidy();
    this.#changed();
  }

  focus() {
    this.#inputs()
      .find((input) => !input.value)
      ?.focus();
  }

  #inputs() {
    return [...this.element.querySelectorAll("input")];
  }

  /** @param {string} value */
  #row(value) {
    const input = el("input", {
      value,
      autocomplete: "off",
      autocapitalize: "words",
      enterkeyhint: "next",
      placeholder: t("ledger.name"),
    });
    const remove = el("button", { type: "button", class: "icon close" });
    const row = el("li", {}, input, remove);
    /** @param {string} text */
    const spread = (text) => {
      const [first = "", ...rest] = text
        .split(SEPARATOR)
        .map((name) => name.replace(BULLET, "").trim())
        .filter(Boolean);
      input.value = first;
      row.after(...rest.map((name) => this.#row(name)));
      this.#tidy();
      this.#changed();
      this.focus();
    };
    remove.addEventListener("click", () => {
      row.remove();
      this.#tidy();
      this.#changed();
    });
    input.addEventListener("input", () => {
      if (SEPARATOR.test(input.value)) spread(input.value);
      else this.#tidy();
    });
    // A field of one line would turn the line breaks into spaces.
    input.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!SEPARATOR.test(text)) return;
      event.preventDefault();
      const kept =
        input.value.slice(0, input.selectionStart ?? 0) +
        input.value.slice(input.selectionEnd ?? 0);
      spread(`${kept}\n${text}`);
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const next = row.nextElementSibling?.querySelector("input");
      if (next) next.focus();
      else this.#onDone();
    });
    return row;
  }

  /** The browser tells the form only of typing. */
  #changed() {
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #tidy() {
    if (this.#inputs().at(-1)?.value !== "") this.element.append(this.#row(""));
    this.#inputs().forEach((input, index) => {
      input.ariaLabel = t("ledger.player_number", { number: index + 1 });
      input.nextElementSibling?.setAttribute(
        "aria-label",
        t("ledger.remove_player_number", { number: index + 1 }),
      );
    });
  }
}
