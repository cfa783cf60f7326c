/** @import {LobbyView, SheetRow, View} from "../types.js" */
/** @import {Unit} from "../lib/amounts.js" */
import { clubLink } from "../club/at-game.js";
import { CHIPS, money, plain, shortMoney, signed } from "../lib/amounts.js";
import { api, apiError } from "../lib/api.js";
import { LineChart } from "../lib/chart.js";
import { toast } from "../lib/dialog.js";
import { copyFrom, el, fill, find, redraw } from "../lib/dom.js";
import { sameAgain } from "../lib/opening.js";
import { ordinal, rich, t } from "../lib/words.js";
import { Connection } from "../room/connection.js";
import { showDeleted } from "../room/deleting.js";

/**
 * review/night/tally.py says what each field means.
 * @typedef {SheetRow & {settles: number, place: number | null, bounties: number, stacks: (number | null)[], nets: (number | null)[]}} Row
 * @typedef {object} Night
 * @property {string} title
 * @property {number | null} hands
 * @property {boolean} in_hand
 * @property {boolean} ended
 * @property {boolean} tournament
 * @property {Unit} unit
 * @property {{chips: number, cents: number, currency: string} | null} chip_value
 * @property {Unit} pay_unit
 * @property {Row[]} players
 * @property {{payer: number, payee: number, amount: number}[]} transfers
 * @property {number[]} charted
 * @property {string} summary
 */

// However fast the table plays, its figures are fetched no more often than this.
const REST_MS = 500;
const REST_MS_PER_PLAYER = 10;
const RETRY_MS = 3000;

const { id = "", page } = find("#night").dataset;
// A Connection's address starts at /t/.
const [figuresAt, socketAt] =
  page === "t" ? [`tables/${id}/night`, id] : [`tournaments/${id}/night`, `../tournament/${id}`];
const problem = find("#problem");
const form = find("#value");
const summary = /** @type {HTMLTextAreaElement} */ (find("#summary"));
const chart = new LineChart();
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (find(`[name="${name}"]`, form));

/** @type {Night | null} */
let night = null;
/** @type {View | LobbyView | null} */
let view = null;
/** @type {"stacks" | "nets"} */
let measure = "stacks";
let behind = false;
let fetching = false;
let formEdited = false;
let wasOffline = false;

/** Two figures in one column, since a phone has room for no more. @param {string} first @param {string | false} second */
const over = (first, second) => el("div", {}, first, second && el("small", {}, second));

/** @param {Night} night */
function sheet({ players, unit, pay_unit, chip_value, tournament, ended }) {
  // Until a tournament ends it has no prizes or nets, and what matters is the chips.
  const running = tournament && !ended;
  const hasBounties = players.some((row) => row.bounties > 0);
  const heads = running
    ? [t("night.player"), t("night.place"), t("night.chips.name"), t("night.paid")]
    : tournament
      ? [
          t("night.player"),
          t("night.place"),
          t("night.paid"),
          hasBounties ? over(t("night.prize"), t("night.bounties")) : t("night.prize"),
          t("night.net"),
        ]
      : [
          t("night.player"),
          t("night.bought_in"),
          t("night.cashed_out"),
          t("night.stack"),
          t("night.net"),
        ];
  /** @param {Pick<Row, "cashed_out" | "bounties">} row */
  const won = ({ cashed_out, bounties }) =>
    over(money(cashed_out - bounties, unit), bounties > 0 && `+ ${money(bounties, unit)}`);
  /** @param {Row} row */
  const figures = (row) => {
    const { place, bought_in, cashed_out, stack } = row;
    const [paid, taken] = [bought_in, cashed_out].map((each) => money(each, unit));
    if (!tournament) return [paid, taken, money(stack, unit)];
    const standing = place ? ordinal(place) : t("night.still_in");
    // Real chips may not have been counted.
    if (running) return [standing, stack && !place ? money(stack, CHIPS) : "", paid];
    return [standing, paid, won(row)];
  };
  const totals = () => {
    /** @param {"bought_in" | "cashed_out" | "bounties"} name */
    const sum = (name) => players.reduce((all, row) => all + row[name], 0);
    const all = won({ cashed_out: sum("cashed_out"), bounties: sum("bounties") });
    const cells = ["", money(sum("bought_in"), unit), all, ""].map((each) => el("td", {}, each));
    return el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, t("night.in_all")), ...cells));
  };
  /** @param {Row} row */
  const line = (row) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        el("bdi", {}, row.name),
        !row.seated && !tournament && el("small", {}, t("night.left")),
      ),
      ...figures(row).map((each) => el("td", {}, each)),
      !running &&
        el(
          "td",
          { class: row.net > 0 ? "up" : row.net < 0 ? "down" : undefined },
          el("b", {}, signed(row.net, unit)),
          chip_value && el("small", {}, signed(row.settles, pay_unit)),
        ),
    );
  return [
    el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))),
    el("tbody", {}, ...players.map(line)),
    tournament && ended && players.length > 0 && totals(),
  ];
}

/** @param {Night} night */
function payments({ players, transfers, pay_unit, tournament, ended }) {
  if (tournament && !ended) return [el("li", { class: "muted" }, t("night.payments_later"))];
  if (!transfers.length) return [el("li", { class: "muted" }, t("night.nobody_owes"))];
  /** @param {number} player */
  const name = (player) => el("bdi", {}, players.find((row) => row.player === player)?.name);
  return transfers.map(({ payer, payee, amount }) =>
    el(
      "li",
      {},
      el("span", {}, ...rich("night.pays", { payer: name(payer), payee: name(payee) })),
      " ",
      el("b", {}, money(amount, pay_unit)),
    ),
  );
}

/** @param {Night} night */
function drawChart({ charted, players, unit: stakes, tournament }) {
  const unit = tournament ? CHIPS : stakes;
  find("#no-hands").hidden = charted.length > 0;
  find("#chart").hidden = !charted.length;
  find(".measures").hidden = !charted.length || tournament;
  const series = players
    .filter((row) => row[tournament ? "stacks" : "nets"].some((each) => each !== null))
    .sort((a, b) => a.player - b.player)
    .map((row, look) => ({ name: row.name, values: row[measure], look }));
  redraw(find("#chart"), [charted, series, measure], () => {
    chart.show({
      x: charted,
      series,
      xLabel: t("night.hand"),
      yLabel: measure === "stacks" ? t("night.stack") : t("night.net"),
      describeX: (hand) => (hand ? t("stats.after_hand", { number: hand }) : t("figures.at_start")),
      formatY: (amount) => (measure === "stacks" ? money : signed)(amount, unit),
      formatTick: (amount) => shortMoney(amount, unit, 7),
      whole: true,
    });
    return [chart.element];
  });
}

/** @param {Night} night */
function drawValue({ chip_value: value, unit, pay_unit, players, tournament }) {
  const counted = tournament ? "points" : "chips";
  find("#worth").textContent =
    value &&
    t(`night.${counted}.worth`, {
      amount: money(value.chips, unit),
      money: money(value.cents, pay_unit),
    });
  find("#valuing").hidden = !view?.you.can.includes("value_chips");
  find("#valuing summary").textContent = t(`night.${counted}.${value ? "change" : "give"}`);
  find("#counted").textContent = t(`night.${counted}.name`);
  find("#no-value").hidden = !value;
  if (formEdited) return;
  const buyIn = Math.min(...players.map((row) => row.bought_in).filter((each) => each > 0));
  field("chips").value = plain(value?.chips ?? (Number.isFinite(buyIn) ? buyIn : 1), unit);
  field("money").value = value ? plain(value.cents, pay_unit) : "";
  if (value) field("currency").value = value.currency;
}

/** @param {Night} night */
function progress({ hands, ended, players }) {
  if (hands !== null) return t(ended ? "night.ended_after" : "night.so_far", { count: hands });
  if (!ended) return t("night.not_ended");
  return players.length ? t("night.ended_with", { count: players.length }) : t("night.called_off");
}

/** @param {Night} shown */
function draw(shown) {
  find("#night").hidden = false;
  find("h1").textContent = shown.title;
  document.title = `${t("site.settle_up")} · ${shown.title} · omahakit`;
  // A ledger never sees the cards.
  find("#hands").hidden = !shown.hands || !view || ("ledger" in view && Boolean(view.ledger));
  find("#questions").hidden = page !== "t" || find("#hands").hidden;
  find("#luck").hidden =
    page === "t" ? find("#hands").hidden : !view || ("real_chips" in view && view.real_chips);
  find("#progress").textContent = progress(shown);
  find("#again").hidden = !shown.ended;
  find("#in-play").hidden = !shown.in_hand;
  const figures = [shown.players, shown.unit, shown.chip_value, shown.ended];
  redraw(find("#sheet"), figures, () => sheet(shown));
  redraw(find("#transfers"), figures, () => payments(shown));
  drawValue(shown);
  drawChart(shown);
  if (summary.value !== shown.summary) summary.value = shown.summary;
  summary.rows = Math.min(shown.summary.split("\n").length, 12);
}

/** @param {Night} night */
const rest = ({ players }) => Math.max(REST_MS, REST_MS_PER_PLAYER * players.length);

async function refresh() {
  behind = true;
  if (fetching) return;
  fetching = true;
  while (behind) {
    behind = false;
    /** @type {Night | null} */
    const fresh = await api(figuresAt).catch((error) => {
      fill(problem, apiError(error).message);
      behind = true;
      return null;
    });
    // The game has been deleted, and the page says so.
    if (!problem.isConnected) return;
    if (fresh) {
      night = fresh;
      fill(problem);
      draw(fresh);
    }
    await new Promise((resolve) => setTimeout(resolve, fresh ? rest(fresh) : RETRY_MS));
  }
  fetching = false;
}

const connection = new Connection(
  socketAt,
  (latest) => {
    view = latest;
    if (wasOffline) fill(find(".error", form));
    wasOffline = false;
    refresh();
  },
  (state) => {
    if (state === "online") return;
    if (state === "gone") return showDeleted(page === "t" ? "table" : "tournament");
    wasOffline = true;
    fill(problem, t("night.offline"));
  },
);

/** @param {Record<string, string>} value */
async function valueChips(value) {
  const reply = await connection.send({ type: "value_chips", ...value }, view?.seq ?? 0);
  fill(find(".error", form), reply.type === "refused" && reply.message);
  if (reply.type !== "ok") return;
  formEdited = false;
  find("#valuing").removeAttribute("open");
}

form.addEventListener("input", () => {
  formEdited = true;
  fill(find(".error", form));
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const names = ["chips", "money", "currency"];
  valueChips(Object.fromEntries(names.map((name) => [name, field(name).value])));
});
find("#no-value").addEventListener("click", () => valueChips({ money: "" }));

for (const choice of find(".measures").children) {
  choice.addEventListener("click", () => {
    measure = choice.getAttribute("data-measure") === "nets" ? "nets" : "stacks";
    for (const each of find(".measures").children)
      each.setAttribute("aria-pressed", String(each === choice));
    if (night) drawChart(night);
  });
}

find("#copy").addEventListener("click", async () => {
  const copied = await copyFrom(summary);
  toast(copied ? t("night.copied") : t("night.copy_by_hand"));
});

fill(find("#again"), sameAgain(id, "go"), clubLink());
refresh();
