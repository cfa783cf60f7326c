/** @import {ClubStanding, ClubStandings} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { signed } from "../../lib/amounts.js";
import { button, el, find, redraw } from "../../lib/dom.js";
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
  ["nights", "Nights"],
  ["best", "Best"],
  ["points", "Points"],
  ["net", "Net"],
]);

/** @param {Club} club @param {ClubStandings} standings @param {(column: string) => void} sortBy */
function table(club, { players, unit, season }, sortBy) {
  const played = players.filter((each) => each.nights || each.tournaments);
  if (!played.length)
    return note(
      season ? "No night has been played in this season." : "No night has been played yet.",
    );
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
      nights: String(row.nights),
      best: row.best === null ? "–" : net(row.best, unit),
      points: row.points.toLocaleString("en"),
      net: row.nights
        ? el(
            "div",
            {},
            el("b", {}, net(row.net, unit)),
            el("small", { class: "muted" }, `best ${signed(row.best ?? 0, unit)}`),
          )
        : "–",
    };
    const href = `${club.url}/members/${row.member}?season=${season?.id ?? "all"}`;
    const head = [
      `${figures.indexOf(figure(row)) + 1}. `,
      el("a", { href }, row.name),
      row.removed && el("small", {}, "left"),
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
    sheet("Standings", ["Member", ...heads], rows),
    showAll("standings", rows),
  );
}

openClub("Standings", (club) => {
  const figures = stack();
  const unit = el("select");
  const currency = labelled("Played for", unit);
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
      note([season ? span(season) : "All time", unitTitle(standings.unit)].join(" · ")),
      table(club, standings, sortBy),
      note(`Points count every tournament, whatever it was played for. ${formula_text}`),
      pair(
        linkButton("Luck in all-ins", `${club.url}/luck?season=${season?.id ?? "all"}`),
        linkButton("Standings as CSV", `${club.url}/standings.csv${files}`),
        linkButton("Every result as CSV", `${club.url}/results.csv${files}`),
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
  const seasons = linkButton("Seasons", `${club.url}/settings`);
  club.watch(() => seasons.toggleAttribute("hidden", !club.view.you.organiser));
  return [
    box(heading("Standings", seasons), pair(seasonPicker(club, changed), currency), figures),
    chart.element,
  ];
});
