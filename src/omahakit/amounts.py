"""Amounts as people type and read them. Everywhere else they are integers in the smallest unit."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from math import floor

from omahakit.errors import OmahaError
from omahakit.text import amount_of, reader, say
from omahakit.text.figures import format_amount as format_amount

MOST_CHIPS = 10**12

_SPACES = re.compile(r"(?<=\d)[\s'’_](?=\d)")
_NUMBER = re.compile(r"([0-9., ]*[0-9][.,]?)\s*(k?)", re.IGNORECASE)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:([., ])[0-9]{3})(?:\1[0-9]{3})*")
_ONE_MARK = re.compile(r"(\D*[1-9][0-9]{0,2})[.,]([0-9]{3}\D*)")
_SIGNED = re.compile(r"\((.*)\)|[-−–](.*)|(.*)[-−]|\+?(.*)", re.DOTALL)


class AmbiguousAmount(OmahaError):
    """It reads one way with a decimal point, and another with a decimal comma."""


def parse_amount(text: str, decimals: int = 0, currency: str = "", *, point: str = "") -> int:
    """Read "1 000", "1,000.50", "0,50", "$2" or "2k" into units of 10 ** -decimals.

    `point` is the writer's decimal mark, if it is known. It decides what "1,500" is.
    """
    shown = text.strip()[:40]
    bare = _bare(text, currency)
    found = _NUMBER.fullmatch(_SPACES.sub(" ", bare.strip())) if len(bare) < 40 else None
    if not found:
        raise OmahaError(say("amount.unreadable", shown=shown) if shown else say("amount.missing"))
    number = found[1]
    mark = max(number.rfind("."), number.rfind(","))
    whole, fraction = (number, "") if mark < 0 else (number[:mark], number[mark + 1 :])
    if (grouped := _GROUPED.fullmatch(number)) and grouped[1] not in (" ", point):
        # One mark before three digits is a thousands mark to some people, and a decimal to others.
        if number.count(grouped[1]) == 1 and not (
            point or _marks_thousands(grouped[1], decimals, text + currency)
        ):
            as_decimal = f"{whole}.{fraction}".rstrip("0").rstrip(".")
            raise AmbiguousAmount(
                say(
                    "amount.ambiguous",
                    shown=shown,
                    whole=whole,
                    fraction=fraction,
                    as_decimal=as_decimal.replace(".", reader().formats.point),
                )
            )
        whole, fraction = number, ""
    elif mark >= 0 and number[mark] in whole:
        raise OmahaError(say("amount.unreadable", shown=shown))
    if not (whole.isdigit() or not whole or _GROUPED.fullmatch(whole)) or " " in fraction:
        raise OmahaError(say("amount.unreadable", shown=shown))
    value = Fraction(f"0{re.sub('[., ]', '', whole)}.{fraction}0") * 10**decimals
    value *= 1000 if found[2] else 1
    if value.denominator != 1:
        unit = say("amount.whole_cents") if decimals else say("amount.whole_chips")
        raise OmahaError(say("amount.not_whole", shown=shown, unit=unit))
    if value > MOST_CHIPS:
        raise OmahaError(
            say("amount.above_limit", shown=shown, most=amount_of(MOST_CHIPS, decimals))
        )
    return int(value)


def _marks_thousands(mark: str, decimals: int, signs: str) -> bool:
    """Whether the typist can mean nothing else. So no text is two amounts in two languages."""
    if mark != reader().formats.thousands:
        return False
    return not decimals or (mark == "," and any(sign in signs for sign in "$£"))


def parse_signed(text: str, decimals: int = 0, currency: str = "", *, point: str = "") -> int:
    """Likewise a win or a loss: "+5", "-$5", "$-5", "5-" or an accountant's "(5.00)"."""
    found = _SIGNED.fullmatch(_bare(text, currency).strip())
    assert found and found.lastindex
    # The signs of money go back, since they tell which marks are for thousands.
    signs = "".join(char for char in text if unicodedata.category(char) == "Sc")
    if not any(map(str.isdigit, number := found[found.lastindex])):
        return parse_amount(text, decimals, currency)
    amount = parse_amount(signs + number, decimals, currency, point=point)
    return amount if found[4] else -amount


def portable(text: str) -> str:
    """An amount that has been accepted, spelled so that it is accepted in every language."""
    found = _ONE_MARK.fullmatch(text)
    return found[1] + found[2] if found else text


def decimal_mark(text: str) -> str:
    """The mark that this amount shows its writer to put before cents, or "" if it shows none."""
    found = re.search(r"[0-9]([.,])(?:[0-9]{1,2}|[0-9]{3}([.,])[0-9]+)(?![0-9.,])", text)
    if not found or not found[2]:
        return found[1] if found else ""
    return "," if found[1] == "." else "."


def _bare(text: str, currency: str) -> str:
    bare = unicodedata.normalize("NFKC", text.replace(currency, "") if currency else text)
    return "".join(char for char in bare if unicodedata.category(char) not in ("Sc", "Cf"))


def rounded(shares: Sequence[Fraction]) -> list[int]:
    """Whole units with the same total: rounded down, then one more to the largest remainders."""
    units = [floor(share) for share in shares]
    by_remainder = sorted(range(len(shares)), key=lambda at: units[at] - shares[at])
    for at in by_remainder[: round(sum(shares)) - sum(units)]:
        units[at] += 1
    return units
