"""Reads a hand's first line."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from omahakit.cards.variants import VARIANTS, Variant
from omahakit.errors import OmahaError
from omahakit.history.building.account import OtherGame, Stakes
from omahakit.history.building.games import OTHER_GAME
from omahakit.history.building.tokens import amount
from omahakit.history.currencies import CODES

# Club apps and converters write this text under their own names.
START = re.compile(
    r"(PokerStars(?:\.\w{2,3})?|PokerMaster|(?:GG|PP|^[A-Z]\w{0,19} ?)?Poker) "
    r"(?:Zoom |Home Game |Home )?(?:Hand|Game) #([\w-]+):"
)
_CLUB = re.compile(r"\{.*\}")
# A mixed cash game has "HORSE (Omaha Hi/Lo Limit, $4/$8)".
_MIXED = re.compile(r"(?<=Limit), (?=[^\s/]*\d/)")
_TOURNAMENT = re.compile(r"Tournament #([\w-]+)")
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d)(?::(\d\d))?(?: \(?([A-Z]+))?")
_STAKES = re.compile(r"\(([^\s/()]*\d[^\s/()]*)/([^\s/()]+)(.*)")
_GAME = re.compile(
    r"(?:(\d+)[ -]Cards? )?\b(Omaha|Courchevel|PLO|NLO)(?:-?([456])\b| ([56]) Cards)?"
    r"( Hi/Lo| H/L| Hi-Lo|8)?"
    r"(?: (Pot Limit|No Limit|Fixed Limit|Limit|\(NL postflop\)))?"
    r"(?: Pre-Flop, (Pot Limit|No Limit) Post-Flop)?\)?\s*(?:-|- (?:Match Round \w+, )?Level.*)?$"
)
_OMAHA = re.compile(r"Omaha|maha|Courchevel|PLO|NLO|Big O", re.I)
# Before a game's name, these make another game of it. A tournament's own name may say anything.
_TWIST = re.compile(r"(?:Short ?Deck|6\+|Showtime|Swap|Draw|Reshuffle|Split|Board) $", re.I)
_LIMITS = {"Pot Limit": "pot", "No Limit": "no", "Limit": "fixed", "Fixed Limit": "fixed"}
_CAP = re.compile(r"(\S+) Cap\b")
_CODE = re.compile(r"\b[A-Z]{3}\b")
_CODES = CODES | {"¥": "CNY"}


def site_of(start: re.Match[str]) -> str:
    name = start[1].partition(".")[0]
    return "GGPoker" if name == "Poker" else name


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
    if not named and _is_other_game(title):
        raise OtherGame(f"not Omaha: {title.strip(' -')}")
    if not stakes:
        raise OmahaError("the heading does not give the game and its stakes")
    tournament, cap = _TOURNAMENT.search(title), _CAP.search(text)
    if not named or not (game := _variant(named, bool(tournament))):
        raise OmahaError(f"the game is not one that we know: {title.strip(' -')[:80]}")
    family, limit, later = named[2], named[6], named[7]
    first = _LIMITS.get(limit, "no" if family == "NLO" else "pot")
    rest = "no" if limit == "(NL postflop)" else _LIMITS.get(later, first)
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


def _is_other_game(title: str) -> bool:
    others = list(OTHER_GAME.finditer(title))
    if not others:
        return False
    # Only a tournament's name or a mix can mention Omaha without being a form of it.
    return not _OMAHA.search(title, others[-1].end() if "#" in title else title.rfind("(") + 1)


def _variant(named: re.Match[str], in_tournament: bool) -> Variant | None:
    before = named.string[: named.start()]
    if _TWIST.search(before) if in_tournament else before.rpartition("(")[2].strip():
        return None
    size, low = named[1] or named[3] or named[4], "-hilo" if named[5] else ""
    if named[2] == "Courchevel":
        return VARIANTS[f"courchevel{low}"] if size in (None, "5") else None
    return VARIANTS.get(f"omaha{'' if size in (None, '4') else size}{low}")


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
