// Seasons, and the formula for tournament points.

/** @import {Formula, Season} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { ApiError } from "../lib/api.js";
import { button, el } from "../lib/dom.js";
import { localTime } from "../lib/when.js";
import { t } from "../lib/words.js";
import { box, choice, entry, heading, labelled, listing, pair, stack } from "./parts.js";
import { span } from "./period.js";

export const FORMULAS = {
  beaten: t("club.points_beaten"),
  root: t("club.points_root"),
  places: t("club.points_places"),
};

/** @param {Formula} formula */
export function formulaFields(formula) {
  const kind = choice(Object.entries(FORMULAS), formula.kind);
  const places = el("input", {
    value: formula.places.join(" "),
    placeholder: t("club.points_example"),
    autocomplete: "off",
  });
  const own = labelled(t("club.points_by_place"), places);
  const reveal = () => own.toggleAttribute("hidden", kind.value !== "places");
  kind.addEventListener("change", reveal);
  reveal();
  /** @returns {Formula} */
  const read = () => {
    // A comma between digits may be a separator or part of a number.
    const words = own.hidden ? [] : places.value.trim().split(/[,;]?\s+/);
    if (!words.every((word) => /^\d{1,9}$/.test(word)))
      throw new ApiError({
        message: t("club.points_unread"),
      });
    return { kind: /** @type {Formula["kind"]} */ (kind.value), places: words.map(Number) };
  };
  return { element: stack(labelled(t("club.tournament_points"), kind), own), read };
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
      t("club.confirm_delete_season"),
      t("club.delete_season_effect"),
      t("club.delete_it"),
      () => ({ type: "delete_season", season: id }),
    );
  club.dialog(
    season ? t("club.change_season") : t("club.add_season"),
    [
      labelled(t("club.name"), title),
      pair(labelled(t("club.first_day"), first), labelled(t("club.last_day"), last)),
      formula.element,
      season && button(t("club.delete_season"), () => erase(season)),
    ],
    t("site.save"),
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
        t("club.seasons"),
        button(t("club.add_season"), () => openSeason(club)),
      ),
      listing(
        view.seasons.map((each) =>
          entry(
            each.title,
            [span(each), FORMULAS[each.formula.kind]],
            button(t("club.change"), () => openSeason(club, each)),
          ),
        ),
        t("club.no_seasons"),
      ),
    ],
  );
