/** @import {TournamentForm} from "../types.js" */
import { find } from "../lib/dom.js";
import { readFields, writeFields } from "../lib/fields.js";
import { LevelEditor } from "./levels.js";

/** The tournament's part of the settings. */
export class TournamentFields {
  #editor = new LevelEditor();
  #root;
  #start;

  /**
   * @param {HTMLElement} root @param {TournamentForm} form
   * @param {() => Promise<TournamentForm["levels"] | undefined>} schedule the levels as now chosen
   */
  constructor(root, form, schedule) {
    this.#root = root;
    this.#start = form;
    this.write(form);
    find(".edit-levels", root).after(this.#editor.element);
    find(".edit-levels", root).addEventListener("click", async () => {
      const levels = await schedule();
      if (!levels) return;
      this.#editor.levels = levels;
      this.#field("schedule").value = "edited";
      root.dispatchEvent(new Event("input"));
    });
  }

  /** @returns {TournamentForm} */
  get form() {
    const form = { ...this.#start, ...readFields((name) => this.#field(name), this.#start) };
    const levels = form.schedule === "edited" ? this.#editor.levels : [];
    return { ...form, levels, progressive: form.progressive && form.bounty !== "" };
  }

  /** @param {Partial<TournamentForm>} terms */
  write(terms) {
    this.#start = { ...this.#start, ...terms };
    writeFields((name) => this.#field(name), terms);
    if (terms.levels) this.#editor.levels = terms.levels;
  }

  /** Show only the fields that matter to the schedule chosen. */
  reveal() {
    const { schedule, by } = this.form;
    const edited = schedule === "edited";
    find(".evening", this.#root).hidden = schedule !== "evening";
    find(".preset-levels", this.#root).hidden = edited;
    find(".edit-levels", this.#root).hidden = edited;
    find('[value="edited"]', this.#root).toggleAttribute("disabled", !this.#editor.levels.length);
    this.#editor.element.hidden = !edited;
    this.#editor.by = by;
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (find(`[name="tournament.${name}"]`, this.#root));
  }
}
