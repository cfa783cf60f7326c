// What a form for a table, a ledger or a tournament gains when it is for a club.

/** @import {ClubView, TableForm} from "../types.js" */
import { api, apiError } from "../lib/api.js";
import { formDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";
import { asked } from "./paging.js";

// More names than this are folded away.
const FEW = 16;

export class ClubForm {
  #view;
  id = asked("club");

  /** Null unless the page's address names a club. */
  static async load() {
    if (!asked("club")) return null;
    return new ClubForm(await api(`clubs/${encodeURIComponent(asked("club"))}`));
  }

  /** @param {ClubView} view */
  constructor(view) {
    this.#view = view;
    this.name = view.you.name;
    this.setup = view.setups.find(({ id }) => String(id) === asked("setup"));
    /** The set-up to start from. */
    this.form = this.setup?.form;
    const coming = view.plans.find(({ id }) => String(id) === asked("plan"))?.yes;
    /** The others who said that they would come, if this is a planned night's game. */
    this.coming =
      coming &&
      this.#others()
        .filter(({ id }) => coming.includes(id))
        .map(({ name }) => name);
  }

  #others() {
    return this.#view.members.filter(({ id, removed }) => !removed && id !== this.#view.you.id);
  }

  banner() {
    const link = el("a", { href: `/club/${this.id}` }, this.#view.title);
    return el("p", { class: "muted" }, ...rich("club.game_for", { club: link }));
  }

  /** Members to tap, since a name that is misspelt would become a new member. @param {() => string[]} listed @param {(name: string) => void} add */
  memberPicker(listed, add) {
    const others = this.#others();
    const buttons = others.map(({ name }) =>
      button(name, () => {
        add(name);
        draw();
      }),
    );
    const draw = () => {
      const names = listed().map((name) => name.trim().toLowerCase());
      for (const each of buttons) each.disabled = names.includes(each.textContent.toLowerCase());
    };
    addEventListener("input", draw);
    draw();
    return el(
      "details",
      { class: "member-picker", open: others.length <= FEW, hidden: !others.length },
      el("summary", {}, t("club.tap_members")),
      el("div", {}, ...buttons),
    );
  }

  /** For organisers. @param {() => TableForm} form @param {boolean} many_tables */
  saveButton(form, many_tables) {
    const open = () => {
      const title = el("input", {
        value: this.setup?.title ?? form().title,
        maxlength: 32,
        autocomplete: "off",
        required: true,
        autofocus: true,
      });
      const replace = el("input", { type: "checkbox", checked: true });
      const fields = [
        el("label", {}, t("club.setup_name"), title),
        this.setup &&
          el(
            "label",
            { class: "check" },
            replace,
            t("club.in_place_of", { title: this.setup.title }),
          ),
      ];
      formDialog(t("club.save_setup"), fields, t("site.save"), async () => {
        const setup = replace.checked ? this.setup?.id : undefined;
        try {
          await api(`clubs/${this.id}/commands`, {
            type: "save_setup",
            title: title.value,
            form: form(),
            many_tables,
            setup,
          });
        } catch (error) {
          return apiError(error).message;
        }
        location.assign(`/club/${this.id}`);
        return null;
      });
    };
    return this.#view.you.organiser && button(t("club.save_setup"), open);
  }
}
