// One player's results, chart, figures and groups. Each leads to the hands behind it.

/** @import {Child} from "../lib/dom.js" */
/** @import {Column} from "./sorting.js" */
/** @import {Changes, Figures, Overview, Report} from "./shapes.js" */

import { LineChart } from "../lib/chart.js";
import { el, find } from "../lib/dom.js";
import { number, percent, t } from "../lib/words.js";
import { asked, question, thisPage } from "./address.js";
import { choice, linkButton, listOf, page } from "./frame.js";
import { sortedTable } from "./sorting.js";
import { FIGURES, FILTERS, result, shareOf, signed, tick, unsigned, valueWord } from "./words.js";

/** @typedef {(changes: Changes) => string} Behind the address of a list */

const GROUPINGS = ["position", "stakes", "month", "kind", "suits", "pot", "game", "site"];

/** A list has hands with no seat of the player's too, and a figure has none. @param {Overview} overview @returns {Behind} */
function behindFor({ hands, own_hands }) {
  const mayLackSeat = own_hands < hands && !asked("player") && !asked("result");
  return (changes) => listOf({ ...(mayLackSeat && { result: "won,lost,even" }), ...changes });
}

/** The question with one more figure to hold. @param {string} filter @param {string} figure */
const also = (filter, figure) => ({ [filter]: [asked(filter), figure].filter(Boolean).join(",") });

/** @param {number | null} value */
const rate = (value) => (value === null ? "–" : result(value.toFixed(1)));

/** @param {string} label @param {Child} value @param {Child} detail @param {string} href */
const tile = (label, value, detail, href) =>
  el(
    "a",
    { class: "tile", href },
    el("small", {}, label),
    el("b", {}, value),
    el("small", {}, detail),
  );

/** @param {Report} report @param {Behind} behind */
export function results({ hands, money, bb_per_100, expected_bb_per_100, interval }, behind) {
  const [low, high] = interval?.map((end) => signed(end.toFixed(1))) ?? [];
  const doubt = interval
    ? t("collection.interval", { sure: percent(0.95), low, high })
    : t("collection.no_interval");
  const sums = money.flatMap(({ currency, net, expected, rake }) => {
    const own = money.length > 1 ? { currency } : {};
    const due = t("collection.expected_is", { amount: signed(expected) });
    const unit = valueWord("currency", currency);
    const paid = tile(
      t("collection.rake_in", { unit }),
      unsigned(rake),
      "",
      behind({ ...own, sort: "-pot" }),
    );
    return [
      tile(t("collection.net_in", { unit }), result(net), due, behind({ ...own, sort: "net" })),
      Number(rake) > 0 && paid,
    ];
  });
  const allIns = behind({ all_in: asked("all_in") || "yes" });
  return el(
    "div",
    { class: "tiles" },
    tile(t("figures.hands"), number(hands), "", behind({})),
    tile(t("figures.bb_per_100"), rate(bb_per_100), doubt, behind({ sort: "net_bb" })),
    tile(t("figures.expected"), rate(expected_bb_per_100), t("figures.bb_per_100"), allIns),
    ...sums,
  );
}

/** @param {Figures} figures @param {Behind} behind */
function winnings({ chart: { unit, points }, report }, behind) {
  const chart = new LineChart();
  const replay = linkButton(t("collection.replay_hand"), "");
  const around = linkButton(t("collection.list_from_here"), "");
  const places = unit === "bb" ? 1 : (report.money[0].net.split(".")[1]?.length ?? 0);
  /** @param {string} name @param {"net" | "expected" | "with_showdown" | "without_showdown"} key */
  const line = (name, key) => ({ name, values: [0, ...points.map((point) => point[key])] });
  chart.show({
    x: [0, ...points.map((point) => point.hands)],
    series: [
      line(t("figures.winnings"), "net"),
      line(t("figures.with_showdown"), "with_showdown"),
      line(t("figures.without_showdown"), "without_showdown"),
      { ...line(t("figures.expected"), "expected"), look: 4 },
    ],
    xLabel: t("figures.hands_played"),
    yLabel:
      unit === "bb"
        ? t("figures.winnings_in_bb")
        : t("figures.winnings_in", { unit: valueWord("currency", unit) }),
    describeX: (played) =>
      played ? t("collection.after_hands", { count: played }) : t("figures.at_start"),
    formatY: (amount) => signed(amount.toFixed(places)),
    formatTick: tick,
    whole: true,
    onFocus: (at) => {
      const { hand } = points[Math.max(at - 1, 0)];
      replay.href = page(`/replay/${hand}`, question({ sort: "time" }));
      around.href = behind({ sort: "time", hand });
    },
  });
  // A finger only picks a point, as it cannot hover.
  find(".chart-plot", chart.element).addEventListener("pointerup", ({ pointerType, button }) => {
    if (pointerType === "mouse" && !button) replay.click();
  });
  const other =
    unit === "bb" ? [t("collection.in_money"), ""] : [t("collection.in_big_blinds"), "bb"];
  const units = report.money.length === 1 && linkButton(other[0], thisPage({ unit: other[1] }));
  const last = points[points.length - 1];
  /** @param {string} label @param {number} sum @param {string} showdown */
  const total = (label, sum, showdown) =>
    tile(
      label,
      result(sum.toFixed(places), valueWord("currency", unit)),
      "",
      behind({ showdown, sort: unit === "bb" ? "net_bb" : "net" }),
    );
  const totals = el(
    "div",
    { class: "tiles" },
    asked("showdown") !== "no" && total(t("figures.with_showdown"), last.with_showdown, "yes"),
    asked("showdown") !== "yes" &&
      total(t("figures.without_showdown"), last.without_showdown, "no"),
  );
  return section(
    t("figures.winnings"),
    chart.element,
    el("div", { class: "pair" }, replay, around, units),
    totals,
  );
}

/** @param {Report} report @param {Behind} behind */
function figureTiles({ figures }, behind) {
  const given = Object.entries(FIGURES).filter(([name]) => figures[name].chances);
  const tiles = given.map(([name, label]) => {
    const { done, chances, share } = figures[name];
    /** @param {string} filter @param {string} text */
    const link = (filter, text) =>
      el(
        "a",
        {
          href: behind(also(filter, name)),
          "aria-label": t("collection.figure_link", { figure: label, text }),
        },
        text,
      );
    return el(
      "div",
      { class: "tile", "data-figure": name },
      el(
        "a",
        { href: behind(also("did", name)) },
        el("small", {}, label),
        el("b", {}, shareOf(share)),
      ),
      el(
        "small",
        { class: "chances" },
        link("could", t("figures.out_of", { done, chances })),
        // Its chances are moves, of which a hand may have both kinds.
        name !== "aggression" &&
          done < chances &&
          link("did_not", t("collection.times_not", { times: chances - done })),
      ),
    );
  });
  const meanings = Object.entries(FIGURES).map(([name, label]) =>
    el("p", {}, el("b", {}, `${label}. `), t(`figures.meaning.${name}`)),
  );
  return section(
    t("collection.style"),
    el("div", { class: "tiles" }, ...tiles),
    el(
      "details",
      {},
      el("summary", {}, t("collection.meanings")),
      el("div", { class: "stack muted" }, ...meanings, t("collection.no_chances")),
    ),
  );
}

/** @param {Figures["groups"]} groups @param {string} by @param {Overview} overview @param {Behind} behind */
function groupTable(groups, by, { titles }, behind) {
  /** @typedef {Figures["groups"][number]} Group */
  /** @param {Group} group @param {Changes} changes @param {Child[]} content */
  const link = ({ key }, changes, ...content) =>
    el("a", { href: behind({ [by]: key, ...changes }) }, ...content);
  /** @type {Record<string, Column<Group>>} */
  const columns = {
    group: {
      label: FILTERS[by] ?? by,
      key: (group) => groups.indexOf(group),
      cell: (group) => link(group, {}, valueWord(by, group.key, titles)),
    },
    hands: {
      label: t("figures.hands"),
      key: ({ report }) => report.hands,
      cell: (group) => link(group, {}, number(group.report.hands)),
    },
    rate: {
      label: t("figures.bb_per_100"),
      key: ({ report }) => report.bb_per_100,
      cell: (group) => {
        const { bb_per_100, interval } = group.report;
        const margin =
          interval && el("small", {}, `± ${number(Math.round((interval[1] - interval[0]) / 2))}`);
        return link(group, { sort: "net_bb" }, rate(bb_per_100), margin);
      },
    },
    net: {
      label: t("figures.net"),
      key: ({ report: { money } }) => (money.length === 1 ? Number(money[0].net) : null),
      cell: (group) =>
        link(
          group,
          { sort: "net" },
          ...group.report.money.map((sum) => result(sum.net, valueWord("currency", sum.currency))),
        ),
    },
  };
  for (const [name, label] of Object.entries(FIGURES)) {
    if (!groups.some(({ report }) => report.figures[name].chances)) continue;
    columns[name] = {
      label,
      key: ({ report }) => report.figures[name].share,
      cell: (group) => {
        const { share, chances } = group.report.figures[name];
        const outOf = el("small", {}, t("collection.of_chances", { chances }));
        return chances ? link(group, also("did", name), shareOf(share), outOf) : "–";
      },
    };
  }
  return sortedTable(t("collection.groups"), columns, groups);
}

/** @param {string} title @param {Child[]} content */
export const section = (title, ...content) =>
  el("section", { class: "box stack" }, el("h2", {}, title), ...content);

/** The question that `drawReport` needs answered. */
export const figuresQuery = () => question({ by: asked("by") || "position", unit: asked("unit") });

/** @param {Figures} figures @param {Overview} overview */
export function drawReport(figures, overview) {
  if (!figures.report.hands) return [el("p", {}, t("collection.none_pass"))];
  const [behind, by] = [behindFor(overview), asked("by") || "position"];
  const options = Object.fromEntries(GROUPINGS.map((name) => [name, FILTERS[name]]));
  const regroup = (/** @type {string} */ to) => location.assign(`${thisPage({ by: to })}#groups`);
  const groups = section(
    t("collection.groups"),
    choice(t("collection.group_by"), options, by, regroup).label,
    groupTable(figures.groups, by, overview, behind),
    el("small", { class: "muted" }, t("collection.groups_note")),
  );
  groups.id = "groups";
  return [
    results(figures.report, behind),
    winnings(figures, behind),
    figureTiles(figures.report, behind),
    groups,
  ];
}
