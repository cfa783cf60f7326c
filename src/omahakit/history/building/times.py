"""When a hand was played, as sites write it."""

import re
from datetime import datetime

from omahakit.history.zones import zone_called

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?(?: (?P<zone>[A-Z]{2,5})\b)?"
_TIMES = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<year>\d{{4}})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?) {_CLOCK}",
        rf"(?P<day>\d\d?)[ /.-](?P<month>\d\d?|[A-Za-z]{{3}})[ /.-](?P<year>\d{{4}}) {_CLOCK}",
        rf"(?P<month>[A-Z][a-z]{{2}})[a-z]{{0,6}} (?P<day>\d\d?),? {_CLOCK} (?P<year>\d{{4}})",
    )
]


def time_in(text: str) -> datetime | None:
    """The year first, or the day first, or the month in English. Naive without a known zone."""
    for pattern in _TIMES:
        if found := pattern.search(text):
            month = found["month"].lower()
            try:
                return datetime(
                    int(found["year"]),
                    int(month) if month.isdigit() else _MONTHS.index(month) + 1,
                    int(found["day"]),
                    int(found["hour"]),
                    int(found["minute"]),
                    int(found["second"] or 0),
                    tzinfo=zone_called(found["zone"] or ""),
                )
            except ValueError:
                return None
    return None
