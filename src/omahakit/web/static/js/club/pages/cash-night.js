/** @import {CashLine, CashRow, CashView} from "../../types.js" */
/** @import {Club} from "../frame.js" */
/** @import {Page} from "../cash/dialogs.js" */
import { money, signed } from "../../lib/amounts.js";
import { apiError } from "../../lib/api.js";
import { toast } from "../../lib/dialog.js";
import { button, el, redraw } from "../../lib/dom.js";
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
  el("summary", {}, "Every entry"),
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
  const problem = await page.send({ type: "reopen_cash_book", book: book.id }, "Reopened.");
  if (problem) toast(problem);
}

/** @param {string} label @param {string} spoken @param {() => unknown} onclick */
const rowButton = (label, spoken, onclick) =>
  el("button", { type: "button", "aria-label": `${label}: ${spoken}`, onclick }, label);

/** @param {CashRow} row */
function playerLine(row) {
  const { unit, ended, can_keep } = book;
  const isOut = ended || !row.playing;
  const figures = [
    `In ${money(row.bought_in, unit)}`,
    (isOut || row.cashed_out > 0) && `out ${money(row.cashed_out, unit)}`,
    row.change !== 0 && `${signed(row.change, unit)} of the difference`,
  ];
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
      el("small", {}, figures.filter(Boolean).join(", ")),
    ),
    !keeps && isOut && result(row.net, unit),
    keeps && rowButton("Buy in", row.name, () => enter(page, row, "buy_in")),
    keeps && rowButton("Cash out", row.name, () => enter(page, row, "cash_out")),
  );
}

function standing() {
  const { players, excess, ended, bearers, unit } = book;
  if (!players.length) return el("p", { class: "muted" }, "Nobody has bought in yet.");
  if (!ended && excess <= 0 && players.some((row) => row.playing))
    return el("p", {}, `Still on the table: ${money(-excess, unit)}.`);
  if (!excess) return el("p", { class: "gain" }, "It adds up.");
  const left = bearers === "nobody" && " It was left, so the night is not in the balances.";
  return el("p", { class: "caution" }, difference(book), left);
}

function drawBook() {
  const { players, payments, unit, ended, counted, can_keep, bought_in, cashed_out } = book;
  const keeps = can_keep && !ended;
  const transfers = payments.map(({ payer, payee, amount }) =>
    el(
      "li",
      {},
      el("span", {}, el("bdi", {}, payer), " pays ", el("bdi", {}, payee)),
      el("b", {}, money(amount, unit)),
    ),
  );
  const totals = `Bought in ${money(bought_in, unit)}, cashed out ${money(cashed_out, unit)}.`;
  return [
    book.struck && el("p", { class: "in-play" }, "This night is struck, and counts for nothing."),
    counted &&
      !ended &&
      el(
        "p",
        { class: "in-play" },
        "Reopened. The club keeps the earlier results until you end it.",
      ),
    box(
      heading(book.title || "Cash night"),
      note(`${day(book.date)} · Kept by ${book.host}`),
      players.length > 0 && el("ul", { class: "cash-rows" }, ...players.map(playerLine)),
      keeps && button("Add a player", () => addPlayer(page, club.view.members), "primary"),
      el("div", {}, standing(), players.length > 0 && el("p", { class: "muted" }, totals)),
      keeps && players.length > 0 && button("End the night…", () => end(page)),
      can_keep && ended && button("Reopen to correct", reopen),
    ),
    transfers.length > 0 &&
      box(
        heading("Who pays whom for this night"),
        el("ul", { class: "transfers" }, ...transfers),
        el("p", { class: "muted" }, "The club’s balances carry it until it is marked as paid."),
      ),
    keeps &&
      el(
        "div",
        { class: "pair" },
        button("Title and date", () => changeNight(page)),
        !counted && button("Discard…", () => discard(page)),
      ),
  ];
}

/** @param {CashLine} entry */
function entryLine(entry) {
  const { at, name, kind, amount, struck, was } = entry;
  const did = `${kind === "buy_in" ? "bought in for" : "cashed out"} ${money(amount, book.unit)}`;
  const notes = [
    new Date(at).toLocaleTimeString([], { timeStyle: "short" }),
    was !== null && `corrected from ${money(was, book.unit)}`,
    struck && "struck out",
  ];
  return el(
    "li",
    {},
    el(
      "span",
      {},
      el(struck ? "s" : "span", {}, el("bdi", {}, name), ` ${did}`),
      el("small", {}, notes.filter(Boolean).join(", ")),
    ),
    book.can_keep &&
      !book.ended &&
      rowButton("Correct", `${name} ${did}`, () => correct(page, entry)),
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

openClub("Cash night", (opened) => {
  club = opened;
  club.follow(() => path, draw);
  return [el("div", { class: "stack narrow" }, figures, log)];
});
