"""A file as nights, with nothing yet known of the club's members."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from omahakit.club.importing.doubts import Doubts, Unsettled
from omahakit.club.importing.grid import read_grid
from omahakit.club.importing.lines import Sitting
from omahakit.club.importing.pokernow import is_ledger, read_ledger
from omahakit.club.importing.spreadsheet import read_spreadsheet
from omahakit.club.model.books import unit_named
from omahakit.club.model.state import Terms
from omahakit.errors import OmahaError
from omahakit.text import Text, date_of, say
from omahakit.units import Unit

MOST_BYTES = 2**20
MOST_NIGHTS = 2000
MOST_NAMES = 500
_USUAL = ("$", "€", "£", "money", "chips")


class Reading(NamedTuple):
    doubts: Doubts
    # None while a question is open.
    nights: list[tuple[Sitting, Unit]] | None


def read_results(
    content: bytes, answers: Mapping[str, str], terms: Terms, units: Sequence[str]
) -> Reading:
    """`units` names those that the club has played for."""
    if len(content) > MOST_BYTES:
        raise OmahaError(say("import.too_large", most=MOST_BYTES >> 20))
    doubts = Doubts(answers)
    with suppress(Unsettled):
        grid = read_grid(content, doubts)
        is_pokernow = is_ledger(grid)
        sittings = (
            read_ledger(grid, terms, doubts) if is_pokernow else read_spreadsheet(grid, doubts)
        )
        if len(sittings) > MOST_NIGHTS:
            raise OmahaError(say("import.too_many_nights", most=MOST_NIGHTS))
        if len({line.key for each in sittings for line in each.lines}) > MOST_NAMES:
            raise OmahaError(say("import.too_many_names", most=MOST_NAMES))
        doubts.settle_faults()
        return Reading(doubts, _with_units(sittings, units, doubts))
    return Reading(doubts, None)


def _with_units(
    sittings: list[Sitting], units: Sequence[str], doubts: Doubts
) -> list[tuple[Sitting, Unit]]:
    stated = [sorted({line.unit for line in each.lines} - {""}) for each in sittings]
    for sitting, names in zip(sittings, stated, strict=True):
        if len(names) > 1:
            raise OmahaError(say("import.mixed_night", date=date_of(sitting.date), units=[*names]))
    chosen = ""
    if bare := [each for each, names in zip(sittings, stated, strict=True) if not names]:
        offered = [*(name for names in stated for name in names), *units, *_USUAL]
        options: dict[str, Text] = {
            name: say(f"import.unit.{name}") if name in ("money", "chips") else name
            for name in offered
            if name != "chips" or not any(map(_has_cents, bare))
        }
        chosen = doubts.ask("unit", say("import.ask.unit"), options)
    nights = [
        (each, unit_named(names[0] if names else chosen))
        for each, names in zip(sittings, stated, strict=True)
    ]
    for sitting, unit in nights:
        if not unit.decimals and _has_cents(sitting):
            raise OmahaError(say("import.part_chips", date=date_of(sitting.date)))
    return sorted(nights, key=lambda night: night[0].date)


def _has_cents(sitting: Sitting) -> bool:
    return any(line.hundredths % 100 for line in sitting.lines)
