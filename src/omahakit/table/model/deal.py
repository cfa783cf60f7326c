"""The facts of one hand at a table: how it was dealt, and who won what."""

from enum import StrEnum
from functools import lru_cache
from typing import Literal, Self

from msgspec import Struct

from omahakit.cards.card import UNSEEN, parse_cards
from omahakit.cards.variants import Variant
from omahakit.engine.actions import Action
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Payout
from omahakit.engine.rules import HouseRules
from omahakit.engine.setup import Setup
from omahakit.table.model.settings import Stakes


class Key(StrEnum):
    """Format 1 stored these as English labels: "Big blind" for "big_blind"."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        key = str(value).lower().replace(" ", "_").replace("-", "_")
        return next((member for member in cls if member.value == key), None)


class Post(Key):
    NONE = ""
    SMALL_BLIND = "small_blind"
    BIG_BLIND = "big_blind"
    STRADDLE = "straddle"
    # A big blind that was missed, or a newcomer's.
    POST = "post"


class Deal(Struct, frozen=True, kw_only=True):
    """Tuples run in the engine's order, from the button's left. An index into them is a "place"."""

    number: int
    game: Variant
    limit: str
    rules: HouseRules
    stakes: Stakes
    button: int
    players: tuple[int, ...]
    seats: tuple[int, ...]
    stacks: tuple[int, ...]
    antes: tuple[int, ...]
    posts: tuple[int, ...]
    post_names: tuple[Post, ...]
    dead: tuple[int, ...]
    opener: int
    boards: int
    bomb_pot: bool
    # The hole cards and the rest of the deck. Both are empty where people do the dealing.
    holes: tuple[str, ...] = ()
    stub: str = ""
    # The places of a tournament's players who were dealt in while away.
    absent: tuple[int, ...] = ()

    @property
    def setup(self) -> Setup:
        return Setup(
            game=self.game,
            stacks=self.stacks,
            blinds=self.stakes.blinds,
            limit=(self.limit,) * len(self.game.streets),
            antes=self.antes,
            bets=self.stakes.bets,
            rules=self.rules,
            posts=self.posts,
            dead=self.dead,
            min_bet=self.stakes.ante if self.bomb_pot else self.stakes.bets[0],
            opener=self.opener,
            boards=self.boards,
            bomb_pot=self.bomb_pot,
            rake=0,
            house_chips=0,
        )

    @property
    def hole_actions(self) -> list[Action]:
        if self.holes:
            return [*_dealt(self.holes)]
        unseen = (UNSEEN,) * self.game.hole_cards
        return [Action("dh", place, cards=unseen) for place in range(len(self.players))]

    def start(self) -> OpenHand:
        """A new hand, which the rules check."""
        hand = OpenHand(**self.setup._asdict())
        for action in self.hole_actions:
            hand.take(action)
        return hand


# The narration of each street and each show reads the hand from its start.
@lru_cache(maxsize=4096)
def _dealt(holes: tuple[str, ...]) -> list[Action]:
    return [Action("dh", place, cards=parse_cards(hole)) for place, hole in enumerate(holes)]


class Win(Struct, frozen=True):
    pot: int
    board: int
    half: Literal["high", "low", "all"]
    place: int
    amount: int
    # The five cards that play; empty where the hand was not shown.
    cards: tuple[str, ...] = ()

    @property
    def payout(self) -> Payout:
        board = None if self.half == "all" else self.board
        return Payout(self.pot, board, self.half, self.place, self.amount)
