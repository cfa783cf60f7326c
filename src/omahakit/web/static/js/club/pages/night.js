/** @import {ClubNight} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { button, el, redraw } from "../../lib/dom.js";
import { sameAgain } from "../../lib/opening.js";
import { ordinal } from "../../lib/words.js";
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
  return sheet("Results", ["Player", ...(entrants ? ["Place"] : []), "Net"], rows);
}

/** @param {ClubNight} night */
function standing({ struck, owed, settled }) {
  if (struck) return "This night is struck: it counts in neither the standings nor the balances.";
  if (!owed) return "This night counts in the standings. Nobody owes anything for it.";
  if (settled) return "This night was marked as paid up.";
  return "This night counts in the standings and the balances.";
}

/** @param {Club} club @param {ClubNight} night */
function powers(club, { id, struck, owed, settled, can_change }) {
  const { organiser } = club.view.you;
  const settle = () =>
    club.confirm(
      "Has everyone paid up for this night?",
      "Its results leave the balances, and stay in the standings. Do not use this if payments for it were marked one by one, or they count twice.",
      "Mark as paid up",
      () => ({ type: "settle_night", night: id }),
      "primary",
    );
  const strike = () =>
    club.confirm(
      "Strike this night?",
      "It leaves the standings and the balances. You can put it back.",
      "Strike it",
      () => ({ type: "strike_night", night: id }),
    );
  return pair(
    organiser && owed && !settled && button("Everyone paid up", settle),
    organiser &&
      settled !== null &&
      button("Not paid up after all", () => club.tap({ type: "undo_payment", posting: settled })),
    can_change &&
      (struck
        ? button("Put it back", () => club.tap({ type: "strike_night", night: id, struck: false }))
        : button("Strike this night", strike)),
  );
}

/** @param {Club} club @param {ClubNight} night */
function ways(club, { id, game, url, has_hands, cash_book }) {
  if (cash_book) return linkButton("Buy-ins and cash-outs", `${club.url}/cash/${id}`);
  if (!game) return note("It was entered by hand or brought in, so it has no sheet or hands.");
  if (!url) return note("Its game has been deleted, with its sheet and hands.");
  // A tournament over many tables keeps its hands at each table.
  const hands = url.startsWith("/t/")
    ? linkButton("Hands", `${url}/hands`)
    : linkButton("Lobby", url);
  return pair(
    linkButton("Sheet", `${url}/night`),
    has_hands && hands,
    has_hands && linkButton("Luck", `${url}/luck`),
    sameAgain(game, "go"),
  );
}

openClub("Night", (club) => {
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
