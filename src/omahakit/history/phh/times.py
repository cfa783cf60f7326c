"""When a hand was played, to and from PHH's fields."""

from datetime import UTC, date, datetime, time, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from omahakit.history.zones import zone_called

_ZONES = {
    "ET": "America/New_York",
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
}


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
    zone = _zone(name) or _zone(_ZONES.get(short)) or zone_called(short)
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
