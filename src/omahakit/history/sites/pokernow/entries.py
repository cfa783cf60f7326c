"""The wording of a PokerNow log's entries."""

import re
from functools import lru_cache

from omahakit.cards.variants import Variant, get_variant
from omahakit.errors import OmahaError

AMOUNT = r"(\d{1,13}(?:\.\d\d?)?)(?![\d.]*\d)"
PLAYER = re.compile(r'"(.{1,80}? @ [\w-]+)" (.*)')
OWN_CARDS = "Your hand is "

_SEAT = re.compile(rf'#(\d\d?) "(.{{1,99}}?)" \({AMOUNT}\)(?= \||$)')
_AROUND_THE_GAME = re.compile(
    r"^-- starting hand #\d*|\(id: [^)]*\)|\((?:dealer:|dead button).*|--$"
)
_OMAHA = re.compile(
    r"(Pot|No) Limit Omaha ?(?:([456])(?: Cards?)?)? ?(?:Hi(?:gh)?|(Hi[/-]Lo)(?: 8 or Better)?)?"
)
_HOLDEM = re.compile(r"(?:\w+ )?Limit (?:Texas )?Hold.{0,3}em")


def game_of(heading: str) -> tuple[Variant, str] | None:
    """The variant and limit; None for hold'em. Which words have brackets changes over the years."""
    return _game(_AROUND_THE_GAME.sub("", heading))


@lru_cache(maxsize=64)
def _game(words: str) -> tuple[Variant, str] | None:
    title = " ".join(re.sub("[()]", " ", words).split())
    if found := _OMAHA.fullmatch(title):
        name = f"omaha{(found[2] or '').strip('4')}{'-hilo' if found[3] else ''}"
        return get_variant(name), found[1].lower()
    if _HOLDEM.fullmatch(title):
        return None
    raise OmahaError(
        f"the game is not one that we know: {title[:80]}" if title else "the hand names no game"
    )


def seats_in(entry: str) -> list[tuple[int, str, str]]:
    return [(int(seat), player, stack) for seat, player, stack in _SEAT.findall(entry)]


def shown_in(entry: str) -> tuple[str, str] | None:
    found = PLAYER.match(entry)
    return (found[1], found[2][8:].rstrip(".")) if found and found[2][:8] == "shows a " else None


def name_and_id(player: str) -> tuple[str, str]:
    name, _, known_by = player.rpartition(" @ ")
    return name, known_by
