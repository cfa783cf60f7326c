import { result, shareOf, signed, tick, valueWord } from "../collection/words.js";

import { api, apiError } from "../lib/api.js";
import { LineChart } from "../lib/chart.js";
import { el, fill, find } from "../lib/dom.js";
import { list, number, percent, t } from "../lib/words.js";

/**
 * history/stats.py says what each field means.
 * @typedef {object} Player
 * @property {string} name
 * @property {string} site
 * @property {string} currency
 * @property {number} hands
 * @property {string} net
 * @property {string} expected
 * @property {number} bb_per_100
 * @property {number | null} vpip
 * @property {number | null} preflop_raises
 * @property {number} showdowns
 * @property {number} showdowns_won
 * @property {number} scoops
 * @property {{hands: number[], numbers: number[], net: number[], expected: number[]}} curve
 */

const FIRST_ROWS = 25;
const REST_MS = 200;

const picker = /** @type {HTMLSelectElement} */ (find("#player"));
const replay = find("#replay");
const chart = new LineChart();
/** @type {Player[]} */
let players = [];
let rows = FIRST_ROWS;

/** @param {Player} player */
const group = ({ site, currency }) =>
  list([site, valueWord("currency", currency)].filter(Boolean), "comma");

/** @type {[string, (player: Player) => Node | string][]} */
const FIGURES = [
  [t("figures.net"), (p) => result(p.net)],
  [t("figures.expected"), (p) => result(p.expected)],
  [t("figures.hands"), (p) => number(p.hands)],
  [t("figures.bb_per_100"), (p) => result(p.bb_per_100.toFixed(1))],
  [t("figures.name.vpip"), (p) => shareOf(p.vpip)],
  [t("stats.preflop_raises"), (p) => shareOf(p.preflop_raises)],
  [
    t("stats.showdowns_won"),
    (p) => t("figures.out_of", { done: p.showdowns_won, chances: p.showdowns }),
  ],
  [t("stats.scoops"), (p) => number(p.scoops)],
];

/** @param {Player} player */
function drawChart({ curve, currency, net, expected }) {
  const places = Math.max(...[net, expected].map((amount) => amount.split(".")[1]?.length ?? 0));
  chart.show({
    x: curve.hands,
    series: [
      { name: t("figures.winnings"), values: curve.net },
      { name: t("figures.expected"), values: curve.expected },
    ],
    xLabel: t("figures.hands_played"),
    yLabel: t("figures.winnings_in", { unit: valueWord("currency", currency) }),
    describeX: (played) =>
      played
        ? t("stats.after_hand", { number: curve.numbers[curve.hands.indexOf(played)] })
        : t("figures.at_start"),
    formatY: (amount) => signed(amount.toFixed(places)),
    formatTick: tick,
    whole: true,
    onFocus(at) {
      const hand = curve.numbers[curve.hands[at] ? at : at + 1];
      replay.setAttribute("href", `${replay.dataset.hands}/${hand}`);
    },
  });
}

/** Those who played for the same money at the same site. @param {Player} chosen */
function drawTable(chosen) {
  const peers = players.filter((player) => group(player) === group(chosen));
  /** @param {Player} player */
  const line = (player) => {
    const onclick = () => {
      picker.value = String(players.indexOf(player));
      choose();
      picker.focus({ preventScroll: true });
      find("#chosen").scrollIntoView();
    };
    const pick = { type: "button", "aria-pressed": String(player === chosen), onclick };
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, el("button", pick, el("bdi", {}, player.name))),
      ...FIGURES.map(([, figure]) => el("td", {}, figure(player))),
    );
  };
  const heads = [t("figures.filter.player"), ...FIGURES.map(([name]) => name)];
  fill(find("#group"), chosen.site ? group(chosen) : t("stats.heading", { unit: group(chosen) }));
  fill(
    find("#everyone"),
    el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))),
    el("tbody", {}, ...peers.slice(0, rows).map(line)),
  );
  find("#more").hidden = peers.length <= rows;
}

function draw() {
  const player = players[Number(picker.value)];
  fill(
    find("#figures"),
    ...FIGURES.map(([name, figure]) =>
      el("div", {}, el("dt", {}, name), el("dd", {}, figure(player))),
    ),
  );
  drawChart(player);
  drawTable(player);
}

/** @param {Player} player */
const queryOf = ({ name, site, currency }) =>
  `?${new URLSearchParams({ player: name, site, currency })}`;

/** The address keeps the choice, for a reload and for coming back from a hand. */
function choose() {
  history.replaceState(null, "", queryOf(players[Number(picker.value)]));
  draw();
}

/** @param {{hands: number, left_out: Record<string, number>, players: Player[]}} stats */
function show(stats) {
  const leftOut = Object.entries(stats.left_out).map(([kind, count]) =>
    t(`stats.kind.${kind.replace(" ", "_")}`, { count }),
  );
  const counted = t("stats.counted", { count: stats.hands });
  fill(
    find("#counted"),
    stats.hands ? counted : t("stats.none"),
    leftOut.length > 0 && ` ${t("stats.left_out", { kinds: list(leftOut, "comma") })}`,
  );
  players = stats.players;
  if (!players.length) return;
  const several = new Set(players.map(group)).size > 1;
  for (const [value, player] of players.entries()) {
    const selected = queryOf(player) === location.search;
    picker.append(el("option", { value, selected }, player.name, several && ` (${group(player)})`));
  }
  find("#stats").hidden = false;
  fill(find("#chart"), chart.element);
  draw();
}

picker.addEventListener("change", choose);
find("#more").addEventListener("click", () => {
  rows *= 2;
  draw();
});

async function load() {
  const source = find("#stats").dataset.source ?? "";
  let answer = await api(source);
  while (answer.progress < 1) {
    fill(
      find("#counted"),
      t("stats.counting_share", { share: percent(Math.floor(100 * answer.progress) / 100) }),
    );
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    answer = await api(source);
  }
  show(answer);
}

load().catch((error) => {
  fill(find("#counted"));
  fill(find("#problem"), apiError(error).message);
});
