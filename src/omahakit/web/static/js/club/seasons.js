// Seasons, and the formula for tournament points.

/** @import {Formula, Season} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { ApiError } from "../lib/api.js";
import { button, el } from "../lib/dom.js";
import { localTime } from "../lib/when.js";
import { box, choice, entry, heading, labelled, listing, pair, stack } from "./parts.js";
import { span } from "./period.js";

export const FORMULAS = {
  beaten: "One for playing, one for each player beaten",
  root: "10 × √(players ÷ place)",
  places: "Your own points for each place",
};

/** @param {Formula} formula */
export function formulaFields(formula) {
  const kind = choice(Object.entries(FORMULAS), formula.kind);
  const places = el("input", {
    value: formula.places.join(" "),
    placeholder: "Such as 10 6 3 1",
    autocomplete: "off",
  });
  const own = labelled("Points, from first place down", places);
  const reveal = () => own.toggleAttribute("hidden", kind.value !== "places");
  kind.addEventListener("change", reveal);
  reveal();
  /** @returns {Formula} */
  const read = () => {
    // A comma between digits may be a separator or part of a number.
    const words = own.hidden ? [] : places.value.trim().split(/[,;]?\s+/);
    if (!words.every((word) => /^\d{1,9}$/.test(word)))
      throw new ApiError({
        message: "Type the points as whole numbers with spaces between them, such as 10 6 3 1.",
      });
    return { kind: /** @type {Formula["kind"]} */ (kind.value), places: words.map(Number) };
  };
  return { element: stack(labelled("Tournament points", kind), own), read };
}

/** @param {Club} club @param {Season} [season] the one to change */
function openSeason(club, season) {
  const title = el("input", {
    value: season?.title,
    maxlength: 32,
    autocomplete: "off",
    required: true,
  });
  const first = el("input", {
    type: "date",
    value: season?.first ?? localTime(Date.now()).slice(0, 10),
    required: true,
  });
  const last = el("input", { type: "date", value: season?.last ?? "" });
  const formula = formulaFields((season ?? club.view).formula);
  const erase = (/** @type {Season} */ { id }) =>
    club.confirm(
      "Delete this season?",
      "Its nights stay, and count for all time.",
      "Delete it",
      () => ({ type: "delete_season", season: id }),
    );
  club.dialog(
    season ? "Change the season" : "Add a season",
    [
      labelled("Name", title),
      pair(labelled("First day", first), labelled("Last day, if known", last)),
      formula.element,
      season && button("Delete this season", () => erase(season)),
    ],
    "Save",
    () => ({
      type: "save_season",
      season: season?.id,
      title: title.value,
      first: first.value,
      last: last.value || null,
      formula: formula.read(),
    }),
  );
}

/** @param {Club} club */
export const seasons = (club) =>
  club.part(
    box(),
    (view) => view.seasons,
    (view) => [
      heading(
        "Seasons",
        button("Add a season", () => openSeason(club)),
      ),
      listing(
        view.seasons.map((each) =>
          entry(
            each.title,
            [span(each), FORMULAS[each.formula.kind]],
            button("Change", () => openSeason(club, each)),
          ),
        ),
        "A season is a span of dates with standings of its own. There is none yet.",
      ),
    ],
  );
