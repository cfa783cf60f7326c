"""The variants of Omaha, as data."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from omahakit.cards.ranking import Category
from omahakit.errors import OmahaError
from omahakit.text import Text, say

BOARD_CARDS = 5
MOST_SEATS = 10


@dataclass(frozen=True, slots=True)
class Variant:
    """A game of the Omaha family. Make one to play a game that is not built in."""

    name: str
    hole_cards: int = 4
    # How many hole cards may play; the board gives the rest of the five.
    plays: tuple[int, ...] = (2,)
    # Whether the best low takes half, and the highest card it may hold (None: any low counts).
    low: bool = False
    low_qualifier: int | None = 8
    high_qualifier: Category = Category.HIGH_CARD
    # When nobody qualifies either way: the best high wins, or the live hands split the pot.
    unqualified: Literal["high", "split"] = "high"
    # The board cards turned before each betting round.
    streets: tuple[int, ...] = (0, 3, 1, 1)
    title: str = ""

    def __post_init__(self) -> None:
        # Lists are accepted, but a variant must hash.
        object.__setattr__(self, "plays", tuple(self.plays))
        object.__setattr__(self, "streets", tuple(self.streets))
        object.__setattr__(self, "title", self.title or self.name)
        if not 1 <= self.hole_cards <= 23:
            raise OmahaError(f"{self.hole_cards} hole cards cannot be dealt to two players")
        most = min(self.hole_cards, 5)
        if not self.plays or not all(0 <= count <= most for count in self.plays):
            raise OmahaError(f"from 0 to {most} hole cards can play, not {self.plays}")
        if (
            sum(self.streets) != BOARD_CARDS
            or self.streets[0] < 0
            or min((1, *self.streets[1:])) < 1
        ):
            raise OmahaError(
                f"streets must turn five cards, and only the first may turn none: {self.streets}"
            )
        if self.low_qualifier is not None and not 5 <= self.low_qualifier <= 13:
            raise OmahaError(f"a low qualifier is a card from 5 to 13, not {self.low_qualifier}")
        if self.high_qualifier not in tuple(Category):
            raise OmahaError(f"a high qualifier is a Category, not {self.high_qualifier!r}")
        if self.unqualified not in ("high", "split"):
            raise OmahaError(f"unqualified is 'high' or 'split', not {self.unqualified!r}")

    @property
    def max_seats(self) -> int:
        """The most players that a hand with one board can seat."""
        return self.seats_with(boards=1)

    def seats_with(self, boards: int) -> int:
        """How many players the deck serves. No cards are burned."""
        return min(MOST_SEATS, (52 - BOARD_CARDS * boards) // self.hole_cards)

    def check_players(self, count: int, boards: int = 1) -> None:
        """Raise `OmahaError` if there are too many players for this many boards."""
        most = self.seats_with(boards)
        if count > most:
            key = "cards.too_many_on_boards" if boards > 1 else "cards.too_many_players"
            raise OmahaError(say(key, game=game_name(self), boards=boards, most=most, count=count))


_COURCHEVEL = (1, 2, 1, 1)
VARIANTS = {
    variant.name: variant
    for variant in (
        Variant("omaha", title="Omaha"),
        Variant("omaha-hilo", low=True, title="Omaha hi-lo"),
        Variant("omaha5", 5, title="Five-card Omaha"),
        Variant("omaha5-hilo", 5, low=True, title="Five-card Omaha hi-lo"),
        Variant("omaha6", 6, title="Six-card Omaha"),
        Variant("omaha6-hilo", 6, low=True, title="Six-card Omaha hi-lo"),
        Variant("courchevel", 5, streets=_COURCHEVEL, title="Courchevel"),
        Variant("courchevel-hilo", 5, low=True, streets=_COURCHEVEL, title="Courchevel hi-lo"),
        Variant(
            "boise", 5, (2, 3), low=True, high_qualifier=Category.THREE_OF_A_KIND, title="Boise"
        ),
        Variant("seattle", plays=(3,), title="Seattle"),
    )
}
ALIASES = {
    "plo": "omaha",
    "plo4": "omaha",
    "o8": "omaha-hilo",
    "plo8": "omaha-hilo",
    "omaha8": "omaha-hilo",
    "plo5": "omaha5",
    "big-o": "omaha5-hilo",
    "plo6": "omaha6",
}


def variant_title(game: Variant) -> Text:
    """As it stands inside a sentence. A history may bring a game of its own."""
    known = game.name in VARIANTS and VARIANTS[game.name].title == game.title
    return say(f"game.{game.name}") if known else game.title


def game_name(game: Variant) -> Text:
    """`title`, in any language."""
    title = variant_title(game)
    return title if isinstance(title, str) else say("sentence", text=title)


def _bare(name: str) -> str:
    return re.sub(r"[\s_/-]", "", name.lower())


_BY_BARE_NAME = {
    **{_bare(variant.title): variant for variant in VARIANTS.values()},
    **{_bare(name): variant for name, variant in VARIANTS.items()},
    **{_bare(alias): VARIANTS[name] for alias, name in ALIASES.items()},
}


def get_variant(game: str | Variant) -> Variant:
    if isinstance(game, Variant):
        return game
    if isinstance(game, str) and (found := VARIANTS.get(game) or _BY_BARE_NAME.get(_bare(game))):
        return found
    raise OmahaError(say("cards.unknown_game", name=repr(game), games=", ".join(VARIANTS)))


def with_boise_rules(
    game: Variant,
    *,
    high_qualifier: bool = True,
    low_qualifier: bool = True,
    unqualified: Literal["high", "split"] = "high",
    board: Literal["3-1-1", "1-1-1-1-1"] = "3-1-1",
) -> Variant:
    """Boise as a table chooses to play it. The choices do not touch any other game."""
    if game.name != "boise":
        return game
    return replace(
        game,
        high_qualifier=game.high_qualifier if high_qualifier else Category.HIGH_CARD,
        low_qualifier=game.low_qualifier if low_qualifier else None,
        unqualified=unqualified,
        streets=(0, *map(int, board.split("-"))),
    )


def boise_choices(game: Variant) -> dict[str, str]:
    """The unusual choices of a Boise table that change who wins, as a link's query spells them."""
    usual, choices = VARIANTS["boise"], {}
    if game.name == usual.name:
        if game.high_qualifier == Category.HIGH_CARD:
            choices["boise_high_qualifier"] = "false"
        if game.low_qualifier is None:
            choices["boise_low_qualifier"] = "false"
        if game.unqualified != usual.unqualified:
            choices["boise_unqualified"] = game.unqualified
    return choices
