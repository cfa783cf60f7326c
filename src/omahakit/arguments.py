"""Checks on the numbers that callers pass in."""

from numbers import Integral

from omahakit.errors import OmahaError


def whole_number(name: str, number: object, least: int) -> int:
    if isinstance(number, bool) or not isinstance(number, int | Integral) or int(number) < least:
        raise OmahaError(f"{name} is a whole number from {least} up, not {number!r}")
    return int(number)
