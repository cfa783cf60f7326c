"""A cash book as its page shows it."""

from typing import get_args

from msgspec import Struct

from omahakit.club.core.cash_books import may_keep
from omahakit.club.core.cash_count import Players, excess, shared_out
from omahakit.club.model.cash_book import Bearers, CashBook, CashKind, Who
from omahakit.club.model.state import State
from omahakit.club.view.parts import unit_view
from omahakit.club.view.shapes import CashListed
from omahakit.review.night.settling import settle_up


class CashRow(Struct):
    who: Who
    name: str
    bought_in: int
    cashed_out: int
    # They have not cashed out since their last buy-in.
    playing: bool
    # Their share of the difference, once the night has ended. `net` has it.
    change: int
    net: int


class CashLine(Struct):
    id: int
    at: int
    name: str
    kind: CashKind
    amount: int
    struck: bool
    was: int | None


class CashWay(Struct):
    bearers: Bearers
    # For each of the players, in order.
    changes: list[int]


class CashPayment(Struct):
    payer: str
    payee: str
    amount: int


class CashView(CashListed):
    seq: int
    can_keep: bool
    # The club has it as a night, also while it is reopened, unless that is `struck`.
    counted: bool
    struck: bool
    players: list[CashRow]
    # The latest first.
    entries: list[CashLine]
    bought_in: int
    cashed_out: int
    # Cash-outs less buy-ins, and the ways to settle that besides giving it to one player.
    excess: int
    ways: list[CashWay]
    bearers: Bearers | None
    payments: list[CashPayment]


def listed(state: State, book: CashBook, viewer: int) -> CashListed:
    host, yours = state.name(book.host), state.person(book.host) == viewer
    unit = unit_view(book.unit)
    return CashListed(book.id, book.date, book.title, unit, host, yours, bool(book.ending))


def cash_view(state: State, book: CashBook, viewer: int) -> CashView:
    players, ending, night = Players(state), book.ending, state.nights.get(book.id)
    counts = players.counts(book)
    rows = []
    for who, x in counts.items():
        change = sum(n for of, n in ending.changes.items() if players(of) == who) if ending else 0
        name = players.name(who)
        rows.append(
            CashRow(who, name, x.bought_in, x.cashed_out, x.playing, change, x.net + change)
        )
    nets = {row.name: row.net for row in rows}
    is_square = ending is not None and not sum(nets.values())
    heading = listed(state, book, viewer)
    return CashView(
        **{field: getattr(heading, field) for field in heading.__struct_fields__},
        seq=state.length,
        can_keep=may_keep(state, book, viewer),
        counted=night is not None,
        struck=bool(night and night.struck),
        players=rows,
        entries=[
            CashLine(x.id, x.at, players.name(players(x.who)), x.kind, x.amount, x.struck, x.was)
            for x in reversed(book.entries.values())
        ],
        bought_in=sum(row.bought_in for row in rows),
        cashed_out=sum(row.cashed_out for row in rows),
        excess=excess(counts),
        ways=[
            CashWay(bearers, [changes.get(who, 0) for who in counts])
            for bearers in get_args(Bearers)
            if excess(counts) and (changes := shared_out(counts, bearers)) is not None
        ],
        bearers=ending.bearers if ending else None,
        payments=[CashPayment(*each) for each in settle_up(nets)] if is_square else [],
    )
