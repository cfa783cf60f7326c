/** @import {ClubStanding, ClubStandings} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { signed } from "../../lib/amounts.js";
import { button, el, find, redraw } from "../../lib/dom.js";
import { number, t } from "../../lib/words.js";
import { openClub } from "../frame.js";
import { netChart } from "../net-chart.js";
import { asked, showAll } from "../paging.js";
import {
  box,
  heading,
  labelled,
  linkButton,
  net,
  note,
  pair,
  sheet,
  sheetRow,
  stack,
  unitTitle,
} from "../parts.js";
import { keepInAddress, seasonPicker, seasonShown, span } from "../period.js";

const COLUMNS = /** @type {const} */ ([
  ["nights", t("club.nights")],
  ["best", t("club.best")],
  ["points", t("club.points")],
  ["net", t("club.net")],
]);

/** @param {Club} club @param {ClubStandings} standings @param {(column: string) => void} sortBy */
function table(club, { players, unit, season }, sortBy) {
  const played = players.filter((each) => each.nights || each.tournaments);
  if (!played.length) return note(season ? t("club.empty_season") : t("club.none_played"));
  const shown = COLUMNS.filter(
    ([name]) => name !== "points" || played.some((each) => each.tournaments),
  );
  const order = shown.find(([name]) => name === asked("sort"))?.[0] ?? "net";
  // Someone with points alone has no net in this currency, rather than one of zero.
  const figure = (/** @type {ClubStanding} */ row) =>
    row.nights || order === "points" ? (row[order] ?? 0) : -Number.MAX_VALUE;
  const ranked = [...played].sort((a, b) => figure(b) - figure(a));
  const figures = ranked.map(figure);
  const rows = ranked.map((row) => {
    const cells = {
      nights: number(row.nights),
      best: row.best === null ? "–" : net(row.best, unit),
      points: number(row.points),
      net: row.nights
        ? el(
            "div",
            {},
            el("b", {}, net(row.net, unit)),
            el(
              "small",
              { class: "muted" },
              t("club.best_was", { amount: signed(row.best ?? 0, unit) }),
            ),
          )
        : "–",
    };
    const href = `${club.url}/members/${row.member}?season=${season?.id ?? "all"}`;
    const head = [
      `${figures.indexOf(figure(row)) + 1}. `,
      el("a", { href }, row.name),
      row.removed && el("small", {}, t("club.has_left")),
    ];
    return sheetRow(
      head,
      shown.map(([name]) => cells[name]),
      row.member === club.view.you.id,
    );
  });
  const heads = shown.map(([name, label]) =>
    el(
      "th",
      { scope: "col", "aria-sort": name === order && "descending" },
      button(label, () => sortBy(name)),
    ),
  );
  return el(
    "div",
    { class: "stack standings" },
    sheet(t("club.standings"), [t("club.member"), ...heads], rows),
    showAll("standings", rows),
  );
}

openClub(t("club.standings"), (club) => {
  const figures = stack();
  const unit = el("select");
  const currency = labelled(t("club.played_for"), unit);
  currency.hidden = true;
  const query = () =>
    String(new URLSearchParams({ season: seasonShown(club), unit: asked("unit") }));

  /** @param {ClubStandings} standings */
  const draw = (standings) => {
    const { season, units, formula_text } = standings;
    currency.hidden = units.every(({ name }) => name === standings.unit.name);
    redraw(unit, units, () => units.map((each) => new Option(unitTitle(each), each.name)));
    unit.value = standings.unit.name;
    /** @param {string} column */
    const sortBy = (column) => {
      keepInAddress("sort", column);
      draw(standings);
      find("[aria-sort] button", figures).focus();
    };
    const files = season ? `?season=${season.id}` : "";
    redraw(figures, [standings, asked("sort")], () => [
      note([season ? span(season) : t("club.all_time"), unitTitle(standings.unit)].join(" · ")),
      table(club, standings, sortBy),
      standings.players.some((each) => each.tournaments) &&
        note(t("club.about_points", { formula: formula_text })),
      pair(
        linkButton(t("luck.in_all_ins"), `${club.url}/luck?season=${season?.id ?? "all"}`),
        linkButton(t("club.standings_csv"), `${club.url}/standings.csv${files}`),
        linkButton(t("club.results_csv"), `${club.url}/results.csv${files}`),
      ),
    ]);
  };
  const fetchTable = club.follow(() => `standings?${query()}`, draw);
  const chart = netChart(club, query);
  const changed = () => {
    fetchTable();
    chart.fetchIt();
  };
  unit.addEventListener("change", () => {
    keepInAddress("unit", unit.value);
    changed();
  });
  const seasons = linkButton(t("club.seasons"), `${club.url}/settings`);
  club.watch(() => seasons.toggleAttribute("hidden", !club.view.you.organiser));
  return [
    box(
      heading(t("club.standings"), seasons),
      pair(seasonPicker(club, changed), currency),
      figures,
    ),
    chart.element,
  ];
});
