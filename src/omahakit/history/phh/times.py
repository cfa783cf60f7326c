"""When a hand was played, to and from PHH's fields."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

_ZONES = {
    "ET": "America/New_York",
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
}
# Hours from UTC. Those with several common meanings, such as CST and IST, are left out.
_OFFSETS = {
    "UTC": 0, "GMT": 0, "WET": 0, "WEST": 1, "BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3,
    "MSK": 3, "JST": 9, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13, "BRT": -3,
    "EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
}  # fmt: skip


def read_time(fields: dict[str, Any]) -> datetime | None:
    """Naive where the zone is not understood, or our own field says that none is known."""
    try:
        day = date(fields["year"], fields["month"], fields["day"])
    except (KeyError, TypeError, ValueError, OverflowError):
        return None
    clock = fields.get("time")
    moment = datetime.combine(day, clock if isinstance(clock, time) else time())
    name, short = fields.get("time_zone"), str(fields.get("time_zone_abbreviation", "")).upper()
    if name is None and not short:
        return moment if fields.get("_local_time") is True else moment.replace(tzinfo=UTC)
    zone = _zone(name) or _zone(_ZONES.get(short))
    if zone is None and short in _OFFSETS:
        zone = timezone(timedelta(hours=_OFFSETS[short]))
    first, second = moment.replace(tzinfo=zone), moment.replace(tzinfo=zone, fold=1)
    # The abbreviation tells apart the two times that an hour comes when the clocks go back.
    return second if first.tzname() != short == second.tzname() else first


def _zone(name: Any) -> tzinfo | None:
    try:
        return ZoneInfo(name)
    except (KeyError, TypeError, ValueError, OSError):
        return None


def time_fields(moment: datetime) -> dict[str, Any]:
    zone = getattr(moment.tzinfo, "key", None)
    # PHH can name neither a bare offset nor the hour that comes twice.
    if moment.tzinfo and (zone is None or moment.fold):
        moment, zone = moment.astimezone(UTC), "UTC"
    day = {"day": moment.day, "month": moment.month, "year": moment.year}
    return {"time": moment.time(), "time_zone": zone, **day}
