// Starting a game for the club, from a form or a saved set-up.

/** @import {ClubPlan, SavedSetup} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { gameButton } from "../lib/opening.js";
import { t } from "../lib/words.js";
import { box, entry, heading, linkButton, listing, pair } from "./parts.js";

/** The form that a set-up was saved from, filled in with it. @param {Club} club @param {SavedSetup} setup */
export function formOf(club, { id, form, many_tables }) {
  const page = many_tables ? "tournament" : form.kind === "ledger" ? "ledger" : "new";
  return `/${page}?club=${club.id}&setup=${id}`;
}

/** @param {SavedSetup} setup */
export const aboutSetup = ({ form, many_tables }) => [
  form.kind === "ledger" ? t("club.real_chips") : t("new.online"),
  many_tables
    ? t("club.many_tables")
    : form.tournament
      ? t("tourney.tournament")
      : t("club.cash_game"),
];

/** With real chips the players have yet to be named. @param {Club} club @param {SavedSetup} setup @param {ClubPlan} [plan] */
export function startButton(club, setup, plan) {
  const label = plan ? t("club.start_game") : t("club.start");
  if (setup.form.kind === "ledger")
    return linkButton(label, formOf(club, setup) + (plan ? `&plan=${plan.id}` : ""), "go");
  return gameButton(label, `clubs/${club.id}/setups/${setup.id}/open`, {}, "go");
}

/** @param {Club} club */
export const startingGames = (club) =>
  club.part(
    box(),
    (view) => view.setups,
    ({ setups }) => [
      heading(t("club.start_a_game")),
      setups.length > 0 &&
        listing(setups.map((each) => entry(each.title, aboutSetup(each), startButton(club, each)))),
      pair(
        linkButton(t("club.online_table"), `/new?club=${club.id}`),
        linkButton(t("club.track_chips"), `/ledger?club=${club.id}`),
        linkButton(t("club.cash_only"), `${club.url}/cash`),
        linkButton(t("club.many_tables"), `/tournament?club=${club.id}`),
      ),
    ],
  );
