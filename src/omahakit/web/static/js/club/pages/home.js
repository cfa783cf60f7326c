/** @import {Club} from "../frame.js" */
import { button, el } from "../../lib/dom.js";
import { recall, remember } from "../../lib/saved.js";
import { t } from "../../lib/words.js";
import { openCashNights } from "../cash/listing.js";
import { openClub } from "../frame.js";
import { applicants, openInvitation } from "../newcomers.js";
import { nightList } from "../nights.js";
import {
  box,
  columns,
  heading,
  linkButton,
  linkedEntry,
  note,
  noticeList,
  owing,
  pair,
} from "../parts.js";
import { plannedNights } from "../plans.js";
import { callToSeat, runningGames } from "../running.js";
import { startingGames } from "../starting.js";

const LATEST_NIGHTS = 5;

/** What was done to the reader's place, until they have seen it on this device. @param {Club} club */
function news(club) {
  const key = `seen.${club.id}`;
  const unseen = () =>
    club.view.you.notices.filter(
      ({ at, kind }) => kind !== "device_added" && at > Number(recall(key)),
    );
  const element = el("section", { class: "box stack news" });
  return club.part(element, unseen, () => {
    const notices = unseen();
    const dismiss = () => {
      remember(key, String(notices[0].at));
      element.replaceChildren();
    };
    if (!notices.length) return [];
    return [
      heading(t("club.your_place")),
      noticeList(notices),
      pair(linkButton(t("club.see_devices"), `${club.url}/you`), button(t("club.got_it"), dismiss)),
    ];
  });
}

/** @param {Club} club */
const welcome = (club) =>
  club.part(
    box(),
    () => null,
    ({ you, members }) =>
      you.organiser && members.length === 1
        ? [
            heading(t("club.bring_group")),
            note(t("club.only_member")),
            button(t("club.invite"), () => openInvitation(club), "primary"),
          ]
        : [],
  );

/** @param {Club} club */
const balance = (club) =>
  club.part(
    box(),
    ({ you }) => you.balances,
    ({ you }) => [
      you.balances.length > 0 &&
        linkedEntry(`${club.url}/balances`, owing(you.balances).join(" "), [
          t("club.see_who_pays"),
        ]),
    ],
  );

/** @param {Club} club */
const pastNights = (club) =>
  club.part(
    box(),
    (view) => [view.nights, view.night_count],
    ({ nights, night_count }) => [
      heading(t("club.past_nights")),
      nightList(club, nights.slice(0, LATEST_NIGHTS)),
      night_count > LATEST_NIGHTS &&
        linkButton(t("club.all_nights", { count: night_count }), `${club.url}/nights`),
    ],
  );

openClub("", (club) => {
  callToSeat(club);
  return [
    columns(
      [
        runningGames(club),
        openCashNights(club),
        news(club),
        applicants(club),
        welcome(club),
        plannedNights(club),
      ],
      [startingGames(club), balance(club), pastNights(club)],
    ),
  ];
});
