"""A tournament's settings, checked, with its schedule of blinds worked out."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import count

from msgspec import Struct

from omahakit.amounts import MOST_CHIPS, parse_amount
from omahakit.errors import OmahaError
from omahakit.refusal import Refusal, out_of_range
from omahakit.text import Text, say
from omahakit.tournament.chips import check_chips, colour_ups
from omahakit.tournament.form import Chip, LevelForm, TournamentForm
from omahakit.units import Unit

MOST_LEVELS = 100
MOST_ENTRANTS = 1000
# So that a full table's rebuys stay within the limit on amounts.
MOST_STACK = MOST_CHIPS // 1000
# Big blinds in a starting stack, their growth each level, and a level's minutes and hands.
_PRESETS = {"turbo": (50, 1.6, 6, 6), "standard": (100, 1.45, 12, 10), "deep": (200, 1.3, 20, 15)}
# A tournament is about over when all its chips come to this many big blinds.
BLINDS_AT_THE_END = 20
_HANDS_AN_HOUR = {"online": 50, "ledger": 25}
_ROUND_BLINDS = (10, 12, 16, 20, 24, 30, 40, 50, 60, 80)
_PERCENT = re.compile(r"\d{1,3}(?:\.\d\d?)?")


class Level(Struct, frozen=True):
    """A row of the schedule. A break has no blinds, and its length is always in minutes."""

    small: int
    big: int
    ante: int
    length: int

    @property
    def bets(self) -> tuple[int, int, int]:
        return self.small, self.big, self.ante

    @property
    def as_form(self) -> LevelForm:
        small, big, ante = (str(bet or "") for bet in self.bets)
        return LevelForm(small, big, ante, self.length)


class Plan(Struct, frozen=True, kw_only=True):
    stack: int
    add_on: int
    rebuys: bool
    entry: int
    currency: str
    decimals: int
    levels: tuple[Level, ...]
    by_hands: bool
    ante_from_all: bool
    open_until: int
    # Hundredths of a percent; empty goes by the number of entrants.
    shares: tuple[int, ...]
    re_entries: int = 0
    bounty: int = 0
    progressive: bool = False
    chips: tuple[Chip, ...] = ()

    def number_of(self, row: int) -> int:
        """How many levels have begun by this row. A break belongs to the level before it."""
        return sum(level.big > 0 for level in self.levels[: row + 1])

    @property
    def colour_ups(self) -> dict[int, list[Chip]]:
        return colour_ups(self.chips, [level.bets for level in self.levels])

    def row_like(self, row: int, other: "Plan") -> int:
        """The row here for that row of another plan: the same level, or the break after it."""
        starts = [at for at, level in enumerate(self.levels) if level.big]
        start = starts[min(other.number_of(row), len(starts)) - 1]
        return start if other.levels[row].big else min(start + 1, len(self.levels) - 1)


def read_plan(form: TournamentForm, unit: Unit, kind: str) -> Plan:
    for name, least, most in (
        ("minutes", 10, 1440),
        ("players", 2, MOST_ENTRANTS),
        ("re_entries", 0, 20),
        ("break_every", 0, MOST_LEVELS),
        ("break_minutes", 1, 240),
        ("open_until", 0, MOST_LEVELS),
    ):
        if not least <= getattr(form, name) <= most:
            raise _refusal(name, out_of_range(name, least, most))
    stack, currency, decimals = _amount("stack", form.stack), unit.currency, unit.decimals
    if not stack:
        raise _refusal("stack", say("schedule.no_stack"))
    if form.schedule == "edited":
        levels = _read_levels(form.levels)
    else:
        levels = with_breaks(form, list(_levels(form, stack, kind)))
    bounty = _amount("bounty", form.bounty, decimals, currency)
    if form.progressive and not bounty:
        raise _refusal("bounty", say("schedule.no_bounty"))
    return Plan(
        stack=stack,
        add_on=_amount("add_on", form.add_on),
        rebuys=form.rebuys,
        entry=_amount("entry", form.entry, decimals, currency),
        currency=currency,
        decimals=decimals,
        levels=levels,
        by_hands=form.by == "hands",
        ante_from_all=form.antes != "big_blind",
        # The last level never ends, and entries must.
        open_until=min(form.open_until, sum(level.big > 0 for level in levels) - 1),
        shares=_read_shares(form.prizes),
        re_entries=form.re_entries,
        bounty=bounty,
        progressive=form.progressive,
        chips=check_chips(form.chips),
    )


def as_forms(plan: Plan) -> list[LevelForm]:
    return [level.as_form for level in plan.levels]


def _refusal(field: str, fault: Text, row: int = 0) -> Refusal:
    if row:
        fault = say("schedule.in_row", row=row, fault=fault)
    return Refusal(fault, field=f"tournament.{field}")


def _amount(field: str, text: str, decimals: int = 0, currency: str = "", row: int = 0) -> int:
    try:
        amount = parse_amount(text, decimals, currency) if text.strip() else 0
    except OmahaError as error:
        raise _refusal(field, error.message, row) from None
    if amount > MOST_STACK:
        raise _refusal(field, say("schedule.too_much", most=MOST_STACK), row)
    return amount


def _read_shares(text: str) -> tuple[int, ...]:
    words = re.split(r"[\s,;/%-]+", text.strip(" %,;")) if text.strip(" %,;") else []
    if not all(map(_PERCENT.fullmatch, words)):
        raise _refusal("prizes", say("schedule.prizes_unreadable"))
    shares = [int(Fraction(word) * 100) for word in words]
    if shares and sum(shares) != 10_000:
        raise _refusal("prizes", say("schedule.prizes_total", total=f"{sum(shares) / 100:g}"))
    if shares != sorted(shares, reverse=True):
        raise _refusal("prizes", say("schedule.prizes_out_of_order"))
    return tuple(filter(None, shares))


def _read_levels(rows: tuple[LevelForm, ...]) -> tuple[Level, ...]:
    if not 1 <= len(rows) <= MOST_LEVELS:
        raise _refusal("levels", say("schedule.row_count", most=MOST_LEVELS))
    levels = []
    for number, row in enumerate(rows, 1):
        small, big, ante = (
            _amount("levels", t, row=number) for t in (row.small, row.big, row.ante)
        )
        big = big or 2 * small
        if small > big or (ante and not big):
            raise _refusal("levels", say("schedule.bad_blinds"), number)
        if not 1 <= row.length <= 1000:
            raise _refusal("levels", say("schedule.bad_length"), number)
        levels.append(Level(small or big // 2, big, ante, row.length))
    if not (levels[0].big and levels[-1].big):
        raise _refusal("levels", say("schedule.break_at_an_end"))
    return tuple(levels)


def _levels(form: TournamentForm, stack: int, kind: str) -> Iterator[Level]:
    depth, growth, minutes, hands = _PRESETS.get(form.schedule, _PRESETS["standard"])
    if form.schedule == "evening":
        minutes = min(max(form.minutes // 12, 3), 30)
        hands = max(round(minutes * _HANDS_AN_HOUR[kind] / 60), 2)
        rest = form.break_minutes / form.break_every if form.break_every else 0
        steps = max(form.minutes / (minutes + rest) - 1, 1)
        growth = (depth * form.players / BLINDS_AT_THE_END) ** (1 / steps)
    big = 0
    for step in range(MOST_LEVELS // 2):
        big = _round_blind(stack / depth * growth**step, above=big)
        ante = {"none": 0, "big_blind": big, "all": max(big // 10, 1)}[form.antes] if step else 0
        yield Level(big // 2, big, ante, hands if form.by == "hands" else minutes)
        if big >= min(stack * max(form.players, 8) // 4, MOST_STACK // 2):
            return


def _round_blind(wanted: float, above: int) -> int:
    """The nearest big blind that is even and easy to count."""
    best = 0
    for power in count(-1):
        for blind in (2, 4, 6, 8) if power < 0 else (b * 10**power for b in _ROUND_BLINDS):
            if blind > above:
                if best and blind - wanted >= wanted - best:
                    return best
                best = blind
    raise AssertionError("blinds grow without end")


def with_breaks(form: TournamentForm, levels: list[Level]) -> tuple[Level, ...]:
    rows = []
    for played, level in enumerate(levels):
        if played and form.break_every and played % form.break_every == 0:
            rows.append(Level(0, 0, 0, form.break_minutes))
        rows.append(level)
    return tuple(rows)
