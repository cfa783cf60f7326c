"""Time zones as histories abbreviate them."""

from datetime import UTC, datetime, timedelta, timezone, tzinfo

# Hours from UTC. Those with several common meanings, such as CST and IST, are left out.
_OFFSETS = {
    "UTC": 0, "GMT": 0, "WET": 0, "WEST": 1, "BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3,
    "MSK": 3, "JST": 9, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13, "BRT": -3,
    "EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
}  # fmt: skip


def zone_called(abbreviation: str) -> tzinfo | None:
    hours = _OFFSETS.get(abbreviation)
    return None if hours is None else timezone(timedelta(hours=hours))


def seconds(time: datetime) -> int:
    """Since 1970, taking a time without a zone as UTC."""
    return int(time.replace(tzinfo=time.tzinfo or UTC).timestamp())
