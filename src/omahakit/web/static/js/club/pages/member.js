/** @import {MemberNight, MemberPage, MemberTotal} from "../../types.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Club} from "../frame.js" */
import { el, redraw } from "../../lib/dom.js";
import { when } from "../../lib/when.js";
import { number, ordinal, t } from "../../lib/words.js";
import { numberInAddress, openClub } from "../frame.js";
import { netChart } from "../net-chart.js";
import { nightTitle } from "../nights.js";
import { showAll } from "../paging.js";
import {
  box,
  columns,
  day,
  heading,
  linkButton,
  linkedEntry,
  listing,
  net,
  note,
  noticeList,
  owing,
  pair,
  stack,
  unitTitle,
} from "../parts.js";
import { seasonPicker, seasonShown } from "../period.js";
import { aboutMember, powersOver } from "../powers.js";

/** @param {string} title @param {Record<string, Child>} figures */
const totals = (title, figures) =>
  stack(
    el("h3", {}, title),
    el(
      "dl",
      { class: "totals" },
      ...Object.entries(figures).map(([label, value]) =>
        el("div", {}, el("dt", {}, label), el("dd", {}, value)),
      ),
    ),
  );

/** @param {MemberTotal[]} all */
function record(all) {
  if (!all.length) return [note(t("club.member_no_nights"))];
  const { tournaments, wins, points } = all[0].standing;
  return [
    ...all.map(({ unit, standing }) =>
      totals(t("club.played_for_unit", { unit: unitTitle(unit) }), {
        [t("club.net")]: net(standing.net, unit),
        [t("club.nights")]: number(standing.nights),
        [t("club.best_night")]: net(standing.best ?? 0, unit),
      }),
    ),
    tournaments > 0 &&
      totals(t("club.tournaments"), {
        [t("club.points")]: number(points),
        [t("club.played")]: number(tournaments),
        [t("club.won")]: number(wins),
      }),
  ];
}

/** @param {Club} club @param {MemberNight} night */
function line(club, night) {
  const { place, entrants, points } = night;
  const facts = [
    day(night.date),
    place !== null && t("club.place_of", { place: ordinal(place), entrants }),
    points !== null && t("club.point_count", { count: points }),
  ];
  return linkedEntry(
    `${club.url}/nights/${night.night}`,
    nightTitle(night),
    facts,
    net(night.net, night.unit),
  );
}

openClub(t("club.member"), (club) => {
  const [head, figures, nights, powers, notices, charted] = [
    stack(),
    stack(),
    box(),
    box(),
    box(),
    stack(),
  ];
  let chartQuery = "";
  /** @type {ReturnType<typeof netChart> | undefined} */
  let chart;

  /** @param {MemberPage} page */
  const draw = (page) => {
    const { member, balances } = page;
    const { you } = club.view;
    redraw(head, [member, balances], () => [
      heading(
        member.name,
        member.id === you.id && linkButton(t("club.your_devices"), `${club.url}/you`),
      ),
      note(
        [...aboutMember(member), t("club.added_on", { date: when(page.joined) })]
          .filter(Boolean)
          .join(" · "),
      ),
      balances.length > 0 &&
        el("a", { href: `${club.url}/balances` }, owing(balances, member.name).join(" ")),
    ]);
    redraw(figures, page.totals, () => record(page.totals));
    redraw(nights, page.nights, () => {
      if (!page.nights.length) return [];
      const list = listing(page.nights.map((night) => line(club, night)));
      return [heading(t("club.nights")), list, showAll("nights", [...list.querySelectorAll("li")])];
    });
    redraw(powers, [member, you.organiser], () =>
      you.organiser ? [heading(t("club.as_organiser")), pair(...powersOver(club, member))] : [],
    );
    redraw(notices, page.notices, () =>
      page.notices.length ? [heading(t("club.changes")), noticeList(page.notices)] : [],
    );

    const [usual] = [...page.totals].sort((a, b) => b.standing.nights - a.standing.nights);
    chartQuery = String(
      new URLSearchParams({
        season: String(page.season?.id ?? ""),
        members: String(member.id),
        unit: usual?.unit.name ?? "",
      }),
    );
    if (!chart) {
      chart = netChart(club, () => chartQuery);
      charted.append(chart.element);
    }
    charted.hidden = !usual;
    chart.fetchIt();
  };
  const fetchIt = club.follow(
    () => `members/${numberInAddress()}?season=${seasonShown(club)}`,
    draw,
  );
  return [
    columns([box(head, seasonPicker(club, fetchIt), figures), charted], [powers, nights, notices]),
  ];
});
