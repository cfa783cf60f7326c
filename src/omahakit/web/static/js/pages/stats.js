import { count, percent, result, signed, tick } from "../collection/words.js";
import { handCount } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { LineChart } from "../lib/chart.js";
import { el, fill, find } from "../lib/dom.js";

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
const chart = new LineChart();
/** @type {Player[]} */
let players = [];
let rows = FIRST_ROWS;

/** @param {Player} player */
const group = ({ site, currency }) => (site ? `${site}, ${currency}` : currency);
/** @param {string} text */
const capital = (text) =>
  text.replace(/^(tournament )?chips$/, (s) => s[0].toUpperCase() + s.slice(1));

/** @type {[string, (player: Player) => Node | string][]} */
const FIGURES = [
  ["Net", (p) => result(p.net)],
  ["All-in expected", (p) => result(p.expected)],
  ["Hands", (p) => count(p.hands)],
  ["Big blinds per 100", (p) => result(p.bb_per_100.toFixed(1))],
  ["VPIP", (p) => percent(p.vpip)],
  ["Preflop raises", (p) => percent(p.preflop_raises)],
  ["Showdowns won", (p) => `${count(p.showdowns_won)} of ${count(p.showdowns)}`],
  ["Scoops", (p) => count(p.scoops)],
];

/** @param {Player} player */
function drawChart({ curve, currency, net, expected }) {
  const places = Math.max(...[net, expected].map((amount) => amount.split(".")[1]?.length ?? 0));
  chart.show({
    x: curve.hands,
    series: [
      { name: "Winnings", values: curve.net },
      { name: "All-in expected", values: curve.expected },
    ],
    xLabel: "Hands played",
    yLabel: `Winnings (${currency})`,
    describeX: (played) =>
      played ? `After hand ${curve.numbers[curve.hands.indexOf(played)]}` : "At the start",
    formatY: (amount) => signed(amount.toFixed(places)),
    formatTick: tick,
    whole: true,
  });
}

/** Those who played for the same money at the same site. @param {Player} chosen */
function drawTable(chosen) {
  const peers = players.filter((player) => group(player) === group(chosen));
  /** @param {Player} player */
  const line = (player) => {
    const onclick = () => {
      picker.value = String(players.indexOf(player));
      draw();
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
  const heads = ["Player", ...FIGURES.map(([name]) => name)];
  fill(find("#group"), capital(group(chosen)));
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

/** @param {{hands: number, left_out: Record<string, number>, players: Player[]}} stats */
function show(stats) {
  const leftOut = Object.entries(stats.left_out).map(([kind, hands]) => `${count(hands)} ${kind}`);
  const counted = `${handCount(stats.hands)} counted.`;
  fill(
    find("#counted"),
    stats.hands ? counted : "No finished hands to count.",
    leftOut.length > 0 && ` Left out: ${leftOut.join(", ")}.`,
  );
  players = stats.players;
  if (!players.length) return;
  const several = new Set(players.map(group)).size > 1;
  for (const [value, player] of players.entries())
    picker.append(el("option", { value }, player.name, several && ` (${group(player)})`));
  find("#stats").hidden = false;
  fill(find("#chart"), chart.element);
  draw();
}

picker.addEventListener("change", draw);
find("#more").addEventListener("click", () => {
  rows *= 2;
  draw();
});

async function load() {
  const source = find("#stats").dataset.source ?? "";
  let answer = await api(source);
  while (answer.progress < 1) {
    fill(find("#counted"), `Counting the hands… ${Math.floor(100 * answer.progress)}%`);
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    answer = await api(source);
  }
  show(answer);
}

load().catch((error) => {
  fill(find("#counted"));
  fill(find("#problem"), apiError(error).message);
});
