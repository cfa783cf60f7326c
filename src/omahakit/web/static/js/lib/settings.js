/** @import {Catalog, Choice} from "../page-types.js" */
/** @import {LevelForm, TableForm, TournamentForm, View} from "../types.js" */

import { TournamentFields } from "../tournament/fields.js";
import { api, apiError } from "./api.js";
import { toast } from "./dialog.js";
import { el, fill, find } from "./dom.js";
import { readFields, writeFields } from "./fields.js";
import { t } from "./words.js";

/** @typedef {Pick<View, "tournament">} Stage of a table, or of a tournament over many */

// Hidden in a tournament, so whatever was typed there must not be sent.
const CASH_ONLY = /** @type {const} */ ([
  "small",
  "big",
  "forced_bets",
  "ante",
  "currency",
  "min_buy_in",
  "max_buy_in",
  "straddles",
  "run_it_twice",
  "rabbit_hunt",
  "bomb_ante",
]);

// The table refuses to change these once a tournament has begun.
const TERMS = [
  ...["games", "limit", "boards", "game_order", "hands_per_game", "preset", "rules"],
  ...["boise_high_qualifier", "boise_low_qualifier", "boise_unqualified", "boise_board"],
  ...[
    ...["stack", "entry", "currency", "rebuys", "add_on", "prizes", "by"],
    ...["re_entries", "bounty", "progressive"],
  ].map((n) => `tournament.${n}`),
];
/** The values that are not one field of their own name. @type {Record<string, string>} */
const SPREAD = {
  games: '[name="games"], .more-games input',
  rules: ".rules select",
  "tournament.levels": ".level-editor",
};
const RETRY_MS = 3000;

/** @param {string} name */
const selectorOf = (name) => SPREAD[name] ?? `[name="${name}"]`;

/** @param {Choice[]} choices */
const options = (choices) => choices.map(({ value, label }) => new Option(label, String(value)));

/** The fields of a table's settings. The server checks them and describes the result. */
export class Settings {
  #catalog;
  #start;
  #tournament;
  #manyTables;
  #previews = 0;
  #timer = 0;
  // What the forced bets were before Boise chose antes, to be put back if another game is chosen.
  #beforeBoise = "";

  /** @param {Catalog} catalog @param {TableForm} form @param {Stage} [view] of the table, if it exists */
  constructor(catalog, form, view) {
    this.#catalog = catalog;
    this.#start = { ...catalog.defaults, ...form };
    const template = /** @type {HTMLTemplateElement} */ (find("#settings-fields"));
    this.element = find(".settings", document.importNode(template.content, true));
    this.#manyTables = this.element.classList.contains("many-tables");
    this.#build();
    this.#write(this.#start);
    this.#tournament = new TournamentFields(
      this.element,
      { ...catalog.tournament_defaults, ...form.tournament },
      () => this.#levels(),
    );
    find(".format", this.element).hidden = Boolean(view) || this.#manyTables;
    for (const selector of this.#lockedAt(view).map(selectorOf))
      for (const field of this.element.querySelectorAll(selector))
        field.setAttribute("disabled", "");
    this.element.addEventListener("input", (event) => this.#changed(event.target));
    this.#reveal();
    this.#preview();
  }

  /** @returns {TableForm} */
  get form() {
    const { defaults } = this.#catalog;
    /** @type {TableForm} */
    const form = { ...this.#start, ...readFields((name) => this.#field(name), defaults) };
    form.tournament = this.#tournamentChoice().checked ? this.#tournament.form : null;
    if (form.tournament)
      for (const name of CASH_ONLY) Object.assign(form, { [name]: defaults[name] });
    if (form.forced_bets === "blinds") form.ante = "";
    if (!form.bomb_ante) Object.assign(form, { bomb_every: 0, bomb_boards: 1 });
    const ticked = this.#moreGames().filter((box) => box.checked);
    form.games = [...new Set([this.#field("games").value, ...ticked.map((box) => box.value)])];
    form.rules = {};
    for (const rule of this.#catalog.rules) {
      const choice = rule.choices[Number(this.#field(`rule-${rule.name}`).value)];
      if (choice && choice.value !== this.#presetRules()[rule.name])
        form.rules[rule.name] = choice.value;
    }
    return form;
  }

  /** The form, with the saved value of each field that cannot change now. @param {TableForm} saved @param {Stage} view @returns {TableForm} */
  withLocked(saved, view) {
    const [form, locked] = [this.form, this.#lockedAt(view)];
    /** @param {object | null} values @param {string} prefix */
    const kept = (values, prefix) =>
      Object.fromEntries(Object.entries(values ?? {}).filter(([n]) => locked.includes(prefix + n)));
    const tournament = form.tournament && {
      ...form.tournament,
      ...kept(saved.tournament, "tournament."),
    };
    return { ...form, ...kept(saved, ""), tournament };
  }

  /** Fill in what was chosen outside these fields. @param {TableForm["kind"]} kind @param {Partial<TournamentForm>} terms */
  use(kind, terms) {
    this.#field("kind").value = kind;
    this.#tournament.write(terms);
    this.#changed(null);
  }

  /** Unfold and outline the fields of these names. @param {string[]} names */
  highlight(names) {
    for (const field of this.element.querySelectorAll(names.map(selectorOf).join())) {
      field.classList.add("newer");
      field.closest("details")?.setAttribute("open", "");
    }
  }

  /** Unfold and focus the field that a refusal names. @param {string | undefined} name */
  point(name) {
    const levels = name === "tournament.levels" ? ".level-editor input" : null;
    const field = this.#mark(name) ?? (levels ? this.element.querySelector(levels) : null);
    field?.closest("details")?.setAttribute("open", "");
    field?.focus();
  }

  /** @param {Stage | undefined} view */
  #lockedAt(view) {
    if (!view?.tournament?.started) return [];
    const terms = this.#manyTables ? [...TERMS, "seats"] : TERMS;
    return view.tournament.open_for ? terms : [...terms, "tournament.open_until"];
  }

  #describe() {
    return api(this.#manyTables ? "tournaments/preview" : "preview", this.form);
  }

  /** @param {string | undefined} name */
  #mark(name) {
    const fields = [
      ...this.element.querySelectorAll("input"),
      ...this.element.querySelectorAll("select"),
    ];
    for (const field of fields)
      field.setAttribute("aria-invalid", String(Boolean(name) && field.name === name));
    return fields.find((field) => name && field.name === name);
  }

  /** Selects are read through the same properties as inputs. @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (find(`[name="${name}"]`, this.element));
  }

  /** @param {string} name */
  #label(name) {
    return /** @type {HTMLElement} */ (this.#field(name).parentElement);
  }

  #tournamentChoice() {
    return /** @type {HTMLInputElement} */ (find('[value="tournament"]', this.element));
  }

  /** The schedule that the form now comes to. */
  async #levels() {
    try {
      return (await this.#describe()).levels;
    } catch (error) {
      toast(apiError(error).message);
    }
  }

  /** What the speed chosen comes to. @param {LevelForm[] | undefined} levels */
  #firstLevel(levels) {
    const { tournament } = this.form;
    if (!tournament || !levels?.length) return [];
    const [{ small, big, length }] = levels;
    const opening = { small, big, count: length };
    return [
      tournament.by === "hands"
        ? t("settings.opens_hands", opening)
        : t("settings.opens_minutes", opening),
    ];
  }

  #moreGames() {
    return [...find(".more-games", this.element).querySelectorAll("input")];
  }

  #presetRules() {
    return (
      this.#catalog.presets.find(({ name }) => name === this.#field("preset").value)?.rules ?? {}
    );
  }

  #build() {
    const { games, limits, presets, rules } = this.#catalog;
    fill(this.#field("games"), ...games.map((game) => new Option(game.title, game.name)));
    fill(this.#field("limit"), ...options(limits));
    fill(this.#field("preset"), ...presets.map((preset) => new Option(preset.label, preset.name)));
    fill(
      find(".more-games", this.element),
      ...games.map((game) =>
        el(
          "label",
          { class: "check" },
          el("input", { type: "checkbox", value: game.name }),
          game.title,
        ),
      ),
    );
    fill(
      find(".rules", this.element),
      ...rules.map(({ name, label, choices }) =>
        el(
          "label",
          {},
          label,
          el(
            "select",
            { name: `rule-${name}` },
            ...options(choices.map((choice, value) => ({ ...choice, value }))),
          ),
        ),
      ),
    );
  }

  /** @param {TableForm} form */
  #write(form) {
    writeFields((name) => this.#field(name), form);
    this.#tournamentChoice().checked = Boolean(form.tournament);
    this.#field("games").value = form.games[0];
    for (const box of this.#moreGames()) box.checked = form.games.indexOf(box.value) > 0;
    this.#writeRules(form.rules);
  }

  /** @param {TableForm["rules"]} changes from the preset */
  #writeRules(changes) {
    const rules = { ...this.#presetRules(), ...changes };
    for (const { name, choices } of this.#catalog.rules) {
      this.#field(`rule-${name}`).value = String(
        choices.findIndex(({ value }) => value === rules[name]),
      );
    }
  }

  /** @param {EventTarget | null} field */
  #changed(field) {
    const [game, forced] = [this.#field("games"), this.#field("forced_bets")];
    if (field === this.#field("preset")) this.#writeRules({});
    if (field === forced) this.#beforeBoise = "";
    if (field === game && game.value === "boise") {
      this.#beforeBoise = forced.value;
      forced.value = "antes";
    } else if (field === game && this.#beforeBoise) {
      forced.value = this.#beforeBoise;
      this.#beforeBoise = "";
    }
    this.#reveal();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#preview(), 250);
  }

  /** Show only the fields that matter to what is chosen. */
  #reveal() {
    const form = this.form;
    const game = this.#catalog.games.find(({ name }) => name === form.games[0]);
    this.element.classList.toggle("is-tournament", Boolean(form.tournament));
    this.#tournament.reveal();
    find(".about-game", this.element).textContent = game?.summary ?? "";
    find(".boise", this.element).hidden = !form.games.includes("boise");
    find(".clock", this.element).hidden = form.kind === "ledger";
    this.#label("rabbit_hunt").hidden = form.kind === "ledger";
    this.#label("tournament.by").hidden = this.#manyTables && form.kind === "ledger";
    this.#label("tournament.progressive").hidden = !form.tournament?.bounty;
    find(".bombs", this.element).hidden = !form.bomb_ante;
    this.#label("ante").hidden = form.forced_bets === "blinds";
    for (const box of this.#moreGames())
      box.parentElement?.toggleAttribute("hidden", box.value === form.games[0]);
  }

  async #preview() {
    const asked = ++this.#previews;
    const answer = await this.#describe().catch((error) => {
      const { body, message, status } = apiError(error);
      // This is no fault of the form's, so no keystroke would come to clear it.
      if (status !== 400)
        setTimeout(
          () => asked === this.#previews && this.element.isConnected && this.#preview(),
          RETRY_MS,
        );
      return { ...body, message, wrong: true };
    });
    if (asked !== this.#previews) return;
    const preview = find(".preview", this.element);
    preview.classList.toggle("wrong", Boolean(answer.wrong));
    preview.textContent = answer.wrong
      ? answer.message
      : [answer.summary, ...answer.notes, ...this.#firstLevel(answer.levels)].join(" · ");
    this.#mark(answer.field);
    for (const name of ["small", "big"]) {
      const text = answer[`${name}_label`];
      if (text === undefined) continue;
      this.#label(name).hidden = !text;
      find("span", this.#label(name)).textContent = text;
    }
    if (answer.wrong) return;
    this.#field("min_buy_in").placeholder = answer.min_buy_in;
    this.#field("max_buy_in").placeholder = answer.max_buy_in || t("settings.no_max_buy_in");
    this.#field("seats").placeholder = String(answer.max_seats);
    this.element.dispatchEvent(new CustomEvent("preview", { detail: answer }));
  }
}
