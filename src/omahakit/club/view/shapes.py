"""What the routes of a club send. Amounts are whole units, and times milliseconds since 1970."""

import datetime
from typing import Literal

from msgspec import Struct

from omahakit.club.figures.books import ClubStanding
from omahakit.club.model.books import Formula, PostingKind, Season
from omahakit.club.model.games import Coming, SavedSetup
from omahakit.club.model.people import Arrival, NoticeKind


class ClubUnit(Struct):
    # The currency, or else "chips" or "money". Queries and commands name a unit by this.
    name: str
    currency: str
    decimals: int


class ClubAmount(Struct):
    unit: ClubUnit
    amount: int


class ClubMember(Struct, gc=False):
    id: int
    name: str
    organiser: bool
    has_device: bool
    removed: bool


class ClubDevice(Struct):
    id: int
    label: str
    added: int
    how: Arrival
    is_this: bool


class ClubNotice(Struct):
    at: int
    kind: NoticeKind
    text: str


class ClubYou(Struct):
    id: int
    name: str
    organiser: bool
    devices: list[ClubDevice]
    # When the recovery link was made, if there is one.
    recovery: int | None
    # The latest first.
    notices: list[ClubNotice]
    # What you are owed; negative, what you owe.
    balances: list[ClubAmount]


class ClubApplicant(Struct):
    id: int
    name: str
    device: str
    at: int
    # The member of that name, whom approving makes them.
    claims: int | None
    # The member whom this browser was when they were removed.
    was: int | None


class ClubGame(Struct):
    id: str
    url: str
    title: str
    summary: str
    real_chips: bool
    tournament: bool
    started: bool
    # The day on which play began, if that was before tonight.
    left_from: datetime.date | None
    seated: list[int]
    free_seats: int | None
    waiting: list[int]
    # Seats are kept for these members until then.
    held_for: list[int]
    held_until: int | None


class ClubPlan(Struct):
    id: int
    title: str
    starts: int
    minutes: int
    place: str
    note: str
    setup: int | None
    yes: list[int]
    maybe: list[int]
    no: list[int]
    your_answer: Coming | None


class ClubResult(Struct, gc=False):
    member: int
    name: str
    net: int
    place: int | None


class ClubNight(Struct):
    id: int
    date: datetime.date
    title: str
    unit: ClubUnit
    results: list[ClubResult]
    # 0 for cash.
    entrants: int
    # None for a night from outside. `url` is also None once the game is deleted.
    game: str | None
    url: str | None
    has_hands: bool
    # It was kept as buy-ins and cash-outs, and is corrected there.
    cash_book: bool
    # Whether it is in the balances, and the posting by which it was paid up.
    owed: bool
    settled: int | None
    struck: bool
    can_change: bool


class ClubNights(Struct):
    nights: list[ClubNight]
    more: bool


class CashListed(Struct):
    id: int
    date: datetime.date
    title: str
    unit: ClubUnit
    host: str
    yours: bool
    ended: bool


class ClubView(Struct):
    seq: int
    title: str
    approval: bool
    zone: str
    formula: Formula
    you: ClubYou
    # By name.
    members: list[ClubMember]
    # Empty but for organisers.
    applicants: list[ClubApplicant]
    running: list[ClubGame]
    # Those that are open, the latest first.
    cash_nights: list[CashListed]
    plans: list[ClubPlan]
    setups: list[SavedSetup]
    # The latest first, as are the nights.
    seasons: list[Season]
    current_season: int | None
    nights: list[ClubNight]
    night_count: int


class ClubDoor(Struct):
    """What a visitor is told."""

    title: str
    status: Literal["member", "waiting", "invited"]
    approval: bool
    name: str | None


class ClubStandings(Struct):
    season: Season | None
    unit: ClubUnit
    # All that were played for, the most played first.
    units: list[ClubUnit]
    formula: Formula
    formula_text: str
    players: list[ClubStanding]


class ChartLine(Struct):
    member: int
    name: str
    # The net so far at each point; None before their first night.
    nets: list[int | None]


class ClubChart(Struct):
    unit: ClubUnit
    # Each point's night.
    nights: list[int]
    dates: list[datetime.date]
    lines: list[ChartLine]


class MemberNight(Struct):
    night: int
    date: datetime.date
    title: str
    unit: ClubUnit
    net: int
    place: int | None
    entrants: int
    points: int | None


class MemberTotal(Struct):
    unit: ClubUnit
    standing: ClubStanding


class MemberPage(Struct):
    member: ClubMember
    joined: int
    season: Season | None
    totals: list[MemberTotal]
    balances: list[ClubAmount]
    # The latest first.
    nights: list[MemberNight]
    notices: list[ClubNotice]


class ClubBalance(Struct):
    member: int
    name: str
    amount: int


class ClubTransfer(Struct):
    payer: int
    payee: int
    amount: int


class UnitBalances(Struct):
    unit: ClubUnit
    balances: list[ClubBalance]
    transfers: list[ClubTransfer]


class ClubBalances(Struct):
    # To be sent with a payment.
    seq: int
    units: list[UnitBalances]


class ClubPosting(Struct):
    id: int
    at: int
    kind: PostingKind
    text: str
    note: str
    unit: ClubUnit
    changes: list[ClubBalance]
    by: str | None
    night: int | None
    reversed: bool
    can_undo: bool


class ClubLedger(Struct):
    postings: list[ClubPosting]
    more: bool
