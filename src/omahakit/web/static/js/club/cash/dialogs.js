/** @import {CashLine, CashRow, CashView, ClubCommand, ClubMember} from "../../types.js" */
import { money, plain } from "../../lib/amounts.js";
import { choiceList } from "../../lib/choice-list.js";
import { formDialog } from "../../lib/dialog.js";
import { el, fill } from "../../lib/dom.js";
import { list, rich, t } from "../../lib/words.js";
import { net as result } from "../parts.js";
import { nightFields } from "./fields.js";

/**
 * Gives what went wrong, or null.
 * @typedef {(command: ClubCommand, done: string) => Promise<string | null>} Send
 * @typedef {{book: () => CashView, send: Send}} Page
 */

const WAYS = {
  winners: t("cash.winners"),
  losers: t("cash.losers"),
  everyone: t("cash.everyone"),
  one: t("cash.one_player"),
  nobody: t("cash.nobody"),
};

/** @param {CashView} book */
export function difference({ excess, unit }) {
  const amount = money(Math.abs(excess), unit);
  return t(excess > 0 ? "cash.more_out" : "cash.less_out", { amount });
}

/** @param {CashView} book @param {number} [amount] */
function amountField({ unit }, amount) {
  const value = amount === undefined ? "" : plain(amount, unit);
  const input = el("input", { inputmode: "decimal", autocomplete: "off", required: true, value });
  input.addEventListener("focus", () => input.select());
  return {
    input,
    label: el(
      "label",
      {},
      ["chips", "money"].includes(unit.name)
        ? t(`cash.amount_in.${unit.name}`)
        : t("cash.amount_in.currency", { currency: unit.name }),
      input,
    ),
  };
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
  const who = el("select", {}, ...options, new Option(t("cash.someone_new"), ""));
  const name = el("input", { autocomplete: "off" });
  const naming = el("label", { hidden: absent.length > 0 }, t("club.name"), name);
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
    t("cash.has_bought_in", { name: who.value ? who.selectedOptions[0].text : name.value }),
  ]);
  formDialog(
    t("cash.add_player"),
    [el("label", {}, t("tourney.player"), who), naming, label],
    t("cash.buy_in"),
    submit,
  );
}

/** @param {Page} page @param {CashRow} row @param {CashLine["kind"]} kind */
export function enter(page, { who, name }, kind) {
  const [book, buys] = [page.book(), kind === "buy_in"];
  const { input, label } = amountField(book, buys ? usualBuyIn(book) : undefined);
  const submit = answering(page, (seq) => [
    { type: "enter_cash", seq, book: book.id, who, kind, amount: input.value },
    buys ? t("cash.has_bought_in", { name }) : t("cash.has_cashed_out", { name }),
  ]);
  const title = buys ? t("cash.buys_in", { name }) : t("cash.cashes_out", { name });
  formDialog(title, [label], buys ? t("cash.buy_in") : t("cash.cash_out"), submit);
  input.focus();
}

/** @param {Page} page @param {CashLine} entry */
export function correct({ book, send }, { id, name, kind, amount, struck }) {
  const { input, label } = amountField(book(), amount);
  const strike = el("input", { type: "checkbox", checked: struck });
  const fields = [label, el("label", { class: "check" }, strike, t("cash.strike"))];
  const title = kind === "buy_in" ? t("cash.buy_in_of", { name }) : t("cash.cash_out_of", { name });
  formDialog(title, fields, t("site.save"), () =>
    send(
      {
        type: "correct_cash",
        book: book().id,
        entry: id,
        amount: input.value,
        struck: strike.checked,
      },
      t("cash.corrected"),
    ),
  );
}

/** @param {Page} page */
export function changeNight({ book, send }) {
  const { id, title, date, unit } = book();
  const cents = unit.name === "money";
  const { fields, read } = nightFields({ title, date, currency: unit.currency, cents });
  formDialog(t("cash.title_and_date"), fields, t("site.save"), () =>
    send({ type: "save_cash_book", book: id, ...read() }, t("cash.saved")),
  );
}

/** @param {Page} page */
export function discard(page) {
  const warning = el("p", {}, t("cash.discard_effect"));
  const submit = answering(page, (seq) => [
    { type: "discard_cash_book", seq, book: page.book().id },
    t("cash.discarded"),
  ]);
  formDialog(t("cash.confirm_discard"), [warning], t("cash.discard"), submit, "danger");
}

/** @param {Page} page */
export function end(page) {
  const book = page.book();
  const { players, unit, excess, ways } = book;
  /** @type {CashView["bearers"]} */
  let bearers = null;
  const one = el("select", {}, ...players.map(({ name }) => new Option(name)));
  const choosing = el("label", { hidden: true }, t("tourney.player"), one);
  const outcome = el("ul", { class: "cash-rows", "aria-label": t("club.results") });
  const show = () => {
    choosing.hidden = bearers !== "one";
    const changes =
      bearers === "one"
        ? players.map((_, at) => (at === one.selectedIndex ? -excess : 0))
        : ways.find((way) => way.bearers === bearers)?.changes;
    const lines = players.map(({ name, net }, at) => {
      const change = changes?.[at] ?? 0;
      const note =
        change !== 0 &&
        el("small", {}, ...rich("cash.with_share", { amount: result(change, unit) }));
      return el("li", {}, el("span", {}, el("bdi", {}, name), note), result(net + change, unit));
    });
    fill(outcome, ...lines);
  };
  one.addEventListener("change", show);
  show();
  const options = Object.entries(WAYS)
    .filter(([value]) => value === "one" || ways.some((way) => way.bearers === value))
    .map(([value, label]) => ({ value, label }));
  const question = excess > 0 ? t("cash.who_makes_up") : t("cash.who_gets");
  const playing = players.filter((row) => row.playing).map((row) => row.name);
  const fields = [
    playing.length > 0 &&
      el("p", { class: "muted" }, t("cash.no_cash_out", { names: list(playing, "comma") })),
    el("p", { class: excess ? "caution" : "gain" }, excess ? difference(book) : t("cash.adds_up")),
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
    t("cash.ended"),
  ]);
  formDialog(t("cash.end"), fields, t("cash.end"), submit);
}
