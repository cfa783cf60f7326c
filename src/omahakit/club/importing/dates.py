"""A column of dates, however a spreadsheet spelled them."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache

from omahakit.club.importing.doubts import Doubts
from omahakit.text import date_of, say

_ORDERS = ("dmy", "mdy", "ymd")
_NUMERIC = re.compile(
    r"(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})\.?(?:[T, ]+\d{1,2}[:.]\d\d.*)?", re.ASCII
)
# A spreadsheet's count of days, which shows when a cell has lost its format. From 1982 to 2064.
_SERIAL = re.compile(r"([345]\d{4})(?:[.,]\d+)?", re.ASCII)
_DAY_ZERO = date(1899, 12, 30)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ", re.IGNORECASE)


def read_dates(cells: dict[int, str], doubts: Doubts) -> dict[int, date]:
    """By line. A column has one order of day and month, which any one date in it may show."""
    read = {line: readings(text) for line, text in cells.items()}
    readable = {line: ways for line, ways in read.items() if ways}
    orders = [x for x in _ORDERS if all(x in ways for ways in readable.values())]
    orders = orders or [x for x in _ORDERS if any(x in ways for ways in readable.values())]
    order = orders[0]
    differing = [x for x, ways in readable.items() if len({*map(ways.get, orders)}) > 1]
    if differing:
        line = max(differing, key=lambda x: len({readable[x].get(o) for o in orders} - {None}))
        options = {
            each: say(f"import.order.{each}", date=date_of(day))
            if (day := readable[line].get(each))
            else say(f"import.order.{each}", date=say("import.no_date"))
            for each in orders
        }
        order = doubts.ask("order", say("import.ask.order", line=line, cell=cells[line]), options)
    for line, ways in read.items():
        if order not in ways:
            doubts.fault(line, say("import.bad_date", cell=cells[line][:40]))
    return {line: ways[order] for line, ways in read.items() if order in ways}


@lru_cache(maxsize=4096)
def readings(cell: str) -> dict[str, date]:
    """The date that this is in each order of day, month and year that makes it one."""
    text = _WEEKDAY.sub("", cell.removeprefix("'"))
    if len(text) > 60:
        return {}
    if numeric := _NUMERIC.fullmatch(text):
        first, _, second, third = numeric.groups()
        if len(first) < 4:
            ways = {"dmy": (third, second, first), "mdy": (third, first, second)}
            if len(first) == len(third) == 2:
                ways["ymd"] = (first, second, third)
            return {order: day for order, parts in ways.items() if (day := _date_of(*parts))}
        day = _date_of(first, second, third)
    elif serial := _SERIAL.fullmatch(text):
        day = _DAY_ZERO + timedelta(int(serial[1]))
    elif re.fullmatch(r"(19|20)\d{6}", text, re.ASCII):
        day = _date_of(text[:4], text[4:6], text[6:])
    else:
        day = _in_words(text)
    return dict.fromkeys(_ORDERS, day) if day else {}


def _date_of(year: str, month: str, day: str) -> date | None:
    with suppress(ValueError):
        if len(year) in (2, 4):
            return date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
    return None


def _in_words(text: str) -> date | None:
    from dateutil import parser  # type: ignore[import-untyped]

    if not (
        re.search(r"\d", text) and any(map(parser.parserinfo().month, re.split(r"\W|\d", text)))
    ):
        return None
    with suppress(ValueError, OverflowError):
        # Whatever is missing comes from the default, and so differs between these.
        one, other = (
            parser.parse(text, default=datetime(*default), dayfirst=True, ignoretz=True).date()
            for default in ((2000, 1, 1), (2004, 3, 2))
        )
        return one if one == other else None
    return None
