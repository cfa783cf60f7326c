/** @import {CashLine, CashRow, CashView, ClubCommand, ClubMember} from "../../types.js" */
import { money, plain, signed } from "../../lib/amounts.js";
import { choiceList } from "../../lib/choice-list.js";
import { formDialog } from "../../lib/dialog.js";
import { el, fill } from "../../lib/dom.js";
import { net as result } from "../parts.js";
import { nightFields } from "./fields.js";

/**
 * Gives what went wrong, or null.
 * @typedef {(command: ClubCommand, done: string) => Promise<string | null>} Send
 * @typedef {{book: () => CashView, send: Send}} Page
 */

const WAYS = {
  winners: "The winners, by how much each won",
  losers: "The losers, by how much each lost",
  everyone: "Everyone, evenly",
  one: "One player",
  nobody: "Nobody: leave it, and keep the night out of the balances",
};

/** @param {CashView} book */
export function difference({ excess, unit }) {
  const amount = money(Math.abs(excess), unit);
  return `${amount} ${excess > 0 ? "more" : "less"} was cashed out than bought in.`;
}

/** @param {CashView} book @param {number} [amount] */
function amountField({ unit }, amount) {
  const value = amount === undefined ? "" : plain(amount, unit);
  const input = el("input", { inputmode: "decimal", autocomplete: "off", required: true, value });
  input.addEventListener("focus", () => input.select());
  return { input, label: el("label", {}, `Amount in ${unit.name}`, input) };
}

/** @param {CashView} book */
const usualBuyIn = ({ entries }) => entries.find((x) => x.kind === "buy_in" && !x.struck)?.amount;

/**
 * Every try answers the view on which the dialog opened, so one whose reply was lost is not
 * entered twice.
 * @param {Page} page @param {(seq: number) => Parameters<Send>} command
 */
function answering({ book, send }, command) {
  const { seq } = book();
  return () => send(...command(seq));
}

/** @param {Page} page @param {ClubMember[]} members */
export function addPlayer(page, members) {
  const book = page.book();
  const absent = members.filter((x) => !x.removed && !book.players.some(({ who }) => who === x.id));
  const options = absent.map(({ id, name }) => new Option(name, String(id)));
  const who = el("select", {}, ...options, new Option("Someone new…", ""));
  const name = el("input", { autocomplete: "off" });
  const naming = el("label", { hidden: absent.length > 0 }, "Name", name);
  who.addEventListener("change", () => {
    naming.hidden = who.value !== "";
  });
  const { input, label } = amountField(book, usualBuyIn(book));
  const submit = answering(page, (seq) => [
    {
      type: "enter_cash",
      seq,
      book: book.id,
      who: Number(who.value) || name.value,
      kind: "buy_in",
      amount: input.value,
    },
    `${who.value ? who.selectedOptions[0].text : name.value} has bought in.`,
  ]);
  formDialog("Add a player", [el("label", {}, "Player", who), naming, label], "Buy in", submit);
}

/** @param {Page} page @param {CashRow} row @param {CashLine["kind"]} kind */
export function enter(page, { who, name }, kind) {
  const [book, buys] = [page.book(), kind === "buy_in"];
  const { input, label } = amountField(book, buys ? usualBuyIn(book) : undefined);
  const submit = answering(page, (seq) => [
    { type: "enter_cash", seq, book: book.id, who, kind, amount: input.value },
    buys ? `${name} has bought in.` : `${name} has cashed out.`,
  ]);
  const title = buys ? `${name} buys in` : `${name} cashes out`;
  formDialog(title, [label], buys ? "Buy in" : "Cash out", submit);
  input.focus();
}

/** @param {Page} page @param {CashLine} entry */
export function correct({ book, send }, { id, name, kind, amount, struck }) {
  const { input, label } = amountField(book(), amount);
  const strike = el("input", { type: "checkbox", checked: struck });
  const fields = [label, el("label", { class: "check" }, strike, "Strike this entry out")];
  const title = kind === "buy_in" ? `${name}’s buy-in` : `${name}’s cash-out`;
  formDialog(title, fields, "Save", () =>
    send(
      {
        type: "correct_cash",
        book: book().id,
        entry: id,
        amount: input.value,
        struck: strike.checked,
      },
      "The entry is corrected.",
    ),
  );
}

/** @param {Page} page */
export function changeNight({ book, send }) {
  const { id, title, date, unit } = book();
  const cents = unit.name === "money";
  const { fields, read } = nightFields({ title, date, currency: unit.currency, cents });
  formDialog("Title and date", fields, "Save", () =>
    send({ type: "save_cash_book", book: id, ...read() }, "Saved."),
  );
}

/** @param {Page} page */
export function discard(page) {
  const warning = el("p", {}, "Its entries are thrown away, and it counts for nothing.");
  const submit = answering(page, (seq) => [
    { type: "discard_cash_book", seq, book: page.book().id },
    "The night is discarded.",
  ]);
  formDialog("Discard this night?", [warning], "Discard", submit, "danger");
}

/** @param {Page} page */
export function end(page) {
  const book = page.book();
  const { players, unit, excess, ways } = book;
  /** @type {CashView["bearers"]} */
  let bearers = null;
  const one = el("select", {}, ...players.map(({ name }) => new Option(name)));
  const choosing = el("label", { hidden: true }, "Player", one);
  const outcome = el("ul", { class: "cash-rows", "aria-label": "Results" });
  const show = () => {
    choosing.hidden = bearers !== "one";
    const changes =
      bearers === "one"
        ? players.map((_, at) => (at === one.selectedIndex ? -excess : 0))
        : ways.find((way) => way.bearers === bearers)?.changes;
    const lines = players.map(({ name, net }, at) => {
      const change = changes?.[at] ?? 0;
      const note =
        change !== 0 && el("small", {}, `with ${signed(change, unit)} of the difference`);
      return el("li", {}, el("span", {}, el("bdi", {}, name), note), result(net + change, unit));
    });
    fill(outcome, ...lines);
  };
  one.addEventListener("change", show);
  show();
  const options = Object.entries(WAYS)
    .filter(([value]) => value === "one" || ways.some((way) => way.bearers === value))
    .map(([value, label]) => ({ value, label }));
  const question = excess > 0 ? "Who makes it up?" : "Who gets it?";
  const playing = players.filter((row) => row.playing).map((row) => row.name);
  const fields = [
    playing.length > 0 &&
      el(
        "p",
        { class: "muted" },
        `With no cash-out, and so leaving with nothing: ${playing.join(", ")}.`,
      ),
    el("p", { class: excess ? "caution" : "gain" }, excess ? difference(book) : "It adds up."),
    excess !== 0 &&
      choiceList("bearers", question, options, null, (value) => {
        bearers = /** @type {CashView["bearers"]} */ (value);
        show();
      }),
    choosing,
    outcome,
  ];
  const submit = answering(page, (seq) => [
    { type: "end_cash_book", seq, book: book.id, bearers, who: players[one.selectedIndex].who },
    "The night has ended.",
  ]);
  formDialog("End the night", fields, "End the night", submit);
}
