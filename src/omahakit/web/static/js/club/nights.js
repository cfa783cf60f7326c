/** @import {ClubNight} from "../types.js" */
/** @import {Club} from "./frame.js" */
import { el } from "../lib/dom.js";
import { rich, t } from "../lib/words.js";
import { day, linkedEntry, listing, net } from "./parts.js";

/** @param {Pick<ClubNight, "title" | "entrants">} night */
export const nightTitle = ({ title, entrants }) =>
  title || (entrants ? t("tourney.tournament") : t("club.cash_game"));

/** @param {Club} club @param {ClubNight} night */
function line(club, night) {
  const { results, struck } = night;
  const own = results.find((each) => each.member === club.view.you.id);
  const facts = [
    day(night.date),
    t("site.player_count", { count: results.length }),
    struck && t("club.struck"),
    own && el("span", {}, ...rich("club.your_net", { amount: net(own.net, night.unit) })),
  ];
  const link = linkedEntry(`${club.url}/nights/${night.id}`, nightTitle(night), facts);
  link.classList.toggle("struck", struck);
  return link;
}

/** @param {Club} club @param {ClubNight[]} nights */
export const nightList = (club, nights) =>
  listing(
    nights.map((night) => line(club, night)),
    t("club.no_nights"),
  );
