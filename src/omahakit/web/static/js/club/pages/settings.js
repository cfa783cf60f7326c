/** @import {SavedSetup} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { api } from "../../lib/api.js";
import { button, el } from "../../lib/dom.js";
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
    "Change the club",
    [
      labelled("The club’s name", title),
      el("label", { class: "check" }, approval, "An organiser approves each new member"),
      labelled("Time zone, for the dates of nights", zone),
      formula.element,
      note("These points are for all time and for new seasons. Each season keeps its own."),
    ],
    "Save",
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
  const effect =
    "Its members, nights, balances, games and hands are erased for everyone. This cannot be undone.";
  const erase = async () => {
    await api(`clubs/${club.id}/delete`, { title: title.value });
    await club.refresh();
  };
  club.dialog(
    "Delete this club?",
    [el("p", {}, effect), labelled("Type the club’s name", title)],
    "Delete for everyone",
    erase,
    "danger",
  );
}

/** @param {Club} club @param {SavedSetup} setup */
function describe(club, setup) {
  const erase = () =>
    club.confirm(
      `Delete ${setup.title}?`,
      "Games that were started from it are not touched.",
      "Delete it",
      () => ({ type: "delete_setup", setup: setup.id }),
    );
  return entry(
    setup.title,
    aboutSetup(setup),
    linkButton("Edit", formOf(club, setup)),
    button("Delete", erase),
  );
}

openClub("Settings", (club) => {
  const terms = club.part(
    box(),
    (view) => [view.title, view.approval, view.zone, view.formula],
    ({ approval, zone, formula }) => [
      heading(
        "The club",
        button("Change", () => openTerms(club)),
      ),
      listing([
        entry("Joining", [
          approval ? "By invitation, with an organiser’s approval" : "By invitation",
        ]),
        entry("Time zone", [zone]),
        entry("Tournament points", [FORMULAS[formula.kind], formula.places.join(", ")]),
      ]),
    ],
  );
  const setups = club.part(
    box(),
    (view) => view.setups,
    (view) => [
      heading("Saved set-ups"),
      listing(view.setups.map((each) => describe(club, each))),
      note(
        "To save one, fill in a form under “Start a game” on the club’s page, and choose “Save as a set-up”.",
      ),
    ],
  );
  const all = columns(
    [terms, seasons(club)],
    [setups, button("Delete this club", () => openDeletion(club))],
  );
  const refusal = note("Only an organiser can change the club’s settings.");
  club.watch(() => {
    refusal.hidden = club.view.you.organiser;
    all.hidden = !club.view.you.organiser;
  });
  return [refusal, all];
});
