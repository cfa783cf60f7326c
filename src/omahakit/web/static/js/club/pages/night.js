/** @import {ClubNight} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { button, el, redraw } from "../../lib/dom.js";
import { sameAgain } from "../../lib/opening.js";
import { ordinal, t } from "../../lib/words.js";
import { numberInAddress, openClub } from "../frame.js";
import { nightTitle } from "../nights.js";
import {
  box,
  columns,
  day,
  heading,
  linkButton,
  net,
  note,
  pair,
  sheet,
  sheetRow,
  unitTitle,
} from "../parts.js";

/** @param {Club} club @param {ClubNight} night */
function results(club, { results, entrants, unit }) {
  const rows = results.map((each) =>
    sheetRow(
      [el("a", { href: `${club.url}/members/${each.member}` }, each.name)],
      [...(entrants ? [each.place ? ordinal(each.place) : ""] : []), net(each.net, unit)],
      each.member === club.view.you.id,
    ),
  );
  return sheet(
    t("club.results"),
    [t("tourney.player"), ...(entrants ? [t("tourney.place")] : []), t("club.net")],
    rows,
  );
}

/** @param {ClubNight} night */
function standing({ struck, owed, settled }) {
  if (struck) return t("club.night_struck");
  if (!owed) return t("club.night_free");
  if (settled) return t("club.night_paid");
  return t("club.night_counts");
}

/** @param {Club} club @param {ClubNight} night */
function powers(club, { id, struck, owed, settled, can_change }) {
  const { organiser } = club.view.you;
  const settle = () =>
    club.confirm(
      t("club.confirm_paid_up"),
      t("club.paid_up_effect"),
      t("club.mark_paid_up"),
      () => ({ type: "settle_night", night: id }),
      "primary",
    );
  const strike = () =>
    club.confirm(t("club.confirm_strike"), t("club.strike_effect"), t("club.strike_it"), () => ({
      type: "strike_night",
      night: id,
    }));
  return pair(
    organiser && owed && !settled && button(t("club.paid_up"), settle),
    organiser &&
      settled !== null &&
      button(t("club.not_paid_up"), () => club.tap({ type: "undo_payment", posting: settled })),
    can_change &&
      (struck
        ? button(t("club.put_back"), () =>
            club.tap({ type: "strike_night", night: id, struck: false }),
          )
        : button(t("club.strike"), strike)),
  );
}

/** @param {Club} club @param {ClubNight} night */
function ways(club, { id, game, url, has_hands, cash_book }) {
  if (cash_book) return linkButton(t("club.cash_entries"), `${club.url}/cash/${id}`);
  if (!game) return note(t("club.no_game"));
  if (!url) return note(t("club.game_deleted"));
  // A tournament over many tables keeps its hands at each table.
  const hands = url.startsWith("/t/")
    ? linkButton(t("site.hands"), `${url}/hands`)
    : linkButton(t("club.lobby"), url);
  return pair(
    linkButton(t("club.sheet"), `${url}/night`),
    has_hands && hands,
    has_hands && linkButton(t("luck.title"), `${url}/luck`),
    sameAgain(game, "go"),
  );
}

openClub(t("club.night"), (club) => {
  const [figures, more] = [box(), box()];
  club.follow(
    () => `nights/${numberInAddress()}`,
    (/** @type {ClubNight} */ night) => {
      redraw(figures, night, () => [
        heading(nightTitle(night)),
        note(`${day(night.date)} · ${unitTitle(night.unit)}`),
        results(club, night),
        ways(club, night),
      ]);
      redraw(more, [night, club.view.you.organiser], () => [
        el("p", { role: "status" }, standing(night)),
        powers(club, night),
      ]);
    },
  );
  return [columns([figures], [more])];
});
