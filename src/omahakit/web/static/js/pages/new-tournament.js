/** @import {ClubForm} from "../club/game-form.js" */
/** @import {Catalog} from "../page-types.js" */
import { chipCaseFields } from "../desk/chip-case.js";
import { find } from "../lib/dom.js";
import { takeCarried } from "../lib/many-tables.js";
import { createOnSubmit, field, openForm } from "../lib/new-table.js";
import { Settings } from "../lib/settings.js";
import { readTime } from "../lib/when.js";

// For a schedule that is fitted to the evening, or to a case of chips.
const PLAYERS_EXPECTED = 20;

const realChips = /** @type {HTMLInputElement} */ (find('[name="where"][value="ledger"]'));

/** A field that may be folded away. @param {string} name */
const folded = (name) => ({
  focus() {
    field(name).closest("details")?.setAttribute("open", "");
    field(name).focus();
  },
});

/** @param {Catalog} catalog @param {ClubForm | null} club */
function start(catalog, club) {
  const {
    name,
    sit = true,
    bots = 0,
    players = club?.coming ?? [],
    form = club?.form ?? catalog.defaults,
  } = takeCarried();
  const terms = form.tournament ?? catalog.tournament_defaults;
  const planned = club?.form?.tournament?.players ?? PLAYERS_EXPECTED;
  const expected = players.length ? players.length + Number(sit) : planned;
  const settings = new Settings(catalog, { ...form, tournament: { ...terms, players: expected } });
  const more = /** @type {HTMLTemplateElement} */ (find("#more-folds"));
  find(".folds", settings.element).prepend(document.importNode(more.content, true));
  find("#settings").append(settings.element);

  field("name").value = name || field("name").value;
  field("sit").checked = sit;
  field("bots").value = bots ? String(bots) : "";
  field("players").value = players.join("\n");
  if (club) {
    const listed = () => field("players").value.split("\n").filter(Boolean);
    const picker = club.memberPicker(listed, (member) => {
      field("players").value = [...listed(), member].join("\n");
    });
    picker.classList.add("real-chips");
    field("players").parentElement?.after(picker);
  }
  realChips.checked ||= form.kind === "ledger";
  const follow = () => {
    field("name").required = field("sit").checked;
    if (realChips.checked) settings.use("ledger", { by: "time" });
    else settings.use("online", { chips: [] });
  };
  for (const choice of [field("sit"), find(".format")]) choice.addEventListener("change", follow);
  follow();

  const fold = find("#chip-case");
  // Made when it is first opened, so that it starts from the terms typed by then.
  const showCase = () => {
    const terms = () => settings.form.tournament ?? {};
    fold.append(chipCaseFields({ terms, use: (fitted) => settings.use("ledger", fitted) }));
  };
  fold.addEventListener("toggle", showCase, { once: true });

  const online = () => ({
    bots: Math.trunc(Number(field("bots").value)),
    bot_level: field("bot_level").value,
    starts_at: readTime(field("starts_at")),
  });
  const read = () => ({
    sit: field("sit").checked,
    ...(realChips.checked ? { players: [field("players").value] } : online()),
  });
  const own = {
    players: field("players"),
    names: field("players"),
    bots: folded("bots"),
    starts_at: folded("starts_at"),
  };
  createOnSubmit(settings, read, own);
}

openForm(start);
