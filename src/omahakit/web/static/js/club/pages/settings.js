/** @import {SavedSetup} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { api } from "../../lib/api.js";
import { button, el } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { openClub } from "../frame.js";
import {
  box,
  choice,
  columns,
  entry,
  heading,
  labelled,
  linkButton,
  listing,
  note,
} from "../parts.js";
import { FORMULAS, formulaFields, seasons } from "../seasons.js";
import { aboutSetup, formOf } from "../starting.js";

/** @param {Club} club */
function openTerms(club) {
  const { view } = club;
  const title = el("input", {
    value: view.title,
    maxlength: 32,
    autocomplete: "off",
    required: true,
  });
  const approval = el("input", { type: "checkbox", checked: view.approval });
  const zones = new Set([view.zone, ...Intl.supportedValuesOf("timeZone"), "UTC"]);
  const zone = choice(
    [...zones].map((name) => [name, name.replaceAll("_", " ")]),
    view.zone,
  );
  const formula = formulaFields(view.formula);
  club.dialog(
    t("club.change_club"),
    [
      labelled(t("club.club_name"), title),
      el("label", { class: "check" }, approval, t("club.approval")),
      labelled(t("club.zone_for_dates"), zone),
      formula.element,
      note(t("club.points_scope")),
    ],
    t("site.save"),
    () => ({
      type: "change_club",
      title: title.value,
      approval: approval.checked,
      zone: zone.value,
      formula: formula.read(),
    }),
  );
}

/** @param {Club} club */
function openDeletion(club) {
  const title = el("input", { autocomplete: "off", required: true });
  const effect = t("club.delete_effect");
  const erase = async () => {
    await api(`clubs/${club.id}/delete`, { title: title.value });
    await club.refresh();
  };
  club.dialog(
    t("club.confirm_delete"),
    [el("p", {}, effect), labelled(t("club.type_name"), title)],
    t("club.delete_for_all"),
    erase,
    "danger",
  );
}

/** @param {Club} club @param {SavedSetup} setup */
function describe(club, setup) {
  const erase = () =>
    club.confirm(
      t("club.confirm_delete_setup", { title: setup.title }),
      t("club.delete_setup_effect"),
      t("club.delete_it"),
      () => ({ type: "delete_setup", setup: setup.id }),
    );
  return entry(
    setup.title,
    aboutSetup(setup),
    linkButton(t("club.edit"), formOf(club, setup)),
    button(t("club.delete"), erase),
  );
}

openClub(t("club.settings"), (club) => {
  const terms = club.part(
    box(),
    (view) => [view.title, view.approval, view.zone, view.formula],
    ({ approval, zone, formula }) => [
      heading(
        t("club.the_club"),
        button(t("club.change"), () => openTerms(club)),
      ),
      listing([
        entry(t("club.joining"), [approval ? t("club.by_approval") : t("club.by_invitation")]),
        entry(t("club.zone"), [zone]),
        entry(t("club.tournament_points"), [FORMULAS[formula.kind], formula.places.join(", ")]),
      ]),
    ],
  );
  const setups = club.part(
    box(),
    (view) => view.setups,
    (view) => [
      heading(t("club.setups")),
      listing(view.setups.map((each) => describe(club, each))),
      note(t("club.how_to_save")),
    ],
  );
  const all = columns(
    [terms, seasons(club)],
    [setups, button(t("club.delete_club"), () => openDeletion(club))],
  );
  const refusal = note(t("club.organisers_only"));
  club.watch(() => {
    refusal.hidden = club.view.you.organiser;
    all.hidden = !club.view.you.organiser;
  });
  return [refusal, all];
});
