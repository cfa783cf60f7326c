"""Fitting a starting stack and a schedule to the chips in the host's case."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from omahakit.amounts import parse_amount
from omahakit.errors import OmahaError
from omahakit.refusal import Refusal, out_of_range
from omahakit.text import say
from omahakit.tournament.chips import check_chips
from omahakit.tournament.form import Chip, Colour, TournamentForm
from omahakit.tournament.schedule import (
    BLINDS_AT_THE_END,
    MOST_ENTRANTS,
    MOST_LEVELS,
    MOST_STACK,
    Level,
    with_breaks,
)

# Starting stacks, in the smallest chip: a big blind is two of it at the least.
_SHALLOWEST, _DEEP_ENOUGH, _DEEPEST, _DEEPEST_ASKED = 40, 200, 400, 2000
# Chips of one kind in a stack: of the smallest to post blinds with, what is handy, and the most.
_FEWEST, _HANDY, _MOST = 4, 8, 30
_TENTHS = (10, 15, 20, 25, 30, 40, 50, 60, 75, 80)


class CaseRow(Struct, frozen=True, forbid_unknown_fields=True):
    value: str
    count: int
    colour: Colour = ""


class CaseForm(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    chips: tuple[CaseRow, ...] = ()
    players: int = 10
    # Stacks to keep back, for rebuys, re-entries and late entries; and each player's add-on.
    rebuys: int = 0
    add_on: str = ""
    minutes: int = 180
    # Empty takes the best that the case allows.
    stack: str = ""
    antes: Literal["none", "big_blind", "all"] = "none"
    break_every: int = 4
    break_minutes: int = 5


class Fit(Struct, frozen=True):
    stack: int
    chips: tuple[Chip, ...]
    levels: tuple[Level, ...]
    # To the end of the level in which it should be over, with the breaks.
    minutes: int


def fit(form: CaseForm) -> Fit:
    for name, least, most in (
        ("players", 2, MOST_ENTRANTS),
        ("minutes", 30, 1440),
        ("break_every", 0, MOST_LEVELS),
        ("break_minutes", 1, 240),
    ):
        if not least <= getattr(form, name) <= most:
            raise Refusal(out_of_range(name, least, most), field=name)
    if not 0 <= form.rebuys <= MOST_ENTRANTS:
        raise Refusal(say("case.rebuys", most=MOST_ENTRANTS), field="rebuys")
    rows = [Chip(_amount(row.value, "chips"), row.colour, row.count) for row in form.chips]
    case = check_chips(sorted(rows, key=lambda chip: chip.value), "chips")
    add_on = _amount(form.add_on, "add_on")
    stack, chips = _deal(form, [chip for chip in case if chip.count], add_on)
    total = _issued(form, stack, add_on)
    chips = [replace(chip, stays=_worth(chips[at + 1 :]) < total) for at, chip in enumerate(chips)]
    return Fit(stack, tuple(chips), *_schedule(form, chips, stack, total))


def _amount(text: str, field: str) -> int:
    try:
        return parse_amount(text) if text.strip() else 0
    except OmahaError as error:
        raise Refusal(error.message, field=field) from None


def _worth(chips: Sequence[Chip]) -> int:
    return sum(chip.value * chip.count for chip in chips)


def _issued(form: CaseForm, stack: int, add_on: int) -> int:
    return stack * (form.players + form.rebuys) + add_on * form.players


def _deal(form: CaseForm, case: list[Chip], add_on: int) -> tuple[int, list[Chip]]:
    """The deepest stack up to 100 big blinds; then one that leaves chips to colour up with."""
    if not case:
        raise Refusal(say("case.empty"), field="chips")
    wanted = _amount(form.stack, "stack")
    if wanted > MOST_STACK:
        raise Refusal(say("schedule.too_much", most=MOST_STACK), field="stack")
    starts = [at for at, chip in enumerate(case) if chip.count >= _FEWEST * form.players]
    if not starts:
        needed = _FEWEST * form.players
        raise Refusal(say("case.too_few", players=form.players, needed=needed), field="chips")
    options = []
    for at in starts:
        unit = case[at].value
        for stack in [wanted] if wanted else _round_amounts(unit, min(unit * _DEEPEST, MOST_STACK)):
            total = _issued(form, stack, add_on)
            if _SHALLOWEST <= stack / unit <= _DEEPEST_ASKED and total <= _worth(case[at:]):
                colours_up = total <= _worth(case[at + 1 :])
                options.append((min(stack / unit, _DEEP_ENOUGH), colours_up, -at, stack))
    for *_, start, stack in sorted(options, reverse=True):
        unused, used = case[:-start], case[-start:]
        if each := _make_stack(used, stack, form.players):
            dealt = [replace(chip, each=n) for chip, n in zip(used, each, strict=True)]
            if _can_sell(dealt, form.players, [stack] * form.rebuys + [add_on] * form.players):
                return stack, unused + dealt
    if wanted:
        raise Refusal(say("case.no_such_stack", stack=wanted, players=form.players), field="stack")
    if form.rebuys or add_on:
        _deal(replace(form, rebuys=0), case, 0)
        raise Refusal(say("case.none_to_spare", players=form.players), field="rebuys")
    raise Refusal(say("case.too_small", players=form.players), field="chips")


def _make_stack(case: Sequence[Chip], stack: int, players: int) -> tuple[int, ...]:
    """How many of each chip make the handiest stack; nothing if none can be made for all."""

    @cache
    def best(at: int, rest: int) -> tuple[int, tuple[int, ...]] | None:
        if at < 0:
            return None if rest else (0, ())
        most = min(case[at].count // players, rest // case[at].value, _MOST)
        # The two smallest pay the early blinds. Of the others, the fewer the better.
        handy = _HANDY if at < 2 else 0
        ways = [
            (lower[0] + (n - handy) ** 2, (*lower[1], n))
            for n in range(0 if at else _FEWEST, most + 1)
            if (lower := best(at - 1, rest - n * case[at].value))
        ]
        return min(ways, default=None)

    found = best(len(case) - 1, stack)
    return found[1] if found else ()


def _can_sell(chips: Sequence[Chip], players: int, purchases: Sequence[int]) -> bool:
    """Whether what stays in the case pays each of these, in its largest chips."""
    spare = {chip.value: chip.count - chip.each * players for chip in reversed(chips)}
    for owed in purchases:
        for value, left in spare.items():
            given = min(left, owed // value)
            spare[value], owed = left - given, owed - given * value
        if owed:
            return False
    return True


def _round_amounts(unit: int, most: int) -> Iterator[int]:
    """Those that are easy to count, and that chips of this value make."""
    scale = 1 if 10**12 % unit == 0 else unit
    for power in count():
        for tenths in _TENTHS:
            amount, fraction = divmod(scale * tenths * 10**power, 10)
            if amount > most:
                return
            if not fraction and amount % unit == 0:
                yield amount


def _schedule(
    form: CaseForm, chips: Sequence[Chip], stack: int, total: int
) -> tuple[tuple[Level, ...], int]:
    in_play = list(chips[next(at for at, chip in enumerate(chips) if chip.each) :])
    # Small blinds: at the start, and when it should be over.
    first, last = max(stack / 200, in_play[0].value), total / BLINDS_AT_THE_END / 2
    growth = max(last / first, 2) ** (1 / min(max(form.minutes // 15 - 1, 4), 20))
    levels, small = list[Level](), 0
    for step in range(MOST_LEVELS // 2):
        wanted = max(first * growth**step, small)
        if step and form.break_every and step % form.break_every == 0:
            # Antes from all are a fifth of a small blind, and need small chips for longer.
            needless = wanted / (5 if form.antes == "all" else 2)
            while not in_play[0].stays and in_play[1].value <= needless:
                del in_play[0]
        unit = in_play[0].value
        higher = [amount for amount in _round_amounts(unit, MOST_STACK // 2) if amount > small]
        if not higher or small >= 4 * last:
            break
        small = min(higher, key=lambda amount: abs(amount - wanted))
        ante = {"none": 0, "big_blind": 2 * small, "all": round(small / 5 / unit) * unit}
        levels.append(Level(small, 2 * small, ante[form.antes] if step else 0, 0))
    played = next((n for n, level in enumerate(levels, 1) if level.small >= last), len(levels))
    rest = (played - 1) // form.break_every * form.break_minutes if form.break_every else 0
    length = min(max(round((form.minutes - rest) / played), 3), 1000)
    breaks = TournamentForm(break_every=form.break_every, break_minutes=form.break_minutes)
    timed = [replace(level, length=length) for level in levels]
    return with_breaks(breaks, timed), played * length + rest
