/** @import {CashLine, CashRow, CashView} from "../../types.js" */
/** @import {Club} from "../frame.js" */
/** @import {Page} from "../cash/dialogs.js" */
import { money } from "../../lib/amounts.js";
import { apiError } from "../../lib/api.js";
import { toast } from "../../lib/dialog.js";
import { button, el, redraw } from "../../lib/dom.js";
import { date, rich, t } from "../../lib/words.js";
import {
  addPlayer,
  changeNight,
  correct,
  difference,
  discard,
  end,
  enter,
} from "../cash/dialogs.js";
import { numberInAddress, openClub } from "../frame.js";
import { box, day, heading, note, net as result, stack } from "../parts.js";

const path = `cash/${numberInAddress()}`;
const figures = stack();
const entries = el("ul", { class: "cash-rows" });
const log = el(
  "details",
  { class: "box fold", hidden: true },
  el("summary", {}, t("cash.entries")),
  entries,
);
/** @type {Club} */
let club;
/** @type {CashView} */
let book;

/** @type {Page} */
const page = {
  book: () => book,
  async send(command, done) {
    try {
      await club.send(command);
    } catch (error) {
      return apiError(error).message;
    }
    if (command.type === "discard_cash_book") location.replace(club.url);
    // Before the next tap, which must answer this entry. A failure is the frame's to report.
    else await club.get(path).then(draw, apiError);
    toast(done);
    return null;
  },
};

async function reopen() {
  const problem = await page.send({ type: "reopen_cash_book", book: book.id }, t("cash.reopened"));
  if (problem) toast(problem);
}

/** @param {string} label @param {string} spoken @param {() => unknown} onclick */
const rowButton = (label, spoken, onclick) =>
  el(
    "button",
    {
      type: "button",
      "aria-label": t("cash.action_for", { action: label, what: spoken }),
      onclick,
    },
    label,
  );

/** @param {CashRow} row */
function playerLine(row) {
  const { unit, ended, can_keep } = book;
  const isOut = ended || !row.playing;
  const figures = [
    t("cash.row_in", { amount: money(row.bought_in, unit) }),
    (isOut || row.cashed_out > 0) && t("cash.row_out", { amount: money(row.cashed_out, unit) }),
  ];
  const share =
    row.change === 0 ? [] : [", ", ...rich("cash.row_share", { amount: result(row.change, unit) })];
  const name = el("b", {}, el("bdi", {}, row.name));
  const keeps = can_keep && !ended;
  return el(
    "li",
    {},
    el(
      "span",
      {},
      name,
      keeps && isOut && " ",
      keeps && isOut && result(row.net, unit),
      el("small", {}, figures.filter(Boolean).join(", "), ...share),
    ),
    !keeps && isOut && result(row.net, unit),
    keeps && rowButton(t("cash.buy_in"), row.name, () => enter(page, row, "buy_in")),
    keeps && rowButton(t("cash.cash_out"), row.name, () => enter(page, row, "cash_out")),
  );
}

function standing() {
  const { players, excess, ended, bearers, unit } = book;
  if (!players.length) return el("p", { class: "muted" }, t("cash.nobody_yet"));
  if (!ended && excess <= 0 && players.some((row) => row.playing))
    return el("p", {}, t("cash.on_table", { amount: money(-excess, unit) }));
  if (!excess) return el("p", { class: "gain" }, t("cash.adds_up"));
  const left = bearers === "nobody" && ` ${t("cash.was_left")}`;
  return el("p", { class: "caution" }, difference(book), left);
}

function drawBook() {
  const { players, payments, unit, ended, counted, can_keep, bought_in, cashed_out } = book;
  const keeps = can_keep && !ended;
  const transfers = payments.map(({ payer, payee, amount }) =>
    el(
      "li",
      {},
      el(
        "span",
        {},
        ...rich("club.pays", { payer: el("bdi", {}, payer), payee: el("bdi", {}, payee) }),
      ),
      el("b", {}, money(amount, unit)),
    ),
  );
  const totals = t("cash.totals", {
    bought_in: money(bought_in, unit),
    cashed_out: money(cashed_out, unit),
  });
  return [
    book.struck && el("p", { class: "in-play" }, t("cash.is_struck")),
    counted && !ended && el("p", { class: "in-play" }, t("cash.is_reopened")),
    box(
      heading(book.title || t("cash.night")),
      note(`${day(book.date)} · ${t("cash.kept_by", { name: book.host })}`),
      players.length > 0 && el("ul", { class: "cash-rows" }, ...players.map(playerLine)),
      keeps && button(t("cash.add_player"), () => addPlayer(page, club.view.members), "primary"),
      el("div", {}, standing(), players.length > 0 && el("p", { class: "muted" }, totals)),
      keeps && players.length > 0 && button(t("cash.open_end"), () => end(page)),
      can_keep && ended && button(t("cash.reopen"), reopen),
    ),
    transfers.length > 0 &&
      box(
        heading(t("cash.who_pays")),
        el("ul", { class: "transfers" }, ...transfers),
        el("p", { class: "muted" }, t("cash.carried")),
      ),
    keeps &&
      el(
        "div",
        { class: "pair" },
        button(t("cash.title_and_date"), () => changeNight(page)),
        !counted && button(t("cash.open_discard"), () => discard(page)),
      ),
  ];
}

/** @param {CashLine} entry */
function entryLine(entry) {
  const { at, name, kind, amount, struck, was } = entry;
  const did = kind === "buy_in" ? "cash.bought_in_for" : "cash.cashed_out_for";
  const sum = money(amount, book.unit);
  const notes = [
    date(at, { timeStyle: "short" }),
    was !== null && t("cash.corrected_from", { amount: money(was, book.unit) }),
    struck && t("cash.struck_out"),
  ];
  return el(
    "li",
    {},
    el(
      "span",
      {},
      el(struck ? "s" : "span", {}, ...rich(did, { name: el("bdi", {}, name), amount: sum })),
      el("small", {}, notes.filter(Boolean).join(", ")),
    ),
    book.can_keep &&
      !book.ended &&
      rowButton(t("cash.correct"), t(did, { name, amount: sum }), () => correct(page, entry)),
  );
}

/** @param {CashView} fresh */
function draw(fresh) {
  if (book && fresh.seq < book.seq) return;
  book = fresh;
  const shown = { ...book, seq: 0 };
  redraw(figures, shown, drawBook);
  redraw(entries, shown, () => book.entries.map(entryLine));
  log.hidden = !book.entries.length;
}

openClub(t("cash.night"), (opened) => {
  club = opened;
  club.follow(() => path, draw);
  return [el("div", { class: "stack narrow" }, figures, log)];
});
