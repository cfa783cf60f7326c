/** @import {ClubBalances, ClubLedger, ClubPosting, ClubTransfer, ClubUnit, UnitBalances} from "../../types.js" */
/** @import {Club} from "../frame.js" */
import { money, plain } from "../../lib/amounts.js";
import { toast } from "../../lib/dialog.js";
import { button, el, redraw } from "../../lib/dom.js";
import { when } from "../../lib/when.js";
import { rich, t } from "../../lib/words.js";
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
        ["", t("club.choose")],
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
  const remark = el("input", { placeholder: t("club.optional"), autocomplete: "off" });
  club.dialog(
    t("club.mark_payment"),
    [
      pair(labelled(t("club.paid_by"), payer), labelled(t("club.paid_to"), payee)),
      labelled(t("club.amount_in", { unit: unitTitle(unit) }), amount),
      labelled(t("club.note"), remark),
      note(t("club.moves_no_money")),
    ],
    t("club.mark_as_paid"),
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
      toast(t("club.payment_marked"));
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
        el("span", {}, ...rich("club.pays", { payer: name(due.payer), payee: name(due.payee) })),
        " ",
        el("b", {}, money(due.amount, unit)),
        " ",
        (isOwn(due) || you.organiser) &&
          button(t("club.mark_paid"), () => openPayment(club, unit, due)),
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
    heading(t("club.who_pays_in", { unit: unitTitle(unit) })),
    el("ul", { class: "transfers", "aria-label": t("club.payments") }, ...payments),
    showAll(`payments ${unit.name}`, payments),
    sheet(
      t("club.balances_in", { unit: unitTitle(unit) }),
      [t("club.member"), t("club.owed_or_owing")],
      rows,
    ),
    showAll(`balances ${unit.name}`, rows),
    button(t("club.mark_another"), () => openPayment(club, unit)),
  );
}

/** @param {Club} club @param {ClubPosting} posting */
function describe(club, posting) {
  const { id, text, at, by, unit, changes, night, reversed, can_undo } = posting;
  const undo = () =>
    club.confirm(
      t("club.confirm_take_back"),
      t("club.take_back_effect", { payment: text }),
      t("club.take_it_back"),
      () => ({ type: "undo_payment", posting: id }),
    );
  const own = changes.find((each) => each.member === club.view.you.id);
  const facts = [
    when(at),
    by && t("club.by", { name: by }),
    posting.note,
    own && el("span", {}, ...rich("club.your_balance", { amount: net(own.amount, unit) })),
    reversed && t("club.taken_back"),
    night !== null && el("a", { href: `${club.url}/nights/${night}` }, t("club.the_night")),
  ];
  const line = entry(text, facts, can_undo && button(t("club.take_back"), undo));
  line.classList.toggle("struck", reversed);
  return line;
}

openClub(t("club.balances"), (club) => {
  const [owed, history] = [stack(), box()];
  club.follow(
    () => "balances",
    (/** @type {ClubBalances} */ answer) => {
      seq = answer.seq;
      const units = answer.units.filter((each) => each.balances.length);
      redraw(owed, [units, club.view.you.organiser], () =>
        units.length
          ? units.map((each) => owedIn(club, each))
          : [box(heading(t("club.who_pays")), note(t("club.nobody_owes")))],
      );
    },
  );
  club.follow(
    () => `ledger?${new URLSearchParams({ before: asked("before") })}`,
    (/** @type {ClubLedger} */ { postings, more }) =>
      redraw(history, postings, () => [
        heading(t("club.history")),
        listing(
          postings.map((each) => describe(club, each)),
          t("club.no_history"),
        ),
        pageLinks("before", more && postings[postings.length - 1].id),
      ]),
  );
  return [columns([owed], [history])];
});
