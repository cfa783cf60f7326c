"""Keeping a cash book through the evening, ending it, and correcting it later."""

from msgspec.structs import replace

from omahakit.club import commands as c
from omahakit.club.core import nights
from omahakit.club.core.cash_count import Players, excess, shared_out
from omahakit.club.core.draft import Draft, Handlers, found, require_room
from omahakit.club.core.members import add_new_member, read_name
from omahakit.club.core.terms import evening_of
from omahakit.club.model import events as e
from omahakit.club.model.books import Night, NightResult
from omahakit.club.model.cash_book import CashBook, CashEnding, CashEntry, CashKind
from omahakit.club.model.state import State
from omahakit.refusal import Refusal
from omahakit.table import Amount
from omahakit.table.model.settings import read_currency
from omahakit.table.model.typed_text import LONGEST_TITLE, one_line
from omahakit.text import say
from omahakit.units import CENTS, Unit

MOST_OPEN = 20
MOST_ENTRIES = 1000


def may_keep(state: State, book: CashBook, member: int) -> bool:
    return state.members[member].organiser or state.person(book.host) == member


def _own_book(draft: Draft, number: int) -> CashBook:
    book = found(draft.state.cash_books, number, "night")
    if not may_keep(draft.state, book, draft.by):
        raise Refusal(say("cash.hosts_only", name=draft.state.name(book.host)), "not_allowed")
    return book


def _open_book(draft: Draft, number: int) -> CashBook:
    book = _own_book(draft, number)
    if book.ending:
        raise Refusal(say("cash.ended"), "stale")
    return book


def _save(draft: Draft, command: c.SaveCashBook) -> None:
    state, currency = draft.state, read_currency(command.currency)
    unit = Unit(currency, CENTS if currency or command.cents else 0)
    title = one_line(command.title, "title", LONGEST_TITLE, required=False)
    day = nights.read_day(draft, command.date or evening_of(state.terms, draft.context.now))
    if command.book is not None:
        book = _open_book(draft, command.book)
        if book.entries and unit.decimals != book.unit.decimals:
            raise Refusal(say("cash.other_unit"), field="currency")
        day = command.date or book.date
        draft.emit(e.CashBookKept(replace(book, date=day, title=title, unit=unit)))
        return
    book = CashBook(draft.next_id, day, title, unit, draft.by)
    running = [each for each in state.cash_books.values() if not each.ending]
    # The second tap of two.
    if any(replace(each, id=book.id, changed=0) == book for each in running):
        return
    if len(running) >= MOST_OPEN:
        raise Refusal(say("cash.too_many_open", most=MOST_OPEN))
    require_room(state.nights, "nights")
    draft.emit(e.CashBookKept(book))


def _read_amount(book: CashBook, kind: CashKind, amount: Amount) -> int:
    return book.unit.read_between(amount, int(kind == "buy_in"), None, say(f"cash.a_{kind}"))


def _enter(draft: Draft, command: c.EnterCash) -> None:
    book, players = _open_book(draft, command.book), Players(draft.state)
    counts, given = players.counts(book), command.who
    who = players(draft.member(given, "who").id if isinstance(given, int) else read_name(given))
    # A double tap, or two people who both keep the book.
    if any(x.id > command.seq and players(x.who) == who for x in book.entries.values()):
        raise Refusal(say("cash.entered_meanwhile", name=players.name(who)), "stale")
    if command.kind == "cash_out" and who not in counts:
        raise Refusal(say("cash.no_buy_in", name=players.name(who)), field="who")
    if len(book.entries) >= MOST_ENTRIES:
        raise Refusal(say("cash.too_many_entries", most=MOST_ENTRIES))
    amount = _read_amount(book, command.kind, command.amount)
    entry = CashEntry(draft.next_id, draft.context.now, who, command.kind, amount)
    draft.emit(e.CashEntered(book.id, entry))


def _correct(draft: Draft, command: c.CorrectCash) -> None:
    book = _open_book(draft, command.book)
    old = found(book.entries, command.entry, "posting")
    entry = replace(old, struck=command.struck)
    if command.amount is not None:
        amount = _read_amount(book, old.kind, command.amount)
        first = old.amount if old.was is None else old.was
        entry = replace(entry, amount=amount, was=None if amount == first else first)
    if entry != old:
        draft.emit(e.CashEntered(book.id, entry))


def _end(draft: Draft, command: c.EndCashBook) -> None:
    state, book = draft.state, _open_book(draft, command.book)
    if book.changed > command.seq:
        raise Refusal(say("cash.changed_meanwhile"), "stale")
    for who in Players(state).counts(book):
        if isinstance(who, str):
            add_new_member(draft, who)
    players = Players(state)
    if not (counts := players.counts(book)):
        raise Refusal(say("cash.empty"))
    if (over := excess(counts)) and command.bearers is None:
        key = "cash.over" if over > 0 else "cash.short"
        raise Refusal(say(key, amount=book.unit.money(abs(over))), field="bearers")
    bearers = command.bearers if over and command.bearers else "nobody"
    one = command.who
    one = None if one is None else players(draft.member(one).id if isinstance(one, int) else one)
    if (changes := shared_out(counts, bearers, one)) is None:
        raise Refusal(say("cash.no_bearers"), field="bearers")
    results = tuple(NightResult(int(x), n.net + changes.get(x, 0)) for x, n in counts.items())
    # By number from now on, so that a guest's entries follow a change of name.
    entries = {n: replace(each, who=players(each.who)) for n, each in book.entries.items()}
    ending = CashEnding(bearers, {int(who): change for who, change in changes.items()})
    require_room(state.ledger, "postings")
    draft.emit(e.CashBookKept(replace(book, entries=entries, ending=ending)))
    old, owed = state.nights.get(book.id), not sum(each.net for each in results)
    night = Night(book.id, book.date, book.title, book.unit, results, by=book.host, owed=owed)
    nights.record(draft, replace(night, struck=bool(old and old.struck)))


def _reopen(draft: Draft, command: c.ReopenCashBook) -> None:
    """Its night counts as it last ended, until it ends again."""
    if (book := _own_book(draft, command.book)).ending:
        draft.emit(e.CashBookKept(replace(book, ending=None)))


def _discard(draft: Draft, command: c.DiscardCashBook) -> None:
    book = _open_book(draft, command.book)
    if book.id in draft.state.nights:
        raise Refusal(say("cash.counted_already"), "not_allowed")
    if book.changed > command.seq:
        raise Refusal(say("cash.changed_meanwhile"), "stale")
    draft.emit(e.CashBookDiscarded(book.id))


HANDLERS: Handlers = {
    c.SaveCashBook: _save,
    c.EnterCash: _enter,
    c.CorrectCash: _correct,
    c.EndCashBook: _end,
    c.ReopenCashBook: _reopen,
    c.DiscardCashBook: _discard,
}
