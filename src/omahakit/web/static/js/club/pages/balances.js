/** @import {ClubBalances, ClubLedger, ClubPosting, ClubTransfer, ClubUnit, UnitBalances} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { money, plain, signed } from "../../lib/amounts.js";
import { toast } from "../../lib/dialog.js";
import { button, el, redraw } from "../../lib/dom.js";
import { when } from "../../lib/when.js";
import { openClub } from "../frame.js";
import { asked, pageLinks, showAll } from "../paging.js";
import {
  box,
  choice,
  columns,
  entry,
  heading,
  labelled,
  listing,
  net,
  note,
  pair,
  sheet,
  sheetRow,
  stack,
  unitTitle,
} from "../parts.js";

/** Of the balances on the screen, so that a payment which both members mark counts once. */
let seq = 0;

/** @param {Club} club @param {ClubUnit} unit @param {ClubTransfer} [due] */
function openPayment(club, unit, due) {
  const { members, you } = club.view;
  const seen = seq;
  /** @param {number} [chosen] */
  const person = (chosen) => {
    const select = choice(
      [
        ["", "Choose"],
        ...members.map(({ id, name }) => /** @type {[number, string]} */ ([id, name])),
      ],
      chosen,
    );
    select.required = true;
    return select;
  };
  const [payer, payee] = [person(due?.payer ?? you.id), person(due?.payee)];
  const amount = el("input", {
    value: due && plain(due.amount, unit),
    inputmode: "decimal",
    autocomplete: "off",
    required: true,
  });
  const remark = el("input", { placeholder: "Optional", autocomplete: "off" });
  club.dialog(
    "Mark a payment as made",
    [
      pair(labelled("Paid by", payer), labelled("Paid to", payee)),
      labelled(`Amount (${unitTitle(unit)})`, amount),
      labelled("Note", remark),
      note("The club moves no money. This only records that it was paid."),
    ],
    "Mark as paid",
    async () => {
      await club.send({
        type: "mark_paid",
        payer: Number(payer.value),
        payee: Number(payee.value),
        amount: amount.value,
        unit: unit.name,
        note: remark.value,
        seq: seen,
      });
      toast("The payment is marked as made.");
    },
  );
}

/** @param {Club} club @param {UnitBalances} owed */
function owedIn(club, { unit, balances, transfers }) {
  const { you } = club.view;
  const isOwn = (/** @type {ClubTransfer} */ { payer, payee }) => [payer, payee].includes(you.id);
  const name = (/** @type {number} */ member) =>
    el("bdi", {}, balances.find((each) => each.member === member)?.name);
  const payments = [...transfers]
    .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
    .map((due) =>
      el(
        "li",
        {},
        el("span", {}, name(due.payer), " pays ", name(due.payee)),
        " ",
        el("b", {}, money(due.amount, unit)),
        " ",
        (isOwn(due) || you.organiser) && button("Mark paid", () => openPayment(club, unit, due)),
      ),
    );
  const rows = balances.map((each) =>
    sheetRow(
      [el("a", { href: `${club.url}/members/${each.member}` }, each.name)],
      [net(each.amount, unit)],
      each.member === you.id,
    ),
  );
  return box(
    heading(`Who pays whom: ${unitTitle(unit)}`),
    el("ul", { class: "transfers", "aria-label": "Payments" }, ...payments),
    showAll(`payments ${unit.name}`, payments),
    sheet(`Balances: ${unitTitle(unit)}`, ["Member", "Owed (+) or owing (−)"], rows),
    showAll(`balances ${unit.name}`, rows),
    button("Mark another payment", () => openPayment(club, unit)),
  );
}

/** @param {Club} club @param {ClubPosting} posting */
function describe(club, posting) {
  const { id, text, at, by, unit, changes, night, reversed, can_undo } = posting;
  const undo = () =>
    club.confirm(
      "Take this back?",
      `“${text}” stops counting, so it is owed again.`,
      "Take it back",
      () => ({ type: "undo_payment", posting: id }),
    );
  const own = changes.find((each) => each.member === club.view.you.id);
  const facts = [
    when(at),
    by && `By ${by}`,
    posting.note,
    own && `Your balance ${signed(own.amount, unit)}`,
    reversed && "Taken back",
    night !== null && el("a", { href: `${club.url}/nights/${night}` }, "The night"),
  ];
  const line = entry(text, facts, can_undo && button("Take back", undo));
  line.classList.toggle("struck", reversed);
  return line;
}

openClub("Balances", (club) => {
  const [owed, history] = [stack(), box()];
  club.follow(
    () => "balances",
    (/** @type {ClubBalances} */ answer) => {
      seq = answer.seq;
      const units = answer.units.filter((each) => each.balances.length);
      redraw(owed, [units, club.view.you.organiser], () =>
        units.length
          ? units.map((each) => owedIn(club, each))
          : [box(heading("Who pays whom"), note("Nobody owes anything."))],
      );
    },
  );
  club.follow(
    () => `ledger?${new URLSearchParams({ before: asked("before") })}`,
    (/** @type {ClubLedger} */ { postings, more }) =>
      redraw(history, postings, () => [
        heading("History"),
        listing(
          postings.map((each) => describe(club, each)),
          "Each night’s results and each payment are listed here.",
        ),
        pageLinks("before", more && postings[postings.length - 1].id),
      ]),
  );
  return [columns([owed], [history])];
});
