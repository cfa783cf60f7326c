"""Finds where each hand starts, and reads its first line."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from omahakit.cards.variants import VARIANTS, Variant
from omahakit.errors import OmahaError
from omahakit.history.currencies import CODES
from omahakit.history.sites.pokerstars.tokens import amount

START = re.compile(
    r"(PokerStars(?:\.\w{2,3})?|GGPoker|Poker) (?:Zoom |Home Game |Home )?(?:Hand|Game) #([\w-]+):"
)
# No hand is this long, so text without headings cannot fill the memory.
_MOST_LINES = 5000
_LONGEST_LINE = 2000
# Mail wraps long lines.
_MOST_HEADING_LINES = 3
_CLUB = re.compile(r"\{.*\}")
# A mixed cash game has "HORSE (Omaha Hi/Lo Limit, $4/$8)".
_MIXED = re.compile(r"(?<=Limit), (?=[^\s/]*\d/)")
_TOURNAMENT = re.compile(r"Tournament #([\w-]+)")
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d)(?::(\d\d))?(?: \(?([A-Z]+))?")
_STAKES = re.compile(r"\(([^\s/()]*\d[^\s/()]*)/([^\s/()]+)(.*)")
_GAME = re.compile(
    r"(?:([56])[ -]Card )?(Omaha|Courchevel|PLO|NLO)(?:-?([456])\b)?( Hi/Lo| H/L| Hi-Lo|8)?"
    r"(?: (Pot Limit|No Limit|Fixed Limit|Limit|\(NL postflop\)))?"
    r"(?: Pre-Flop, (Pot Limit|No Limit) Post-Flop)?\)?\s*(?:-|- (?:Match Round \w+, )?Level.*)?$"
)
_OTHER_GAME = re.compile(r"Hold.?em|Stud|Razz|Draw|Badugi|Short ?Deck|Fusion|Swap|NLH", re.I)
_LIMITS = {"Pot Limit": "pot", "No Limit": "no", "Limit": "fixed", "Fixed Limit": "fixed"}
_CAP = re.compile(r"(\S+) Cap\b")
_CODE = re.compile(r"\b[A-Z]{3}\b")
_CODES = CODES | {"¥": "CNY"}

Lines = list[tuple[int, str]]


class OtherGame(OmahaError):
    pass


class Stakes(NamedTuple):
    game: Variant
    # One for each betting round.
    limit: tuple[str, ...]
    # The blinds, or in fixed-limit the bets.
    small: int
    big: int
    # The most that a player can lose in the hand, at a table that has a cap.
    cap: int | None
    currency: str | None
    tournament: str | None


def hands(lines: Iterable[str]) -> Iterator[Lines]:
    """Each hand's numbered lines, without blank ones, margins or whatever lies above it."""
    hand: Lines = []
    margin = ""
    for number, whole in enumerate(lines, 1):
        line = whole[:_LONGEST_LINE].removeprefix(margin).strip()
        if not line:
            continue
        if line[-1] in '",;':
            line = _out_of_cells(line)
        if "#" in line and (found := START.search(line)) and ' said, "' not in line:
            before, line = line[: found.start()], line[found.start() :]
            # Files joined end to end can leave a heading on the last line of the hand before.
            if before.strip("> \t"):
                if hand:
                    hand.append((number, before))
            else:
                margin = whole[: whole.find(found[0])].rstrip(' \t"')
            if hand:
                yield hand
            hand = [(number, line)]
        elif len(hand) != 1 and line.startswith("Table '"):
            if 1 < len(hand) <= _MOST_HEADING_LINES:
                hand = [(hand[0][0], " ".join(text for _, text in hand)), (number, line)]
            else:
                # A hand whose heading is lost must be reported, not passed over.
                if hand:
                    yield hand
                hand = [(number, line)]
        elif hand and line and len(hand) < _MOST_LINES:
            hand.append((number, line))
    if hand:
        yield hand


def _out_of_cells(line: str) -> str:
    """A line as it was before a spreadsheet padded or quoted it."""
    line = line.rstrip(",; \t")
    return line[1:-1].replace('""', '"').strip() if line[:1] == line[-1:] == '"' else line


def read_heading(text: str) -> tuple[Stakes, datetime | None]:
    """`text` is what follows the hand's number."""
    if "{" in text:
        text = _CLUB.sub("", text)
    times = list(_TIME.finditer(text))
    if not times:
        return _stakes(text), None
    return _stakes(text[: times[0].start()]), _time(times[-1])


@lru_cache(maxsize=256)
def _stakes(text: str) -> Stakes:
    text = _MIXED.sub(" (", text)
    stakes = _STAKES.search(text)
    title = text[: stakes.start()] if stakes else text
    # The game comes last, after a tournament's name or a mix, which may mention any other.
    named = _GAME.search(title)
    if not named and (_OTHER_GAME.search(title) or (stakes and not _mentions_omaha(title))):
        raise OtherGame(f"not Omaha: {title.strip(' -')}")
    if not named or not stakes:
        raise OmahaError("the heading does not give the game and its stakes")
    size, family, suffix, low, limit, later = named.groups()
    name = "courchevel" if family == "Courchevel" else f"omaha{size or suffix or ''}".rstrip("4")
    game = VARIANTS[f"{name}-hilo" if low else name]
    first = _LIMITS.get(limit, "no" if family == "NLO" else "pot")
    rest = "no" if limit == "(NL postflop)" else _LIMITS.get(later, first)
    tournament, cap = _TOURNAMENT.search(title), _CAP.search(text)
    code = _CODE.search(stakes[3].partition(")")[0])
    currency = None if stakes[1][0].isdigit() else _CODES.get(stakes[1][0], stakes[1][0])
    return Stakes(
        game,
        (first, rest, rest, rest),
        amount(stakes[1]),
        amount(stakes[2]),
        amount(cap[1]) if cap and not tournament else None,
        None if tournament else code[0] if code else currency,
        tournament[1] if tournament else None,
    )


def _mentions_omaha(title: str) -> bool:
    return any(word in title for word in ("Omaha", "Courchevel", "PLO"))


def _time(found: re.Match[str]) -> datetime | None:
    year, month, day, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
    try:
        time = datetime(year, month, day, hour, minute, second)
    except ValueError:
        return None
    if found[7] == "ET":
        with suppress(ZoneInfoNotFoundError):
            return time.replace(tzinfo=ZoneInfo("America/New_York"))
    return time.replace(tzinfo=UTC) if found[7] in ("UTC", "GMT") else time
