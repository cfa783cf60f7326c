"""A game and its limit, in the words of any site's heading."""

import re
from functools import lru_cache

from omahakit.cards.variants import VARIANTS
from omahakit.errors import OmahaError
from omahakit.history.building.account import OtherGame, Stakes

OTHER_GAME = re.compile(r"Hold.?em|Stud|Razz|Draw\b|Badugi|Short ?Deck|Fusion|[NPF]LH", re.I)
_LIMITS = {
    "pot": re.compile(r"pot.?limit|\b(?:PL|LP)\b|\bPL(?=O)", re.I),
    "no": re.compile(r"no.?limit|all-in or fold limit|\b(?:NL|SL|LZ|БЛ)\b|\bNL(?=O)", re.I),
    "fixed": re.compile(r"(?:fix(?:ed)?.?)?limit|\bF?L\b|\bFL(?=O)", re.I),
}
_LOW = re.compile(r"hi(?:gh)?.?low?|h/?l\b|\b8 or better|(?<=[a-z])8", re.I)
_SIZE = r"(?:([456])\W?(?:cards?)? ?)?"
_OMAHA = re.compile(rf"{_SIZE}(?:omaha|\bO(?![a-z]))\W*{_SIZE}", re.I)
# Words that say how a table is run, and leave the game as it is.
_BESIDE_THE_GAME = re.compile(
    r"\b(?:hi(?:gh)?|game table|tourney|bomb ?pot|reshuffle|cap|mvs|fast ?forward)\b|\W", re.I
)


@lru_cache(maxsize=256)
def game_named(title: str) -> Stakes:
    """Without amounts. A word that is not understood may make another game, so it is refused."""
    (rest, lows), limit = _LOW.subn(" ", title), None
    for limit_name, words in _LIMITS.items():
        if not limit and words.search(rest):
            rest, limit = words.sub(" ", rest), limit_name
    omaha = _OMAHA.search(rest)
    if not omaha and (OTHER_GAME.search(title) or "Texas" in title):
        raise OtherGame(f"not Omaha: {title.strip()[:80]}")
    if not omaha or not limit or _BESIDE_THE_GAME.sub("", rest.replace(omaha[0], " ")):
        raise OmahaError(f"the game is not one that we know: {title.strip()[:80]}")
    size = (omaha[1] or omaha[2] or "").strip("4")
    return Stakes(VARIANTS[f"omaha{size}{'-hilo' if lows else ''}"], (limit,) * 4)


def stakes_of(
    title: str, small: int, big: int, currency: str | None, tournament: str | None = None
) -> Stakes:
    """Sites name a fixed-limit table by its blinds or by its bets, so there the posts decide."""
    game, limit, *_ = game_named(title)
    if limit[0] == "fixed":
        small = big = 0
    return Stakes(game, limit, small, big, None, None if tournament else currency, tournament)
