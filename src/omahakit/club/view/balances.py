"""The balances, who pays whom, and the ledger behind them."""

from itertools import islice

from omahakit.club.core.ledger import may_undo
from omahakit.club.figures.books import Books
from omahakit.club.model.books import Posting, unit_named
from omahakit.club.model.state import State
from omahakit.club.view import shapes as s
from omahakit.club.view.parts import unit_view
from omahakit.text import Message, date_of, say, worded

PAGE_POSTINGS = 50


def balances(state: State, books: Books) -> s.ClubBalances:
    units = [
        s.UnitBalances(
            unit_view(unit_named(name)),
            _amounts(state, owed),
            [s.ClubTransfer(*each) for each in books.transfers(unit_named(name))],
        )
        for name, owed in state.balances.items()
    ]
    return s.ClubBalances(state.length, units)


def ledger(state: State, viewer: int, before: int | None) -> s.ClubLedger:
    earlier = (x for x in reversed(state.ledger.values()) if before is None or x.id < before)
    page = list(islice(earlier, PAGE_POSTINGS + 1))
    postings = [
        s.ClubPosting(
            id=each.id,
            at=each.at,
            kind=each.kind,
            text=worded(_told(state, each)),
            note=each.note,
            unit=unit_view(each.unit),
            changes=_amounts(state, each.changes),
            by=state.name(each.by) if each.by else None,
            night=each.night or None,
            reversed=each.id in state.reversed,
            can_undo=may_undo(state, each, viewer),
        )
        for each in page[:PAGE_POSTINGS]
    ]
    return s.ClubLedger(postings, len(page) > PAGE_POSTINGS)


def _amounts(state: State, amounts: dict[int, int]) -> list[s.ClubBalance]:
    ranked = sorted(amounts.items(), key=lambda each: (-each[1], each[0]))
    return [s.ClubBalance(state.person(n), state.members[n].name, amount) for n, amount in ranked]


def _told(state: State, posting: Posting) -> Message:
    if posting.reverses:
        return say("club.posting.reversal", what=_told(state, state.ledger[posting.reverses]))
    if night := state.nights.get(posting.night):
        return say(f"club.posting.{posting.kind}", night=[night.title, date_of(night.date)])
    (first, amount), (second, _) = posting.changes.items()
    return say(
        f"club.posting.{posting.kind}",
        first=state.members[first].name,
        second=state.members[second].name,
        amount=posting.unit.money(amount),
    )
